//! A teacher's own questions in a link, a student's result in another, and a class's results in a table.

mod checksum;
mod class;
mod exercise;
mod pasted;
mod set;
mod student_result;
mod table;

pub use class::Class;
pub use exercise::{Exercise, GOAL_SECONDS, MAX_PROMPT_LETTERS};
pub use set::{ExerciseSet, MAX_TITLE_LETTERS, PageInput};
pub use student_result::{MAX_NAME_LETTERS, RESULT_KEY, StudentResult};

#[cfg(test)]
mod tests;

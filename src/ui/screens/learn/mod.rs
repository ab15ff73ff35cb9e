//! The Learn tab: the list of lessons, one lesson, and the quiz.

mod controls;
pub mod lesson;
pub mod list;
pub mod quiz;
mod quiz_start;
pub mod summary;

//! Lessons and the quiz: data and pure checks.

pub mod answer;
pub mod attempt;
pub mod code_lines;
pub mod lessons;
pub mod misconception;
pub mod question;
pub mod quiz;

#[cfg(test)]
mod tests;

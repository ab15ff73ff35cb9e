//! Lessons and the quiz: data and pure checks.

pub mod code_lines;
pub mod lessons;
pub mod quiz;

#[cfg(test)]
mod tests;

//! Lessons, the quiz, the diagnosis of a wrong number, and code to take away. Data and pure checks.

pub mod advice;
pub mod diagnosis;
pub mod lessons;
mod paste;
pub mod quiz;
pub mod snippets;

#[cfg(test)]
mod tests;

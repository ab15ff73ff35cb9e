//! A teacher's own exercises: making them, sitting them, and reading a class's results.

pub mod editor;
mod fields;
mod one_exercise;
pub mod results;
pub mod sitting;
mod tables;

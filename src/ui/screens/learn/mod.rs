//! The Learn tab: the gallery, one lesson, the quiz, a teacher's exercises and presenter mode.

mod back;
mod controls;
pub mod diagrams;
pub mod exercises;
pub mod gallery;
pub mod lesson;
pub mod presenter;
pub mod quiz;
mod quiz_start;
pub mod summary;

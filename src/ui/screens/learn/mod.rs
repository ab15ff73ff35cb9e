//! The Learn tab: the gallery, one lesson, and the quiz.

mod back;
mod controls;
pub mod exercises;
pub mod gallery;
pub mod lesson;
pub mod presenter;
pub mod quiz;
mod quiz_start;
pub mod summary;

//! Presenter mode on Play, a lesson, the quiz or exercises: a question, a very large answer, and a clicker's keys.

mod moves;
mod panel;
mod slides;

pub use panel::show;

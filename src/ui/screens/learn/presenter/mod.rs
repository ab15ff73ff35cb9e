//! Presenter mode on Play, a lesson or the quiz: a question, a very large answer, and a clicker's keys.

mod moves;
mod panel;
mod slides;

pub use panel::Presenter;

//! The one owner of what the user makes besides the scene.
//!
//! It outlives screens and lessons, and through [`super::tab_text`] a reload. None of it goes into the address.

use super::classroom::{DraftSet, Sitting};
use super::history::History;
use super::quiz::Quiz;
use crate::diagnose::input::Input;
use crate::learn::exercises::Class;

#[derive(Default)]
pub struct Work {
    /// What was pasted or typed into Diagnose.
    pub pasted: History<Input>,
    pub quiz: History<Quiz>,
    /// The exercises that a teacher is writing.
    pub draft: History<DraftSet>,
    /// A student's name and answers.
    pub sitting: History<Sitting>,
    /// The results that a teacher has pasted.
    pub class: History<Class>,
}

impl Work {
    /// Whether it holds anything that the user would have to paste, type or answer again.
    pub fn holds_anything(&self) -> bool {
        self.pasted.now().holds_anything()
            || !self.quiz.now().attempt.answers().is_empty()
            || !self.draft.now().set.is_empty()
            || self.sitting.now().has_started
            || !self.class.now().results.is_empty()
    }
}

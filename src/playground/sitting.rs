//! A student's way through a set, on a computer that others may use too.

use super::classroom::{ExercisePage, Sitting};
use super::mode::Mode;
use super::notice::Notice;
use super::saved::SavedChange;
use super::state::Playground;
use crate::learn::exercises::StudentResult;
use crate::text::counted;

impl Playground {
    pub fn sitting(&self) -> &Sitting {
        self.work.sitting.now()
    }

    /// The student's name, while the page that asks for it is open.
    pub fn name_asked_for(&self) -> Option<&str> {
        let is_open = matches!(self.mode, Mode::Exercises(ExercisePage::Take));
        (is_open && !self.sitting().has_started).then_some(&self.sitting().name)
    }

    /// The last page of the exercises is open.
    pub fn has_result_to_hand_in(&self) -> bool {
        matches!(self.mode, Mode::Exercises(ExercisePage::Take)) && self.sitting().has_started
    }

    /// For the page that asks for a name, if a name could lead back to saved answers. It gives no name away.
    pub fn offer_to_resume(&self) -> Option<&'static str> {
        let is_on_offer = self.places_in_this_set().next().is_some() && self.sitting().restarted_by.is_none();
        is_on_offer
            .then_some("Have you begun these on this computer? Type the same name, and you go on from there.")
    }

    fn places_in_this_set(&self) -> impl Iterator<Item = StudentResult> {
        let (set_id, is_a_rehearsal) = (self.sitting().set.id(), self.sitting().is_a_rehearsal);
        let places = self.saved.places.iter().filter_map(|place| StudentResult::parse(place).ok());
        places.filter(move |place| place.set_id == set_id && !is_a_rehearsal)
    }

    /// Undo brings back a sitting that had begun.
    pub(super) fn seat(&mut self, sitting: Sitting) {
        if self.sitting().has_started {
            self.work.sitting.replace(sitting);
        } else {
            *self.work.sitting.amend() = sitting;
        }
    }

    pub(super) fn start_sitting(&mut self) -> Result<(), String> {
        let (sitting, typed) = (self.sitting(), self.sitting().result());
        if typed.name.trim().is_empty() {
            return Err("Type your name first, so that your teacher knows whose result it is.".to_owned());
        }
        let starts_afresh = sitting.restarted_by.as_ref().is_some_and(|name| typed.is_named(name));
        let place =
            self.places_in_this_set().find(|place| place.is_by_same_student(&typed) && !starts_afresh);
        let resumed = place.and_then(|place| Sitting::resumed(sitting.set.clone(), &place.to_text()).ok());
        let sitting = resumed.unwrap_or_else(|| Sitting { has_started: true, ..sitting.clone() });
        let answered = sitting.attempt.answers().len();
        *self.work.sitting.amend() = sitting;
        self.open_exercises(ExercisePage::Take);
        if answered > 0 {
            self.notify(Notice::info(format!(
                "Welcome back. You had answered {}.",
                counted(answered, "question")
            )));
        }
        Ok(())
    }

    /// So that the set's link leads back here, after the tab is closed or the page around a frame reloads.
    pub(super) fn save_place(&mut self) {
        let sitting = self.sitting();
        if !sitting.attempt.answers().is_empty()
            && !sitting.is_a_rehearsal
            && sitting.attempt.skipped_count() == 0
        {
            self.save(SavedChange::Place(sitting.result()));
        }
    }
}

//! The pages of exercises: opening them, and passing each edit to the part that it is about.

use super::classroom::{ExercisePage, Sitting};
use super::edits::exercises::ExerciseEdit;
use super::history::Typing;
use super::mode::{Mode, Page};
use super::saved::SavedChange;
use super::state::Playground;
use crate::learn::exercises::{Class, ExerciseSet, StudentResult};

impl Playground {
    pub fn class(&self) -> &Class {
        self.work.class.now()
    }

    /// The set that the open page is about.
    pub fn open_set(&self) -> &ExerciseSet {
        match self.page() {
            Page::Exercises(ExercisePage::Take) => &self.sitting().set,
            Page::Exercises(ExercisePage::Results) => &self.class().set,
            _ => self.draft(),
        }
    }

    pub(super) fn open_exercises(&mut self, page: ExercisePage) {
        let sitting = self.sitting();
        match (page, sitting.attempt.next_question().filter(|_| sitting.has_started)) {
            (ExercisePage::Take, Some(question)) => self.ask(question.clone()),
            (ExercisePage::Take, None) if sitting.set.is_empty() => self.open_exercises(ExercisePage::Edit),
            _ => self.switch_to(Mode::Exercises(page)),
        }
    }

    pub(super) fn edit_exercises(&mut self, edit: ExerciseEdit) -> Result<(), String> {
        self.notice = None;
        match edit {
            ExerciseEdit::Draft(edit) => self.edit_draft(edit)?,
            ExerciseEdit::TryDraft => {
                self.seat(Sitting { is_a_rehearsal: true, ..Sitting::new(self.draft().clone()) });
                self.go_to(Page::Exercises(ExercisePage::Take));
            }
            ExerciseEdit::HandOut => self.save(SavedChange::HandedOut(self.open_set().to_text())),
            ExerciseEdit::Name(name) => self.work.sitting.amend().name = name,
            ExerciseEdit::Start => self.start_sitting()?,
            ExerciseEdit::SomeoneElse => {
                self.seat(self.sitting().vacated());
                self.open_exercises(ExercisePage::Take);
            }
            ExerciseEdit::EditSet => {
                let set = self.open_set().clone();
                let is_own_draft = self.page().name() == Page::Exercises(ExercisePage::Take).name()
                    && self.sitting().is_a_rehearsal;
                if !set.is_empty() && !is_own_draft && set != *self.draft() {
                    self.save(SavedChange::HandedOut(set.to_text()));
                    self.open_draft(set);
                }
                self.go_to(Page::Exercises(ExercisePage::Edit));
            }
            ExerciseEdit::MarkSet => {
                let class = Class::new(self.open_set().clone(), &self.class().pasted)?;
                self.work.class.replace(class);
                self.go_to(Page::Exercises(ExercisePage::Results));
            }
            ExerciseEdit::Pasted(text) => {
                let class = self.marked(self.class().set.clone(), &text);
                let class = class.map_err(|cause| format!("Not pasted: {cause}."))?;
                let typing = Typing::between(&self.class().pasted, &class.pasted);
                self.work.class.retype(class, typing);
            }
        }
        self.revisions.link += 1;
        Ok(())
    }

    /// Marks the results against `set`. If none answers it, they pick the set on this computer that they do answer.
    pub(super) fn marked(&self, set: ExerciseSet, pasted: &str) -> Result<Class, String> {
        let class = Class::new(set, pasted)?;
        let first = class.results.iter().find_map(|result| StudentResult::parse(result).ok());
        let Some(first) = first.filter(|_| class.students.is_empty()) else { return Ok(class) };
        let stored = self.saved.handed_out.iter().chain(&self.saved.drafts);
        let mut at_hand = [self.draft().clone(), self.sitting().set.clone()]
            .into_iter()
            .chain(stored.filter_map(|text| ExerciseSet::from_text(text)));
        at_hand.find(|set| set.id() == first.set_id).map_or(Ok(class), |set| Class::new(set, pasted))
    }
}

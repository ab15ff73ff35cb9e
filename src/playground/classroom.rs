//! The pages of a teacher's exercises, the teacher's draft and a student's sitting.

use crate::learn::attempt::Attempt;
use crate::learn::exercises::{ExerciseSet, StudentResult};
use crate::named::named;

named! {
    pub enum ExercisePage {
        Edit = "edit", "Your exercises";
        Take = "take", "Exercises";
        Results = "results", "A class's results";
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct DraftSet {
    pub set: ExerciseSet,
    /// Shared by the versions of one set. A version takes the last one's place in storage, and another set does not.
    pub lineage: usize,
}

/// One student working through one set.
#[derive(Clone, Default, PartialEq)]
pub struct Sitting {
    pub set: ExerciseSet,
    pub name: String,
    pub has_started: bool,
    pub attempt: Attempt,
    /// A teacher is trying their own draft, which was not handed out and so stays out of the address.
    pub is_a_rehearsal: bool,
    /// Who asked to start again, and so is not taken back to their saved place.
    pub restarted_by: Option<String>,
}

impl Sitting {
    pub fn new(set: ExerciseSet) -> Self {
        Self { attempt: Attempt::new(set.questions()), set, ..Self::default() }
    }

    /// Goes on from a result so far. The error completes "The result …".
    pub fn resumed(set: ExerciseSet, result: &str) -> Result<Self, String> {
        let StudentResult { name, set_id, answers } = StudentResult::parse(result)?;
        if set_id != set.id() {
            return Err("answers other exercises".to_owned());
        }
        let attempt =
            Attempt::resumed(set.questions(), answers).map_err(|cause| format!("does not fit: {cause}"))?;
        Ok(Self { set, name, has_started: true, attempt, ..Self::default() })
    }

    /// The same set, back at the page that asks for a name.
    pub fn vacated(&self) -> Self {
        Self { is_a_rehearsal: self.is_a_rehearsal, ..Self::new(self.set.clone()) }
    }

    pub fn result(&self) -> StudentResult {
        StudentResult {
            name: self.name.clone(),
            set_id: self.set.id(),
            answers: self.attempt.answers().to_vec(),
        }
    }
}

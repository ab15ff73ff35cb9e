//! What the pages of a teacher's exercises hold: the teacher's draft, a student's sitting and a class's results.

use super::saved::{Saved, SavedText};
use crate::learn::attempt::Attempt;
use crate::learn::exercises::{Class, ExerciseSet, StudentResult};
use crate::named::named;
use crate::scene::Scene;

named! {
    pub enum ExercisePage {
        Edit = "edit", "Your exercises";
        Take = "take", "Exercises";
        Results = "results", "A class's results";
    }
}

#[derive(Default)]
pub struct Classroom {
    pub draft: ExerciseSet,
    /// The draft before a question was deleted or another set took its place.
    pub earlier_draft: Option<ExerciseSet>,
    /// The question of the draft whose fields are open.
    pub open_exercise: Option<usize>,
    pub sitting: Sitting,
    pub class: Class,
}

impl Classroom {
    pub fn new(saved: &Saved) -> Self {
        let read = |text| ExerciseSet::of_link(&Scene::parse(saved.text(text)?).ok()?.scene).ok()?;
        let (draft, earlier_draft) = (read(SavedText::Draft), read(SavedText::EarlierDraft));
        Self { draft: draft.unwrap_or_default(), earlier_draft, ..Self::default() }
    }
}

/// One student working through one set.
#[derive(Default)]
pub struct Sitting {
    pub set: ExerciseSet,
    pub name: String,
    pub has_started: bool,
    pub attempt: Attempt,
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
        Ok(Self { set, name, has_started: true, attempt })
    }

    pub fn result_text(&self) -> String {
        let answers = self.attempt.answers().to_vec();
        StudentResult { name: self.name.clone(), set_id: self.set.id(), answers }.to_text()
    }
}

//! The pages of exercises, from a link.

use super::classroom::{ExercisePage, Sitting};
use super::state::Playground;
use crate::learn::exercises::{Class, ExerciseSet, RESULT_KEY};
use crate::scene::Scene;
use crate::scene::value::{Codec as _, choice};

pub const PAGE_KEY: &str = "exercises";

/// What a link puts on its page, read and checked before anything is changed.
pub enum LinkedExercises {
    Draft(ExerciseSet),
    Sitting(Sitting),
    Class(Class),
}

/// With no page named, a set is there to be taken, and a result to be marked.
pub fn exercise_page_of(link: &Scene) -> Result<Option<ExercisePage>, String> {
    let has = |key| link.page_values(key).next().is_some();
    match link.page_values(PAGE_KEY).last() {
        Some(page) => choice().read(page).map(Some).map_err(|cause| format!("{PAGE_KEY}: {cause}")),
        None if has("exercise-set") || has("exercise") => Ok(Some(ExercisePage::Take)),
        None => Ok(has(RESULT_KEY).then_some(ExercisePage::Results)),
    }
}

impl Playground {
    /// `None` if the link adds nothing to what the tab holds.
    pub(super) fn read_exercises(&self, link: &Scene) -> Result<Option<LinkedExercises>, String> {
        let Some(page) = exercise_page_of(link)? else { return Ok(None) };
        let set = ExerciseSet::of_link(link)?;
        let results: Vec<String> = link.page_values(RESULT_KEY).map(str::to_owned).collect();
        // The address names its page, and a link that was handed out does not. That one asks for a name again,
        // since it may be the next student at this computer who opened it. So does a frame, in a page that all share.
        let is_own_address = link.page_values(PAGE_KEY).next().is_some() && !link.view.embed;
        Ok(match (page, set, results.last()) {
            (ExercisePage::Results, set, _) => Some(LinkedExercises::Class(self.class_with(set, results)?)),
            (_, None, _) => None,
            (ExercisePage::Edit, Some(set), _) => Some(LinkedExercises::Draft(set)),
            (ExercisePage::Take, Some(set), Some(result)) => Some(LinkedExercises::Sitting(
                Sitting::resumed(set, result).map_err(|cause| format!("{RESULT_KEY}: it {cause}"))?,
            )),
            (ExercisePage::Take, Some(set), None) if is_own_address && set == self.sitting().set => None,
            (ExercisePage::Take, Some(set), None) => Some(LinkedExercises::Sitting(Sitting::new(set))),
        })
    }

    /// Adds `results` to those already pasted.
    fn class_with(&self, set: Option<ExerciseSet>, mut results: Vec<String>) -> Result<Class, String> {
        let class = self.class();
        results.retain(|result| !class.results.contains(result));
        let pasted = if results.is_empty() {
            class.pasted.clone()
        } else {
            format!("{}\n{}", class.pasted.trim_end(), Class::lines_of(&results)).trim_start().to_owned()
        };
        let marked = match set {
            Some(set) => Class::new(set, &pasted),
            None => self.marked(class.set.clone(), &pasted),
        };
        marked.map_err(|cause| format!("{RESULT_KEY}: {cause}"))
    }

    pub(super) fn load_exercises(&mut self, linked: LinkedExercises) {
        match linked {
            LinkedExercises::Draft(set) => self.open_draft(set),
            LinkedExercises::Sitting(sitting) => self.seat(sitting),
            LinkedExercises::Class(class) => self.work.class.replace(class),
        }
    }
}

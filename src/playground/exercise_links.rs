//! The pages of exercises, to and from a link.

use super::classroom::{ExercisePage, Sitting};
use super::saved::SavedText;
use super::state::Playground;
use crate::learn::exercises::{Class, ExerciseSet, PageInput, RESULT_KEY, StudentResult};
use crate::named::Named as _;
use crate::scene::limits::MAX_TEXT_BYTES;
use crate::scene::value::{Codec as _, choice};
use crate::scene::{Scene, View};

const PAGE_KEY: &str = "exercises";
/// Leaves room for the page's address.
const LONGEST_TEXT: usize = MAX_TEXT_BYTES - 4 * 1024;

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
    /// A link that holds a student's result, and the engine whose signs they saw.
    pub fn result_link(&self, page: &str) -> String {
        let page_input = vec![(RESULT_KEY, self.classroom.sitting.result_text())];
        let view = View { engine: self.scene().view.engine, ..View::default() };
        format!("{page}#{}", Scene { view, page_input, ..Scene::default() }.to_text())
    }

    pub(super) fn read_exercises(&self, link: &Scene) -> Result<Option<LinkedExercises>, String> {
        let Some(page) = exercise_page_of(link)? else { return Ok(None) };
        let set = ExerciseSet::of_link(link)?;
        let results: Vec<String> = link.page_values(RESULT_KEY).map(str::to_owned).collect();
        Ok(match (page, set) {
            (ExercisePage::Results, set) => Some(LinkedExercises::Class(self.class_with(set, results)?)),
            (_, None) => None,
            (ExercisePage::Edit, Some(set)) => Some(LinkedExercises::Draft(set)),
            (ExercisePage::Take, Some(set)) => {
                Some(LinkedExercises::Sitting(if let Some(result) = results.last() {
                    Sitting::resumed(set, result).map_err(|cause| format!("{RESULT_KEY}: it {cause}"))?
                } else {
                    let place = self.saved.text(SavedText::Place).filter(|_| link.view.embed);
                    let resumed = place.and_then(|place| Sitting::resumed(set.clone(), place).ok());
                    resumed.unwrap_or_else(|| Sitting::new(set))
                }))
            }
        })
    }

    /// Adds `results` to those already pasted. If the link has no set, their id picks one of the sets on this machine.
    fn class_with(&self, set: Option<ExerciseSet>, mut results: Vec<String>) -> Result<Class, String> {
        let room = &self.classroom;
        let answered = results.first().and_then(|result| StudentResult::parse(result).ok());
        let at_hand = [&room.draft, &room.sitting.set].into_iter().chain(&room.earlier_draft).find(|set| {
            room.class.students.is_empty()
                && answered.as_ref().is_some_and(|result| result.set_id == set.id())
        });
        let set = set.unwrap_or_else(|| at_hand.unwrap_or(&room.class.set).clone());
        results.retain(|result| !room.class.results.contains(result));
        let pasted = format!("{}\n{}", room.class.pasted.trim_end(), Class::lines_of(&results));
        Class::new(set, pasted.trim_start()).map_err(|cause| format!("{RESULT_KEY}: {cause}"))
    }

    pub(super) fn load_exercises(&mut self, linked: LinkedExercises) {
        match linked {
            LinkedExercises::Draft(draft) => self.replace_draft(draft),
            LinkedExercises::Sitting(sitting) => self.classroom.sitting = sitting,
            LinkedExercises::Class(class) => self.classroom.class = class,
        }
    }

    /// For Back and Forward. A history entry is older than what the page holds, unless a reload emptied that.
    pub(super) fn return_to_exercises(&mut self, linked: LinkedExercises) {
        let room = &self.classroom;
        let is_news = match &linked {
            LinkedExercises::Draft(_) => room.draft.is_empty() && room.earlier_draft.is_none(),
            LinkedExercises::Sitting(sitting) => {
                sitting.set != room.sitting.set
                    || sitting.attempt.answers().len() > room.sitting.attempt.answers().len()
            }
            LinkedExercises::Class(class) => class.set != room.class.set,
        };
        if is_news {
            self.load_exercises(linked);
        }
    }

    /// For the address: `scene`, with all that the page holds, or as much of it as a link has room for.
    pub(super) fn with_exercises(&self, page: ExercisePage, scene: Scene) -> Scene {
        let (sitting, class) = (&self.classroom.sitting, &self.classroom.class);
        let name: PageInput = vec![(PAGE_KEY, page.key().to_owned())];
        let set = self.open_set();
        let with_set = if *set == ExerciseSet::default() {
            name.clone()
        } else {
            [name.clone(), set.page_input()].concat()
        };
        let results = match page {
            ExercisePage::Take if sitting.has_started => vec![sitting.result_text()],
            ExercisePage::Results => class.results.clone(),
            _ => Vec::new(),
        };
        let all: PageInput =
            with_set.iter().cloned().chain(results.into_iter().map(|result| (RESULT_KEY, result))).collect();
        let over = |scene: &Scene, page_input| Scene { page_input, ..scene.clone() };
        // If it does not all fit, a student's link drops the scene, and a teacher's drops the results.
        let second_best = if page == ExercisePage::Take {
            let mut blank = Scene::default();
            blank.view.carry_over(&scene.view);
            over(&blank, all.clone())
        } else {
            over(&scene, with_set)
        };
        let fitting =
            [over(&scene, all), second_best].into_iter().find(|link| link.to_text().len() <= LONGEST_TEXT);
        fitting.unwrap_or(Scene { page_input: name, ..scene })
    }

    /// What Share gives: the set for students, with nobody's answers.
    pub(super) fn shared_exercises(&self) -> Scene {
        let set = self.open_set();
        let editor = || vec![(PAGE_KEY, ExercisePage::Edit.key().to_owned())];
        Scene { page_input: if set.is_empty() { editor() } else { set.page_input() }, ..Scene::default() }
    }
}

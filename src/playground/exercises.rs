//! Making exercises, sitting them and marking them.

use super::classroom::{Classroom, ExercisePage, Sitting};
use super::edits::exercises::ExerciseEdit;
use super::mode::{Mode, Page};
use super::saved::{SavedChange, SavedText};
use super::state::Playground;
use crate::learn::answer::Answer;
use crate::learn::exercises::{Class, Exercise, ExerciseSet};
use crate::learn::question::Kind;
use crate::scene::{Scene, View};

impl Playground {
    pub fn classroom(&self) -> &Classroom {
        &self.classroom
    }

    /// The student's name, while the page that asks for it is open.
    pub fn name_asked_for(&self) -> Option<&str> {
        let (is_open, sitting) =
            (matches!(self.mode, Mode::Exercises(ExercisePage::Take)), &self.classroom.sitting);
        (is_open && !sitting.has_started).then_some(&sitting.name)
    }

    /// The last page of the exercises is open.
    pub fn has_result_to_hand_in(&self) -> bool {
        matches!(self.mode, Mode::Exercises(ExercisePage::Take)) && self.classroom.sitting.has_started
    }

    /// The set that the open page is about.
    pub(super) fn open_set(&self) -> &ExerciseSet {
        match self.page() {
            Page::Exercises(ExercisePage::Take) => &self.classroom.sitting.set,
            Page::Exercises(ExercisePage::Results) => &self.classroom.class.set,
            _ => &self.classroom.draft,
        }
    }

    pub(super) fn open_exercises(&mut self, page: ExercisePage) {
        let sitting = &self.classroom.sitting;
        let question = sitting.attempt.next_question().filter(|_| sitting.has_started);
        match (page, question) {
            (ExercisePage::Take, Some(question)) => self.ask(question.clone()),
            (ExercisePage::Take, None) if sitting.set.is_empty() => self.open_exercises(ExercisePage::Edit),
            // The teacher's own scene stays in the arena, to be made a question of.
            (ExercisePage::Edit, _) => {
                self.close_mode();
                self.mode = Mode::Exercises(page);
            }
            _ => self.open_mode(Mode::Exercises(page), Scene::default()),
        }
    }

    pub(super) fn reset_exercises(&mut self, page: ExercisePage) {
        match page {
            ExercisePage::Edit => self.reset_own_scene(),
            ExercisePage::Take => {
                self.classroom.sitting = Sitting::new(self.classroom.sitting.set.clone());
                self.save_place();
            }
            ExercisePage::Results => {
                self.classroom.class = Class { set: self.open_set().clone(), ..Class::default() }
            }
        }
        self.open(Page::Exercises(page));
    }

    pub(super) fn edit_exercises(&mut self, edit: ExerciseEdit) -> Result<(), String> {
        let count = self.classroom.draft.exercises.len();
        match edit {
            ExerciseEdit::Prompt(index, _)
            | ExerciseEdit::Kind(index, _)
            | ExerciseEdit::Goal(index, _)
            | ExerciseEdit::ShowScene(index)
            | ExerciseEdit::TakeScene(index)
            | ExerciseEdit::Delete(index)
                if index >= count => {}
            ExerciseEdit::Swap(from, to) if from.max(to) >= count => {}
            ExerciseEdit::Title(title) => self.change_draft(|draft| draft.set_title(&title))?,
            ExerciseEdit::Add(kind) => {
                let exercise = Exercise::new(kind, &self.scene_to_ask_about(), None, "").map_err(refusal)?;
                self.change_draft(|draft| draft.exercises.push(exercise))?;
                self.classroom.open_exercise = Some(count);
            }
            ExerciseEdit::Open(index) => self.classroom.open_exercise = index,
            ExerciseEdit::Prompt(index, prompt) => {
                self.change_draft(|draft| draft.exercises[index].set_prompt(&prompt))?;
            }
            ExerciseEdit::Kind(index, kind) => self.remake(index, Some(kind), None, None)?,
            ExerciseEdit::Goal(index, goal) => self.remake(index, None, None, Some(goal))?,
            ExerciseEdit::TakeScene(index) => {
                self.remake(index, None, Some(&self.scene_to_ask_about()), None)?;
            }
            ExerciseEdit::ShowScene(index) => {
                let mut scene = Scene::parse(self.classroom.draft.exercises[index].scene_text())?.scene;
                scene.view.carry_over(&self.own.scene.view);
                (scene.lesson, scene.quiz, scene.page_input) = Default::default();
                self.replace_own_scene(scene);
                self.open_exercises(ExercisePage::Edit);
            }
            ExerciseEdit::Swap(from, to) => {
                self.change_draft(|draft| draft.exercises.swap(from, to))?;
                self.classroom.open_exercise = Some(to);
            }
            // There is one backup, and a larger set is worth more than one question.
            ExerciseEdit::Delete(index)
                if self.classroom.earlier_draft.as_ref().is_some_and(|set| set.exercises.len() > count) =>
            {
                self.change_draft(|draft| _ = draft.exercises.remove(index))?;
                self.classroom.open_exercise = None;
            }
            ExerciseEdit::Delete(index) => {
                let mut draft = self.classroom.draft.clone();
                draft.exercises.remove(index);
                self.replace_draft(draft);
            }
            ExerciseEdit::NewDraft => self.replace_draft(ExerciseSet::default()),
            ExerciseEdit::BringBackDraft => {
                if let Some(earlier) = self.classroom.earlier_draft.take() {
                    self.replace_draft(earlier);
                }
            }
            ExerciseEdit::TryDraft => {
                self.classroom.sitting = Sitting::new(self.classroom.draft.clone());
                self.go_to(Page::Exercises(ExercisePage::Take));
            }
            ExerciseEdit::Name(name) => self.classroom.sitting.name = name,
            ExerciseEdit::Start => self.start_sitting()?,
            ExerciseEdit::EditSet => {
                if !self.open_set().is_empty() {
                    self.replace_draft(self.open_set().clone());
                }
                self.go_to(Page::Exercises(ExercisePage::Edit));
            }
            ExerciseEdit::MarkSet => {
                self.classroom.class = Class::new(self.open_set().clone(), &self.classroom.class.pasted)?;
                self.go_to(Page::Exercises(ExercisePage::Results));
            }
            ExerciseEdit::Pasted(text) => {
                let class = Class::new(self.classroom.class.set.clone(), &text);
                self.classroom.class = class.map_err(|cause| format!("Not pasted: {cause}."))?;
            }
        }
        self.notice = None;
        self.revisions.link += 1;
        Ok(())
    }

    /// The arena's scene, with the selected enemy first, since that is the one asked about.
    fn scene_to_ask_about(&self) -> String {
        let Scene { setup, view, .. } = self.scene();
        let view = View { aim_arrow: view.aim_arrow, pinned_fps: view.pinned_fps, ..View::default() };
        let mut scene = Scene { setup: setup.clone(), view, ..Scene::default() };
        if let Some(selected) = self.selected_enemy() {
            scene.setup.enemies.placed.swap(0, selected);
        }
        let (settings, character) = (&mut scene.setup.character, &self.world.character);
        if std::mem::take(&mut settings.driven) {
            (settings.velocity, settings.yaw, settings.aim) =
                (character.velocity.round(), character.yaw, character.aim);
        }
        scene.to_text()
    }

    /// Makes a question again, keeping its prompt, and its kind and scene unless others are given.
    fn remake(
        &mut self,
        index: usize,
        kind: Option<Kind>,
        scene: Option<&str>,
        goal: Option<Answer>,
    ) -> Result<(), String> {
        let old = &self.classroom.draft.exercises[index];
        let (kind, scene) = (kind.unwrap_or(old.question().kind), scene.unwrap_or(old.scene_text()));
        let goal = goal.or(old.goal()).filter(|_| kind == old.question().kind);
        let exercise = Exercise::new(kind, scene, goal, old.prompt()).map_err(refusal)?;
        self.change_draft(|draft| draft.exercises[index] = exercise)
    }

    fn change_draft(&mut self, change: impl FnOnce(&mut ExerciseSet)) -> Result<(), String> {
        let mut draft = self.classroom.draft.clone();
        change(&mut draft);
        draft.check_limits().map_err(refusal)?;
        self.save(SavedChange::Text(SavedText::Draft, draft.to_text()));
        self.classroom.draft = draft;
        Ok(())
    }

    /// The draft that goes can be brought back.
    pub(super) fn replace_draft(&mut self, draft: ExerciseSet) {
        if draft == self.classroom.draft {
            return;
        }
        self.save(SavedChange::Text(SavedText::Draft, draft.to_text()));
        let earlier = std::mem::replace(&mut self.classroom.draft, draft);
        if !earlier.is_empty() {
            self.classroom.earlier_draft = Some(earlier);
        }
        let earlier = self.classroom.earlier_draft.as_ref().map(ExerciseSet::to_text);
        self.save(SavedChange::Text(SavedText::EarlierDraft, earlier.unwrap_or_default()));
        self.classroom.open_exercise = None;
    }

    fn start_sitting(&mut self) -> Result<(), String> {
        if self.classroom.sitting.name.trim().is_empty() {
            return Err("Type your name first, so that your teacher knows whose result it is.".to_owned());
        }
        self.classroom.sitting.has_started = true;
        self.open_exercises(ExercisePage::Take);
        Ok(())
    }

    /// A frame's own address is lost when the page around it reloads, so there the browser keeps the place.
    /// A finished sitting is not kept, or the next student at that computer would be shown it.
    pub(super) fn save_place(&mut self) {
        let sitting = &self.classroom.sitting;
        if self.own.scene.view.embed {
            let goes_on = sitting.has_started && !sitting.attempt.is_finished();
            self.save(SavedChange::Text(
                SavedText::Place,
                if goes_on { sitting.result_text() } else { String::new() },
            ));
        }
    }
}

fn refusal(cause: impl AsRef<str>) -> String {
    format!("That cannot be asked. {}.", capitalised(cause.as_ref().trim_end_matches('.')))
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

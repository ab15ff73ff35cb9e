//! A teacher's draft: making questions of scenes, and keeping every set that was written here.

use super::classroom::{DraftSet, ExercisePage};
use super::edits::exercises::DraftEdit;
use super::history::{History, Travel, Typing};
use super::notice::Notice;
use super::saved::SavedChange;
use super::state::Playground;
use crate::learn::answer::Answer;
use crate::learn::exercises::{Exercise, ExerciseSet};
use crate::learn::question::Kind;
use crate::scene::{Scene, View};

const HANDED_OUT: &str = "The link that you took still gives the questions as they were, and its results are marked \
    against those. Get a new link for this version.";

impl Playground {
    pub fn draft(&self) -> &ExerciseSet {
        &self.work.draft.now().set
    }

    /// The question of the draft whose fields are open.
    pub fn open_exercise(&self) -> Option<usize> {
        self.open_exercise
    }

    /// Whether Share has shown a link to the open set as it now stands.
    pub fn is_handed_out(&self) -> bool {
        self.saved.handed_out.contains(&self.open_set().to_text())
    }

    pub(super) fn edit_draft(&mut self, edit: DraftEdit) -> Result<(), String> {
        let count = self.draft().exercises.len();
        match edit {
            DraftEdit::Prompt(index, _)
            | DraftEdit::Kind(index, _)
            | DraftEdit::Goal(index, _)
            | DraftEdit::ShowScene(index)
            | DraftEdit::TakeScene(index)
            | DraftEdit::Delete(index)
                if index >= count => {}
            DraftEdit::Swap(from, to) if from.max(to) >= count => {}
            DraftEdit::Title(title) => {
                let typing = Typing::between(self.draft().title(), &title);
                self.change_draft(typing, |draft| draft.set_title(&title))?;
            }
            DraftEdit::Add(kind) => {
                let exercise = Exercise::new(kind, &self.scene_to_ask_about(), None, "").map_err(refusal)?;
                self.change_draft(None, |draft| draft.exercises.push(exercise))?;
                self.open_exercise = Some(count);
            }
            DraftEdit::Open(index) => self.open_exercise = index,
            DraftEdit::Prompt(index, prompt) => {
                let typing = Typing::between(self.draft().exercises[index].prompt(), &prompt);
                self.change_draft(typing, |draft| draft.exercises[index].set_prompt(&prompt))?;
            }
            DraftEdit::Kind(index, kind) => self.remake(index, Some(kind), None, None)?,
            DraftEdit::Goal(index, goal) => self.remake(index, None, None, Some(goal))?,
            DraftEdit::TakeScene(index) => {
                self.remake(index, None, Some(&self.scene_to_ask_about()), None)?
            }
            DraftEdit::ShowScene(index) => {
                let mut scene = Scene::parse(self.draft().exercises[index].scene_text())?.scene;
                scene.view.carry_over(&self.own.scene.view);
                (scene.lesson, scene.quiz, scene.page_input) = Default::default();
                self.replace_own_scene(scene);
                self.open_exercises(ExercisePage::Edit);
            }
            DraftEdit::Swap(from, to) => {
                self.change_draft(None, |draft| draft.exercises.swap(from, to))?;
                self.open_exercise = Some(to);
            }
            DraftEdit::Delete(index) => {
                self.change_draft(None, |draft| _ = draft.exercises.remove(index))?;
                self.open_exercise = None;
                self.notice.get_or_insert(Notice::undoable(format!("You deleted question {}.", index + 1)));
            }
            DraftEdit::NewSet => self.open_draft(ExerciseSet::default()),
            DraftEdit::OpenSaved(text) => {
                self.open_draft(
                    ExerciseSet::from_text(&text).ok_or("That set is damaged, and cannot be opened.")?,
                );
            }
        }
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
        let old = &self.draft().exercises[index];
        let (kind, scene) = (kind.unwrap_or(old.question().kind), scene.unwrap_or(old.scene_text()));
        let goal = goal.or(old.goal()).filter(|_| kind == old.question().kind);
        let exercise = Exercise::new(kind, scene, goal, old.prompt()).map_err(refusal)?;
        self.change_draft(None, |draft| draft.exercises[index] = exercise)
    }

    fn change_draft(
        &mut self,
        typing: Option<Typing>,
        change: impl FnOnce(&mut ExerciseSet),
    ) -> Result<(), String> {
        let mut draft = self.work.draft.now().clone();
        change(&mut draft.set);
        draft.set.check_limits().map_err(refusal)?;
        if self.is_handed_out() && draft.set != *self.draft() {
            self.notify(Notice::undoable(HANDED_OUT));
        }
        self.change_draft_history(|history| history.retype(draft, typing));
        Ok(())
    }

    /// The set that was open stays in storage, and one Undo away.
    pub(super) fn open_draft(&mut self, set: ExerciseSet) {
        if set == *self.draft() {
            return;
        }
        let history = &self.work.draft;
        let all = history.steps(Travel::Undo).chain([history.now()]).chain(history.steps(Travel::Redo));
        let lineage = all.map(|draft| draft.lineage).max().unwrap_or_default() + 1;
        self.change_draft_history(|history| history.replace(DraftSet { set, lineage }));
        self.open_exercise = None;
    }

    /// Every change to the draft goes through here, so that storage follows it.
    pub(super) fn change_draft_history(&mut self, change: impl FnOnce(&mut History<DraftSet>)) {
        let before = self.work.draft.now().clone();
        change(&mut self.work.draft);
        let after = self.work.draft.now();
        let text = |set: &ExerciseSet| (*set != ExerciseSet::default()).then(|| set.to_text());
        self.save(SavedChange::Draft {
            before: text(&before.set).filter(|_| before.lineage == after.lineage),
            after: text(&after.set),
        });
    }
}

fn refusal(cause: impl AsRef<str>) -> String {
    format!("That cannot be asked. {}.", capitalised(cause.as_ref().trim_end_matches('.')))
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

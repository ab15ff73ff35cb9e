//! A teacher's draft: making questions of scenes, and keeping every set that was written here.

use glam::DVec2;

use super::classroom::{DraftSet, ExercisePage};
use super::edits::exercises::DraftEdit;
use super::edits::limit::round_to;
use super::history::{History, Travel, Typing};
use super::notice::Notice;
use super::saved::SavedChange;
use super::state::Playground;
use crate::blend::space::BlendSettings;
use crate::learn::answer::Answer;
use crate::learn::exercises::{Exercise, ExerciseSet};
use crate::learn::question::Kind;
use crate::math::Angle;
use crate::scene::{Scene, View};
use crate::sim::Setup;
use crate::sim::gun::GunArc;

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
                let exercise = self.about_the_arena(kind, None, "")?;
                self.change_draft(None, |draft| draft.exercises.push(exercise))?;
                self.open_exercise = Some(count);
            }
            DraftEdit::Open(index) => self.open_exercise = index,
            DraftEdit::Prompt(index, prompt) => {
                let typing = Typing::between(self.draft().exercises[index].prompt(), &prompt);
                self.change_draft(typing, |draft| draft.exercises[index].set_prompt(&prompt))?;
            }
            DraftEdit::Kind(index, kind) => self.remake(index, kind, None)?,
            DraftEdit::Goal(index, goal) => {
                self.remake(index, self.draft().exercises[index].question().kind, Some(goal))?;
            }
            DraftEdit::TakeScene(index) => {
                let old = &self.draft().exercises[index];
                let exercise = self.about_the_arena(old.question().kind, old.goal(), old.prompt())?;
                self.change_draft(None, |draft| draft.exercises[index] = exercise)?;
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

    /// A question about the arena as it is shown. An enemy that has finished its turn is asked about from its start.
    fn about_the_arena(&self, kind: Kind, goal: Option<Answer>, prompt: &str) -> Result<Exercise, String> {
        let ask = |setup: Setup| {
            let view = &self.scene().view;
            let view = View { aim_arrow: view.aim_arrow, pinned_fps: view.pinned_fps, ..View::default() };
            Exercise::new(kind, &Scene { setup, view, ..Scene::default() }.to_text(), goal, prompt)
        };
        let asked = match kind {
            Kind::GuessTheAngle | Kind::DragToTheAngle => ask(self.character_as_shown()),
            Kind::WhichWay => ask(self.enemy_as_shown()).or_else(|_| ask(self.enemy_at_its_start())),
            Kind::HalfTurnTime => ask(self.enemy_at_its_start()),
        };
        asked.map_err(refusal)
    }

    /// Without enemies, whose labels could give other answers away, or the blend space, which plays no part.
    fn character_as_shown(&self) -> Setup {
        let (mut setup, running) = (Setup::default(), &self.world.character);
        let settings = &mut setup.character;
        settings.clone_from(&self.scene().setup.character);
        (settings.yaw, settings.aim) = (tidy(running.yaw), tidy(running.aim));
        if std::mem::take(&mut settings.driven) {
            settings.velocity = running.velocity.round();
        }
        setup
    }

    /// The selected enemy, or else the first, alone with its target.
    fn enemy_at_its_start(&self) -> Setup {
        let mut setup = Setup { blend: BlendSettings::default(), ..self.scene().setup.clone() };
        let enemies = &mut setup.enemies;
        enemies.placed =
            enemies.placed.get(self.selected_enemy().unwrap_or(0)).cloned().into_iter().collect();
        setup
    }

    fn enemy_as_shown(&self) -> Setup {
        let mut setup = self.enemy_at_its_start();
        let running = self.world.enemies.get(self.selected_enemy().unwrap_or(0));
        if let Some((placed, running)) = setup.enemies.placed.first_mut().zip(running) {
            (placed.position, placed.yaw) = (running.agent.position.round(), tidy(running.body_yaw()));
            placed.arc = placed
                .arc
                .zip(running.gun)
                .map(|(arc, gun)| GunArc { start: arc.clamp(gun.degrees.round()), ..arc });
            setup.target.start = self.world.target_position().map(DVec2::round);
        }
        setup
    }

    /// Makes a question again with another kind or goal. Its scene holds a character or an enemy, so a change
    /// from one to the other takes the arena's.
    fn remake(&mut self, index: usize, kind: Kind, goal: Option<Answer>) -> Result<(), String> {
        let old = &self.draft().exercises[index];
        let exercise = if kind.is_about_an_enemy() == old.question().kind.is_about_an_enemy() {
            Exercise::new(kind, old.scene_text(), goal, old.prompt()).map_err(refusal)?
        } else {
            self.about_the_arena(kind, goal, old.prompt())?
        };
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

/// A running angle has more digits than a link needs.
fn tidy(angle: Angle) -> Angle {
    Angle::from_degrees(round_to(angle.degrees(), 3))
}

fn refusal(cause: impl AsRef<str>) -> String {
    format!("That cannot be asked. {}.", capitalised(cause.as_ref().trim_end_matches('.')))
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

//! The scene being edited and the world running from it. The UI and the page API both work on this.

mod activity;
mod edits;
mod history;
mod importing;
mod links;
mod pace;
mod saved;
mod summary;

use glam::DVec2;

pub use activity::{Activity, Hands, Tab};
use activity::{Parked, QuizScore};
pub use edits::round_to;
use history::History;
use importing::ImportedFile;
use pace::Pace;
pub use saved::Saved;

use crate::diagnose::frame::Form;
use crate::scene::Scene;
use crate::sim::tuning::TurnResponse;
use crate::sim::{Controls, World};
use crate::text::{DirectionLabel, Units};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Enemy(usize),
    Wall(usize),
    Sample(usize),
}

/// A message that stays until it is dismissed or replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
}

pub struct Playground {
    pub scene: Scene,
    pub world: World,
    pub activity: Activity,
    pub saved: Saved,
    pub imported: Option<ImportedFile>,
    pub form: Form,
    pub score: QuizScore,
    pub controls: Controls,
    pub selection: Option<Selection>,
    pub notice: Option<Notice>,
    /// The low and high corners of the floor that is on screen, so that new things appear in view.
    pub in_view: [DVec2; 2],
    /// Counts the times the world was started, so that the view knows to frame it.
    pub starts: u32,
    parked: Option<Parked>,
    history: History,
    pace: Pace,
    applied: crate::sim::Setup,
}

impl Playground {
    /// Opens a link, or the opening scene and a notice if the link is bad.
    pub fn new(link: &str, saved: Saved) -> Self {
        let scene = Scene::opening();
        let mut playground = Self {
            world: World::new(&scene.setup),
            history: History::new(&scene),
            applied: scene.setup.clone(),
            scene,
            activity: Activity::default(),
            saved,
            imported: None,
            form: Form::default(),
            score: QuizScore::default(),
            parked: None,
            controls: Controls::default(),
            selection: None,
            notice: None,
            in_view: [DVec2::splat(-600.0), DVec2::splat(600.0)],
            starts: 0,
            pace: Pace::default(),
        };
        playground.follow_link(link);
        // There is nothing before the link to undo to.
        playground.history = History::new(&playground.scene);
        if let Some(parked) = &mut playground.parked {
            parked.history = History::new(&parked.scene);
        }
        playground
    }

    /// Back to the start of the lesson, or else to the opening scene. How it is shown stays as it is.
    pub fn reset(&mut self) {
        if let Activity::Lesson { lesson, .. } = self.activity {
            return self.open_lesson(lesson);
        }
        self.come_home();
        self.imported = None;
        let mut scene = Scene::opening();
        scene.view.carry_over(&self.scene.view);
        self.stage(scene);
    }

    /// Puts everything back at its starting place.
    pub fn restart(&mut self) {
        self.world = World::new(&self.scene.setup);
        self.applied = self.scene.setup.clone();
        self.pace = Pace::default();
        self.starts += 1;
        self.sync();
    }

    fn stage(&mut self, scene: Scene) {
        self.scene = scene;
        (self.selection, self.notice, self.controls) = (None, None, Controls::default());
        self.restart();
    }

    /// Brings the world up to date with edits to the scene. No time passes.
    pub fn sync(&mut self) {
        if self.applied != self.scene.setup {
            let (now, character) = (&self.scene.setup.character, &mut self.world.character);
            let before = std::mem::replace(&mut self.applied, self.scene.setup.clone());
            let fixed = before.character.body != now.body && now.body == crate::sim::character::Body::Fixed;
            if before.character.yaw != now.yaw || fixed {
                character.yaw = now.yaw;
            }
            if before.character.aim != now.aim {
                character.aim = now.aim;
            }
            if now.driven && !before.character.driven {
                character.start_driving(now);
            }
            if before.blend != self.scene.setup.blend {
                self.world.rebuild_blend_space(&self.scene.setup.blend);
            }
            self.world.refresh(&self.scene.setup);
        }
        self.selection = self.selection.filter(|&selection| match selection {
            Selection::Enemy(index) => index < self.world.enemies.len(),
            Selection::Wall(index) => index < self.scene.setup.walls.len(),
            Selection::Sample(index) => index < self.world.animator.space.samples.len(),
        });
        self.world.compare(self.scene.view.compare.then(|| self.selected_enemy().unwrap_or(0)));
    }

    /// Lets real time pass, at the scene's pace.
    pub fn advance(&mut self, real_seconds: f64) {
        let (dt, frames) = self.pace.frames(&self.scene, real_seconds);
        self.step(dt, frames);
    }

    /// Runs exactly these frames, paused or not.
    pub fn step(&mut self, dt: f64, frames: u32) {
        self.sync();
        for _ in 0..frames {
            self.world.step(&self.scene.setup, dt, &self.controls);
            self.controls.jump = false;
        }
    }

    /// [`Self::step`] for a program, whose result must not depend on where the pointer rests.
    pub fn step_hands_off(&mut self, dt: f64, frames: u32) {
        self.controls.target_waits = false;
        self.step(dt, frames);
    }

    /// Pauses, and runs one frame.
    pub fn step_once(&mut self) {
        self.scene.view.paused = true;
        self.step(1.0 / self.scene.fps(), 1);
    }

    /// Whether another frame would look different.
    pub fn is_moving(&self) -> bool {
        let asked_to_move = self.controls.input != DVec2::ZERO || self.controls.jump;
        !self.scene.view.paused && (asked_to_move || !self.world.is_at_rest())
    }

    /// Ends an edit: everything since the last one becomes one step of undo, and a lesson is checked.
    pub fn commit(&mut self) {
        self.sync();
        self.check_lesson();
        // Undo must not take back a question's picture, or part it from pasted numbers.
        if self.activity.hands() != Hands::Everything {
            self.history = History::new(&self.scene);
        }
        self.history.commit(&self.scene);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.scene);
        self.sync();
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.scene);
        self.sync();
    }

    pub fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_refusal: false });
    }

    pub fn refuse(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_refusal: true });
    }

    pub fn selected_enemy(&self) -> Option<usize> {
        match self.selection {
            Some(Selection::Enemy(index)) => Some(index),
            _ => None,
        }
    }

    pub fn units(&self) -> Units {
        Units(self.scene.view.engine)
    }

    pub fn direction_label(&self) -> DirectionLabel {
        DirectionLabel::of(&self.world.direction, &self.scene.setup.character, self.units())
    }

    /// The shared turn setting, at the frame rate that figures are given for.
    pub fn turn_response(&self) -> TurnResponse {
        TurnResponse { turning: self.scene.setup.enemies.turning, fps: self.scene.fps() }
    }
}

#[cfg(test)]
mod tests;

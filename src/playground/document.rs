//! A scene with its undo history.

use super::history::{History, Travel};
use crate::scene::{Scene, View};

#[derive(Clone)]
pub struct Document {
    pub scene: Scene,
    /// The scene at the end of each step, without the viewer's own choices, which undo leaves alone.
    pub history: History<Scene>,
    /// The system asked for reduced motion. That pause is this user's alone, so links leave it out.
    pub paused_by_system: bool,
}

impl Document {
    pub fn new(scene: Scene) -> Self {
        Self { history: History::new(undoable_part(&scene)), scene, paused_by_system: false }
    }

    pub fn resumed(history: History<Scene>) -> Self {
        Self { scene: history.now().clone(), history, paused_by_system: false }
    }

    /// Makes everything since the last call one step of undo.
    pub fn end_undo_step(&mut self) {
        self.history.replace(undoable_part(&self.scene));
    }

    /// Puts another scene one Undo away, and stays as it is.
    pub fn keep_within_reach(&mut self, other: &Scene) {
        self.history.replace(undoable_part(other));
        self.end_undo_step();
    }

    pub fn travel(&mut self, way: Travel) {
        self.history.travel(way);
        let left = std::mem::replace(&mut self.scene, self.history.now().clone());
        self.scene.view.carry_over(&left.view);
    }
}

fn undoable_part(scene: &Scene) -> Scene {
    let mut part = scene.clone();
    part.view.carry_over(&View::default());
    part
}

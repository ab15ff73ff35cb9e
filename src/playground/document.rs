//! A scene with its undo history.

use egui::util::undoer::{Settings, Undoer};

use crate::scene::{Scene, View};

const MOST_UNDO_STEPS: usize = 200;

pub struct Document {
    pub scene: Scene,
    undoer: Undoer<Scene>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The system asked for reduced motion. That pause is this user's alone, so links leave it out.
    pub paused_by_system: bool,
}

impl Document {
    pub fn new(scene: Scene) -> Self {
        let undoer =
            Undoer::with_settings(Settings { max_undos: MOST_UNDO_STEPS + 1, ..Settings::default() });
        let mut document = Self { scene, undoer, can_undo: false, can_redo: false, paused_by_system: false };
        document.end_undo_step();
        document
    }

    /// Makes everything since the last call one step of undo.
    pub fn end_undo_step(&mut self) {
        self.with_undoer(|undoer, now| {
            // Only `feed_state` drops the steps that could be redone. The time is unused: we end steps ourselves.
            undoer.feed_state(0.0, now);
            undoer.add_undo(now);
            None
        });
    }

    pub fn undo(&mut self) {
        self.with_undoer(|undoer, now| undoer.undo(now).cloned());
    }

    pub fn redo(&mut self) {
        self.with_undoer(|undoer, now| undoer.redo(now).cloned());
    }

    /// `action` gets the scene without the settings that undo leaves alone, and may return one to go to.
    fn with_undoer(&mut self, action: impl FnOnce(&mut Undoer<Scene>, &Scene) -> Option<Scene>) {
        let mut now = self.scene.clone();
        now.view.carry_over(&View::default());
        if let Some(restored) = action(&mut self.undoer, &now) {
            let left = std::mem::replace(&mut self.scene, restored.clone());
            self.scene.view.carry_over(&left.view);
            now = restored;
        }
        (self.can_undo, self.can_redo) = (self.undoer.has_undo(&now), self.undoer.has_redo(&now));
    }
}

//! Undo and redo, as whole scenes.

use std::collections::VecDeque;

use crate::scene::Scene;

const MOST_STEPS: usize = 200;

pub struct History {
    past: VecDeque<Scene>,
    present: Scene,
    future: Vec<Scene>,
}

impl History {
    pub fn new(scene: &Scene) -> Self {
        Self { past: VecDeque::new(), present: scene.clone(), future: Vec::new() }
    }

    pub fn commit(&mut self, scene: &Scene) {
        // Pausing is not an edit.
        self.present.view.paused = scene.view.paused;
        if self.present != *scene {
            self.past.push_back(std::mem::replace(&mut self.present, scene.clone()));
            self.future.clear();
            if self.past.len() > MOST_STEPS {
                self.past.pop_front();
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, scene: &mut Scene) {
        self.commit(scene);
        if let Some(earlier) = self.past.pop_back() {
            let left = self.go_to(earlier, scene);
            self.future.push(left);
        }
    }

    pub fn redo(&mut self, scene: &mut Scene) {
        self.commit(scene);
        if let Some(later) = self.future.pop() {
            let left = self.go_to(later, scene);
            self.past.push_back(left);
        }
    }

    fn go_to(&mut self, mut other: Scene, scene: &mut Scene) -> Scene {
        other.view.paused = scene.view.paused;
        scene.clone_from(&other);
        std::mem::replace(&mut self.present, other)
    }
}

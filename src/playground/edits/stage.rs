//! What an edit of the scene may write to.

use glam::DVec2;

use crate::math::Bounds;
use crate::playground::history::History;
use crate::playground::placement::free_spot;
use crate::playground::selection::Selection;
use crate::scene::Scene;
use crate::sim::World;

pub struct Stage<'a> {
    pub scene: &'a mut Scene,
    /// The scene before the edit under way, and before earlier ones.
    pub history: &'a History<Scene>,
    pub world: &'a mut World,
    pub selection: &'a mut Option<Selection>,
    pub floor_in_view: Bounds,
}

impl Stage<'_> {
    pub fn free_spot(&self) -> DVec2 {
        free_spot(&self.scene.setup, self.world, self.floor_in_view)
    }
}

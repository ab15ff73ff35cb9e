//! Whether the controls have anything new to show.

use glam::{DVec2, DVec3};

use crate::math::Angle;
use crate::playground::{Activity, Playground, Selection};
use crate::scene::Scene;
use crate::sim::direction_sample::DirectionSample;

/// What the bars and the panel showed in the last frame.
#[derive(Default)]
pub struct News {
    scene: Option<Scene>,
    editing: Option<(Option<Selection>, [bool; 2])>,
    character: Option<(DirectionSample, DVec3, [Angle; 2], DVec2)>,
    blend: Option<DVec2>,
    weights: Option<Vec<f64>>,
}

impl News {
    /// Call once a frame.
    pub fn of_settings(&mut self, playground: &Playground) -> bool {
        let history = [playground.can_undo(), playground.can_redo()];
        // What lessons, forms and imported files show is not followed here, so it may always be new.
        let is_unknown = !matches!(playground.activity, Activity::Play) || playground.imported.is_some();
        is_unknown
            | changed(&mut self.scene, &playground.scene)
            | changed(&mut self.editing, &(playground.selection, history))
    }

    /// Call once a frame, after the world's step.
    pub fn of_readouts(&mut self, playground: &Playground) -> bool {
        let world = &playground.world;
        let (body, animator) = (&world.character, &world.animator);
        changed(&mut self.character, &(world.direction, body.velocity, [body.yaw, body.aim], body.input))
            | changed(&mut self.blend, &animator.input())
            | changed(&mut self.weights, &animator.weights)
    }
}

fn changed<T: Clone + PartialEq>(last: &mut Option<T>, now: &T) -> bool {
    let differs = last.as_ref() != Some(now);
    if differs {
        *last = Some(now.clone());
    }
    differs
}

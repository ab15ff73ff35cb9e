//! While a mistake is on, a second character runs without it, on the same input.

use crate::sim::character::Body;
use crate::sim::mistake::Mistake;
use crate::sim::{Controls, Setup, World};

pub struct Corrected {
    /// What the scene gets wrong.
    pub mistake: Mistake,
    pub world: World,
    setup: Setup,
}

impl Corrected {
    /// Follows an edit of the scene. `None` if it has no mistake.
    pub fn follow(running: Option<Self>, wrong_setup: &Setup, wrong: &World) -> Option<Self> {
        let (mistake, setup) = (Mistake::found_in(wrong_setup)?, wrong_setup.corrected());
        let mut world = running.map_or_else(
            // In step with the wrong one, so that the two differ by the mistake alone.
            || {
                let mut world = World::new(&setup);
                (world.time, world.animator) = (wrong.time, wrong.animator.clone());
                world
            },
            |running| running.world,
        );
        world.character.clone_from(&wrong.character);
        if wrong_setup.character.body == Body::OrientToMovement {
            world.character.yaw = setup.character.yaw;
        }
        world.rebuild_blend_space(&setup.blend);
        world.refresh(&setup);
        Some(Self { mistake, world, setup })
    }

    pub fn step(&mut self, dt: f64, controls: &Controls) {
        self.world.step(&self.setup, dt, controls);
    }
}

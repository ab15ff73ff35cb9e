//! Extra enemies, placed from a seed, that follow the same rules.

use glam::{DVec2, dvec2};

use super::enemy::{Agent, StepContext};
use super::rotation::TurnStep;
use crate::math::Angle;

/// The floor that the crowd fills: a little more than the demo scene shows.
const FLOOR_CORNER: DVec2 = dvec2(-750.0, -950.0);
pub const FLOOR_SIZE: DVec2 = dvec2(1500.0, 2200.0);

#[derive(Clone, Debug, Default)]
pub struct Crowd {
    pub agents: Vec<Agent>,
    seed: u32,
}

impl Crowd {
    /// Each member's place depends only on the seed and its number, so growing the crowd moves no one.
    pub fn resize(&mut self, count: usize, seed: u32) {
        self.agents.truncate(if seed == self.seed { count } else { 0 });
        self.seed = seed;
        self.agents.extend((self.agents.len()..count).map(|number| {
            let mut random = fastrand::Rng::with_seed((u64::from(seed) << 32) | number as u64).fork();
            let position = FLOOR_CORNER + FLOOR_SIZE * dvec2(random.f64(), random.f64());
            Agent::new(position, Angle::from_degrees(360.0 * random.f64()))
        }));
    }

    /// Returns whether anyone is still turning or moving.
    // Kept out of the rest of the frame, so that the browser optimises this loop on its own.
    #[inline(never)]
    pub fn step(&mut self, context: &StepContext<'_>, turn_step: &TurnStep) -> bool {
        let mut is_active = false;
        for agent in &mut self.agents {
            let turn = agent.step(context, turn_step);
            is_active = is_active || agent.is_active(turn);
        }
        is_active
    }
}

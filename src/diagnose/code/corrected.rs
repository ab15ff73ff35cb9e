//! The shortest right code for each goal. The tests check each with the checker itself.

use super::meaning::Goal;
use crate::math::Engine;
use crate::profile::profile;

pub fn corrected(engine: Engine, goal: Goal) -> String {
    let lines = &profile(engine).lines;
    match goal {
        Goal::Angle => lines.gated(&lines.to_angle(), lines.zero_angle),
        Goal::Pair => lines.to_pair(),
        Goal::Facing => lines.facing.to_owned(),
    }
}

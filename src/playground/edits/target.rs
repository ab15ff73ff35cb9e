//! Edits of the target that the enemies turn toward.

use glam::DVec2;

use super::limit::{clamped, rounded_point};
use super::stage::Stage;
use crate::scene::limits;
use crate::sim::target::{Motion, TargetSettings};

/// In a smaller orbit, the enemies would hardly turn.
const SMALLEST_ORBIT_CM: f64 = 120.0;

#[derive(Clone, Copy)]
pub enum TargetEdit {
    /// `None` removes the target. A new motion starts from where the target is now.
    Motion(Option<Motion>),
    /// Sends it round the enemies, from where it is. If there is no target, it adds one.
    CircleTheEnemies,
    /// Puts it there and holds it still.
    DragTo(DVec2),
    Start(DVec2),
    Height(f64),
    OrbitCentre(DVec2),
    OrbitRate(f64),
}

impl TargetEdit {
    pub(in crate::playground) fn apply(self, stage: &mut Stage<'_>) {
        let mut target = stage.scene.setup.target;
        match self {
            Self::Motion(motion) => {
                let now = stage.world.target_position().filter(|_| target.motion != Motion::Character);
                let start = now.or(target.start).unwrap_or_else(|| stage.free_spot());
                (target.start, target.motion) =
                    (motion.map(|_| rounded_point(start, 0)), motion.unwrap_or_default());
            }
            Self::CircleTheEnemies => {
                let places = stage.world.enemies.iter().map(|enemy| enemy.agent.position);
                let count = places.len().max(1) as f64;
                let centre = rounded_point(places.sum::<DVec2>() / count, 0);
                let now =
                    stage.world.target_position().filter(|now| now.distance(centre) >= SMALLEST_ORBIT_CM);
                let start = rounded_point(now.unwrap_or(centre + DVec2::X * 2.0 * SMALLEST_ORBIT_CM), 0);
                if target.motion != Motion::Orbit || target.start.is_none() {
                    (target.start, target.orbit_centre, target.motion) = (Some(start), centre, Motion::Orbit);
                }
                if target.orbit_rate == 0.0 {
                    target.orbit_rate = TargetSettings::default().orbit_rate;
                }
            }
            Self::DragTo(place) => {
                (target.start, target.motion) = (Some(rounded_point(place, 0)), Motion::Still);
            }
            Self::Start(place) => target.start = Some(rounded_point(place, 2)),
            Self::Height(height) => target.height = clamped(height, limits::COORDINATE),
            Self::OrbitCentre(centre) => target.orbit_centre = rounded_point(centre, 2),
            Self::OrbitRate(rate) => target.orbit_rate = clamped(rate, limits::ORBIT_RATE),
        }
        stage.scene.setup.target = target;
    }
}

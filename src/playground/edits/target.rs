//! Edits of the target that the enemies turn toward.

use glam::DVec2;

use super::limit::{clamped, rounded_point};
use super::stage::Stage;
use crate::scene::limits;
use crate::sim::target::Motion;

#[derive(Clone, Copy)]
pub enum TargetEdit {
    /// `None` removes the target. A new motion starts from where the target is now.
    Motion(Option<Motion>),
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

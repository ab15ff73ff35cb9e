//! Whether an enemy notices the target. Limits are inclusive, and height is ignored.

use glam::DVec2;

use crate::math::Segment;
use crate::named::named;

/// Keeps a target exactly on a limit inside it, whichever way the rounding falls.
const EPSILON: f64 = 1e-9;

named! {
    pub enum Sight {
        Always = "always", "Always sees";
        Cone = "cone", "Sight cone";
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Perception {
    pub sight: Sight,
    pub view_distance: f64,
    /// The whole width of the cone.
    pub cone_degrees: f64,
    /// Within this the target is noticed whatever the cone and the walls.
    pub aggro_radius: f64,
    pub memory_seconds: f64,
}

impl Default for Perception {
    fn default() -> Self {
        Self {
            sight: Sight::Always,
            view_distance: 1200.0,
            cone_degrees: 90.0,
            aggro_radius: 250.0,
            memory_seconds: 3.0,
        }
    }
}

impl Perception {
    /// How far it sees along a unit direction before a wall or the view distance ends it.
    pub fn reach(&self, eye: DVec2, direction: DVec2, walls: &[Segment]) -> f64 {
        let ray = Segment::new(eye, eye + direction * self.view_distance);
        let hits = walls.iter().filter(|&&wall| ray.crosses(wall));
        hits.map(|&Segment { from, to }| (from - eye).perp_dot(to - from) / direction.perp_dot(to - from))
            .fold(self.view_distance, f64::min)
    }
}

/// [`Perception`] with the work that is the same for every enemy done once.
pub struct SightQuery<'a> {
    settings: Perception,
    cos_half_cone: f64,
    walls: &'a [Segment],
}

impl<'a> SightQuery<'a> {
    pub fn new(settings: Perception, walls: &'a [Segment]) -> Self {
        Self { settings, cos_half_cone: (settings.cone_degrees / 2.0).to_radians().cos(), walls }
    }

    #[inline(always)]
    pub fn can_see(&self, eye: DVec2, forward: DVec2, target: DVec2) -> bool {
        if self.settings.sight == Sight::Always {
            return true;
        }
        let distance = eye.distance(target);
        distance <= self.settings.aggro_radius + EPSILON
            || (distance <= self.settings.view_distance + EPSILON
                && forward.dot(target - eye) >= (self.cos_half_cone - EPSILON) * distance
                && !self.walls.iter().any(|&wall| Segment::new(eye, target).crosses(wall)))
    }
}

//! What the feet do at any point of a blend space.

use glam::DVec2;

use super::blend_space::BlendSpace;
use crate::blend::axes::AxisKind;
use crate::named::named;

named! {
    pub enum FootMap {
        Off = "off", "None";
        Slide = "slide", "Foot slide";
        Gap = "gap", "Foot gap";
    }
}

/// In cm/s. A slower pose hardly steps, so its legs cannot cross.
const SLOWEST_STEP: f64 = 10.0;

impl BlendSpace {
    /// In cm/s, for a character that moves as `point` says.
    pub fn foot_slide_at(&self, point: DVec2) -> Option<f64> {
        let velocity = self.velocity_in_reach(point)?;
        Some(self.pose_velocity(&self.weights(point))?.distance(velocity))
    }

    /// In cm. `None` where the pose stands.
    pub fn foot_gap_at(&self, point: DVec2) -> Option<f64> {
        self.velocity_in_reach(point)?;
        let weights = self.weights(point);
        self.pose_velocity(&weights).filter(|pose| pose.length() >= SLOWEST_STEP)?;
        self.foot_gap(&weights)
    }

    /// Leaves out speeds below zero, and the corners of local axes, which are faster than any sample.
    fn velocity_in_reach(&self, point: DVec2) -> Option<DVec2> {
        let axes = self.settings.known_axes();
        let velocity = axes.velocity(point)?;
        let reaches = |speed: f64| velocity.length() <= speed + 1e-3;
        let is_in_reach = match axes.kind {
            AxisKind::Direction => point.y >= 0.0,
            _ if axes.is_1d => point.x >= 0.0,
            _ => {
                reaches(self.settings.top_speed())
                    || self.samples.iter().any(|sample| reaches(sample.position.length() * axes.scale))
            }
        };
        is_in_reach.then_some(velocity)
    }
}

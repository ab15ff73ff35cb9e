//! How an enemy travels. It walks any way whatever it faces, or drives along its heading.

use glam::DVec2;

/// The fraction of the gap to the wanted velocity that is left after 1/60 s.
const GAP_LEFT_PER_60TH: f64 = 0.8;
/// Slower than this, in cm/s, an enemy that is braking has stopped.
const STOP_SPEED: f64 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Movement {
    pub enabled: bool,
    pub speed: f64,
    pub stop_radius: f64,
    pub goal: Option<DVec2>,
    /// Makes the last seen position the goal while the target is out of sight.
    pub searches: bool,
}

impl Default for Movement {
    fn default() -> Self {
        Self { enabled: false, speed: 300.0, stop_radius: 100.0, goal: None, searches: false }
    }
}

/// One frame of [`Movement`].
pub struct MoveStep {
    settings: Movement,
    /// The fraction of the gap to the wanted velocity that this frame closes.
    easing: f64,
    dt: f64,
}

impl MoveStep {
    pub fn new(settings: Movement, dt: f64) -> Self {
        Self { settings, easing: 1.0 - GAP_LEFT_PER_60TH.powf(60.0 * dt), dt }
    }

    #[inline(always)]
    pub fn walk(&self, position: &mut DVec2, velocity: &mut DVec2, destination: Option<DVec2>) {
        let offset = destination.map_or(DVec2::ZERO, |destination| destination - *position);
        let distance = offset.length();
        let is_travelling = distance > self.settings.stop_radius;
        let wanted = if is_travelling { offset * (self.settings.speed / distance) } else { DVec2::ZERO };
        *velocity += (wanted - *velocity) * self.easing;
        let travel = *velocity * self.dt;
        if is_travelling && travel.dot(offset) > distance * distance {
            // A long frame would carry it past the destination.
            *position += offset * (1.0 - self.settings.stop_radius / distance);
            *velocity = DVec2::ZERO;
        } else if !is_travelling && velocity.length_squared() < STOP_SPEED * STOP_SPEED {
            *velocity = DVec2::ZERO;
        } else {
            *position += travel;
        }
    }

    /// Moves along `forward` only, and returns the new speed. Steering is left to the rotation.
    pub fn drive(&self, position: &mut DVec2, speed: f64, forward: DVec2, destination: Option<DVec2>) -> f64 {
        let offset = destination.map_or(DVec2::ZERO, |destination| destination - *position);
        let is_travelling = offset.length() > self.settings.stop_radius;
        let wanted = if is_travelling { self.settings.speed } else { 0.0 };
        let speed = speed + (wanted - speed) * self.easing;
        let (ahead, aside) = (forward.dot(offset), forward.perp_dot(offset).abs());
        if is_travelling && aside <= self.settings.stop_radius && (0.0..speed * self.dt).contains(&ahead) {
            // A long frame would carry it past the destination.
            *position += forward * ahead;
            0.0
        } else if !is_travelling && speed < STOP_SPEED {
            0.0
        } else {
            *position += forward * speed * self.dt;
            speed
        }
    }
}

//! Turns real time into frames of the simulation.

use crate::scene::Scene;

/// A longer gap is a hidden tab or a stall, not a frame.
const LONGEST_FRAME: f64 = 0.1;

#[derive(Default)]
pub struct Pace {
    /// Time that has passed but is not yet a whole fixed frame.
    backlog: f64,
}

impl Pace {
    /// The length and number of the frames to run.
    pub fn frames(&mut self, scene: &Scene, real_seconds: f64) -> (f64, u32) {
        let elapsed = real_seconds.clamp(0.0, LONGEST_FRAME) * scene.view.time_scale;
        if scene.view.paused {
            (0.0, 0)
        } else if runs_fixed_frames(scene) {
            let dt = 1.0 / scene.fps();
            // Rounding, not flooring, keeps a screen of the same rate at one frame for each of its own.
            let frames = ((self.backlog + elapsed) / dt).round().max(0.0);
            self.backlog += elapsed - frames * dt;
            (dt, frames as u32)
        } else {
            self.backlog = 0.0;
            (elapsed, 1)
        }
    }
}

/// A law that depends on the frame rate runs at the rate that its figures are given for,
/// whatever the screen's rate and the slow motion.
fn runs_fixed_frames(scene: &Scene) -> bool {
    let enemies = &scene.setup.enemies;
    scene.view.pinned_fps.is_some()
        || enemies.turning.depends_on_frame_rate()
        || enemies.placed.iter().any(|placed| enemies.turning_of(placed).depends_on_frame_rate())
}

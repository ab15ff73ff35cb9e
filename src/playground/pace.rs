//! Turns real time into frames of the simulation, within a budget of work.

use crate::blend::Method;
use crate::scene::Scene;
use crate::sim::World;
use crate::sim::perception::Sight;

/// A longer gap is a hidden tab or a stall, not a frame.
pub const LONGEST_FRAME: f64 = 0.1;
/// The work that one drawn frame may take, counted in steps of a crowd member that only turns.
const WORK_BUDGET: usize = 300_000;
/// The note about slow motion stays this long, so that it does not flicker.
const OVER_BUDGET_SECONDS: f64 = 1.0;

#[derive(Default)]
pub struct Pace {
    /// Time that has passed but is not yet a whole fixed frame.
    backlog: f64,
    over_budget_for: f64,
}

impl Pace {
    /// The length and number of the frames to run. Time that does not fit the budget is dropped.
    pub fn frames(&mut self, scene: &Scene, world: &World, real_seconds: f64) -> (f64, u32) {
        let elapsed = real_seconds.clamp(0.0, LONGEST_FRAME) * scene.view.time_scale;
        self.over_budget_for -= real_seconds;
        if scene.view.paused {
            self.over_budget_for = 0.0;
            (0.0, 0)
        } else if runs_fixed_frames(scene) {
            let dt = 1.0 / scene.fps();
            // Rounding, not flooring, keeps a screen of the same rate at one frame for each of its own.
            let due = ((self.backlog + elapsed) / dt).round().max(0.0);
            self.backlog += elapsed - due * dt;
            let affordable = (WORK_BUDGET / work_of_one_frame(scene, world)).max(1) as u32;
            if due as u32 > affordable {
                self.over_budget_for = OVER_BUDGET_SECONDS;
            }
            (dt, affordable.min(due as u32))
        } else {
            self.backlog = 0.0;
            (elapsed, 1)
        }
    }

    pub fn is_over_budget(&self) -> bool {
        self.over_budget_for > 0.0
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

/// An estimate, in the budget's unit. It is counted, not timed, so that a link runs alike everywhere.
fn work_of_one_frame(scene: &Scene, world: &World) -> usize {
    let (setup, samples) = (&scene.setup, world.animator.space.samples.len());
    let sight_tests =
        if setup.enemies.perception.sight == Sight::Cone { 1 + setup.walls.len() / 4 } else { 0 };
    // A placed enemy works out its own turn law in every frame.
    let enemies = (setup.enemies.crowd + 3 * setup.enemies.placed.len()) * (1 + sight_tests);
    let weights = match setup.blend.method {
        Method::PolarBands | Method::CartesianBands => samples * samples / 2,
        _ => 4 * samples,
    };
    1 + enemies + weights
}

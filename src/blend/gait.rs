//! The step cycle that every clip shares, and the footprints it leaves.

use std::collections::VecDeque;

use glam::{DVec2, dvec2};

use crate::math::Angle;

const CYCLE_SECONDS: f64 = 0.62;
/// The share of the cycle that a foot spends on the ground.
const STANCE: f64 = 0.38;
const HALF_TRACK_CM: f64 = 17.0;
const PRINT_SECONDS: f64 = 1.1;
/// A pose slower than this, in cm/s, stands with both feet down.
const STANDING: f64 = 1.0;

/// The mark of one step, relative to the character. A foot that slid leaves `from` and `to` apart.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub from: DVec2,
    pub to: DVec2,
    pub facing: Angle,
    /// From 1 when the foot lifts to 0 when the print is gone.
    pub freshness: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Gait {
    phase: f64,
    planted: [Option<Footprint>; 2],
    lifted: VecDeque<Footprint>,
}

impl Gait {
    /// Where the left (0) or right (1) foot is in body space, and whether it is on the ground.
    ///
    /// A clip's foot is its velocity times one shared curve, so blending the clips' feet by their weights
    /// is the same as evaluating the curve for the blended velocity. A planted foot moves back at exactly
    /// that velocity: it stays still on the floor only if the weights are right.
    pub fn foot(&self, side: usize, pose_velocity: DVec2) -> (DVec2, bool) {
        let phase = (self.phase + 0.5 * side as f64).fract();
        let planted = phase < STANCE;
        let reach = if planted {
            0.5 - phase / STANCE
        } else {
            -0.5 * ((phase - STANCE) / (1.0 - STANCE) * std::f64::consts::PI).cos()
        };
        let rest = dvec2(0.0, (2.0 * side as f64 - 1.0) * HALF_TRACK_CM);
        (
            rest + pose_velocity * (reach * STANCE * CYCLE_SECONDS),
            planted || pose_velocity.length() < STANDING,
        )
    }

    /// `travel` is how far the character really moved, in the world.
    pub fn step(&mut self, pose_velocity: DVec2, facing: Angle, travel: DVec2, on_ground: bool, dt: f64) {
        self.phase = (self.phase + dt / CYCLE_SECONDS).fract();
        for print in self.planted.iter_mut().flatten().chain(&mut self.lifted) {
            print.from -= travel;
            print.to -= travel;
        }
        self.lifted.retain_mut(|print| {
            print.freshness -= dt / PRINT_SECONDS;
            print.freshness > 0.0
        });
        let moving = travel != DVec2::ZERO || pose_velocity.length() >= STANDING;
        for side in 0..2 {
            let (local, planted) = self.foot(side, pose_velocity);
            let to = facing.unit().rotate(local);
            if planted && on_ground && moving {
                let print =
                    self.planted[side].get_or_insert(Footprint { from: to, to, facing, freshness: 1.0 });
                print.to = to;
                // A foot that never lifts drags a streak, which is cut into lengths that can fade.
                if print.from.distance(to) > 150.0 {
                    self.lifted.push_back(*print);
                    print.from = to;
                }
            } else {
                self.lifted.extend(self.planted[side].take());
            }
        }
    }

    pub fn footprints(&self) -> impl Iterator<Item = &Footprint> {
        self.lifted.iter().chain(self.planted.iter().flatten())
    }
}

//! The floor under the figure: how far it has moved, and the prints on it.

use std::collections::VecDeque;

use glam::DVec2;

use super::gait::Gait;
use crate::math::Angle;

const PRINT_SECONDS: f64 = 1.1;
/// A foot that never lifts drags a streak, which is cut into lengths of this many cm that can fade.
const LONGEST_STREAK: f64 = 180.0;

/// The mark of one step, from the character, on the world's axes. A foot that slid leaves `from` and `to` apart.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub side: usize,
    pub from: DVec2,
    pub to: DVec2,
    pub facing: Angle,
    /// From 1 when the foot lifts to 0 when the print is gone.
    pub freshness: f64,
}

impl Footprint {
    /// How far the foot slid, in cm.
    pub fn slide(&self) -> f64 {
        self.from.distance(self.to)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Footprints {
    /// How far the character has really moved, even while it steps in place.
    pub travelled: DVec2,
    planted: [Option<Footprint>; 2],
    lifted: VecDeque<Footprint>,
}

impl Footprints {
    /// `travel` is how far the character really moved, in the world.
    pub fn step(&mut self, gait: &Gait, yaw: Angle, travel: DVec2, dt: f64) {
        self.travelled += travel;
        for print in self.planted.iter_mut().flatten().chain(&mut self.lifted) {
            print.from -= travel;
            print.to -= travel;
        }
        self.lifted.retain_mut(|print| {
            print.freshness -= dt / PRINT_SECONDS;
            print.freshness > 0.0
        });
        let (moving, facing) = (travel != DVec2::ZERO || !gait.is_at_rest(), yaw + gait.posture.hips());
        for (side, foot) in gait.feet.iter().enumerate() {
            if !(foot.planted && foot.stayed_down && moving) {
                self.lifted.extend(self.planted[side].take());
            }
            if foot.planted && moving {
                let to = yaw.unit().rotate(foot.position.truncate());
                let print = self.planted[side].get_or_insert(Footprint {
                    side,
                    from: to,
                    to,
                    facing,
                    freshness: 1.0,
                });
                print.to = to;
                if print.slide() > LONGEST_STREAK {
                    self.lifted.push_back(*print);
                    print.from = to;
                }
            }
        }
    }

    /// The oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Footprint> {
        self.lifted.iter().chain(self.planted.iter().flatten())
    }
}

//! Easing the blend space's inputs, and its weights.

use std::f64::consts::E;

use crate::math::Angle;
use crate::math::spring::SpringFrame;

/// Closer and slower than this, a smoothed value has arrived.
const SETTLED: f64 = 1e-4;

/// A value that follows its goal on a critically damped spring: 97% of a step in the smoothing time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Smoothed {
    pub value: f64,
    velocity: f64,
}

impl Smoothed {
    pub fn at(value: f64) -> Self {
        Self { value, velocity: 0.0 }
    }

    /// A `time` of zero is no smoothing.
    pub fn follow(&mut self, goal: f64, time: f64, dt: f64) {
        self.close_gap(goal - self.value, goal, time, dt);
    }

    /// Follows an angle the short way round.
    pub fn follow_wrapped(&mut self, goal_degrees: f64, time: f64, dt: f64) {
        self.close_gap(Angle::from_degrees(goal_degrees - self.value).degrees(), goal_degrees, time, dt);
        if self.value != goal_degrees {
            self.value = Angle::from_degrees(self.value).degrees();
        }
    }

    fn close_gap(&mut self, gap: f64, goal: f64, time: f64, dt: f64) {
        if time <= 0.0 || gap.abs().max(self.velocity.abs()) < SETTLED {
            *self = Self::at(goal);
        } else if dt > 0.0 {
            self.value += SpringFrame::new(2.0 * E / time, dt).advance(gap, &mut self.velocity);
        }
    }
}

/// Moves each weight toward its goal by at most `max_change`, then makes them sum to 1 again.
pub fn follow_weights(weights: &mut [f64], goals: &[f64], max_change: f64) {
    if weights.iter().zip(goals).all(|(weight, goal)| (goal - weight).abs() <= max_change) {
        weights.copy_from_slice(goals);
        return;
    }
    for (weight, goal) in weights.iter_mut().zip(goals) {
        *weight += (goal - *weight).clamp(-max_change, max_change);
    }
    let total: f64 = weights.iter().sum();
    for weight in weights {
        *weight /= total;
    }
}

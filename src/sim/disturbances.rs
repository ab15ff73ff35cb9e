//! The small errors that real movement has. They depend only on the seed and the time, so they replay exactly.

use glam::{DVec3, dvec3};

use crate::math::Angle;

/// How far a character that backs up wanders to either side of its line.
const WOBBLE_DEGREES: f64 = 0.6;
/// It wanders to each side once in this time.
const WOBBLE_SECONDS: f64 = 0.9;
/// The most that idle jitter adds to each of x and y, in cm/s.
const JITTER_SPEED: f64 = 0.05;
const JITTER_PER_SECOND: f64 = 8.0;

/// The angle by which the character strays from the way it is told to go.
pub fn wobble(seed: u32, time: f64) -> Angle {
    let cycles = time / WOBBLE_SECONDS;
    let changes_side_at = 0.3 + 0.4 * noise(seed, cycles as u64);
    Angle::from_degrees(if cycles.fract() < changes_side_at { WOBBLE_DEGREES } else { -WOBBLE_DEGREES })
}

/// The tiny velocity that physics leaves on a character at rest.
pub fn jitter(seed: u32, time: f64) -> DVec3 {
    let tick = (time * JITTER_PER_SECOND) as u64;
    let along = |axis: u64| (2.0 * noise(seed, 2 * tick + axis) - 1.0) * JITTER_SPEED;
    dvec3(along(0), along(1), 0.0)
}

/// A random number in 0..1.
fn noise(seed: u32, tick: u64) -> f64 {
    fastrand::Rng::with_seed((u64::from(seed) << 40) ^ tick).f64()
}

//! A gun on a hull, which can turn only within an arc.

use std::ops::RangeInclusive;

pub const LIMITS: RangeInclusive<f64> = -180.0..=180.0;

/// Degrees from the hull's forward, right positive, with `min <= start <= max`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GunArc {
    pub min: f64,
    pub max: f64,
    /// Where the gun points at first.
    pub start: f64,
}

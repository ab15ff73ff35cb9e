//! Keeps edited values within the limits that a link can hold.

use std::ops::RangeInclusive;

use glam::DVec2;

use crate::scene::limits::COORDINATE;

/// NaN becomes the low limit.
pub fn clamped(value: f64, limits: RangeInclusive<f64>) -> f64 {
    value.max(*limits.start()).min(*limits.end()) + 0.0
}

/// Rounds a coordinate so that links stay readable.
pub fn round_to(value: f64, decimals: i32) -> f64 {
    let shift = 10f64.powi(decimals);
    (clamped(value, COORDINATE) * shift).round() / shift + 0.0
}

pub fn rounded_point(point: DVec2, decimals: i32) -> DVec2 {
    point.map(|value| round_to(value, decimals))
}

/// Refuses to add to a list that is full.
pub fn check_room(count: usize, most: usize, things: &str) -> Result<(), String> {
    if count < most { Ok(()) } else { Err(format!("{most} {things} is the limit.")) }
}

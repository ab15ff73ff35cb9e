//! What the axes of a Godot or Unity space mean, going by their names and ranges.

use glam::{DVec2, dvec2};

use crate::blend::axes::{Axes, AxisKind};
use crate::blend::names::words_of;
use crate::blend::space::{BlendSettings, MAX_COORDINATE};
use crate::math::{Angle, Bounds};

const DIRECTION_WORDS: [&str; 3] = ["direction", "dir", "angle"];
const SPEED_WORDS: [&str; 4] = ["speed", "velocity", "vel", "magnitude"];

fn is_called(settings: &BlendSettings, axis: usize, wanted: &[&str]) -> bool {
    let words = words_of(settings.axis_names[axis].as_deref().unwrap_or_default());
    words.iter().any(|word| wanted.contains(&word.as_str()))
}

/// A direction from −1 to 1 is not in degrees.
pub fn has_direction_across(settings: &BlendSettings, range: Bounds) -> bool {
    let has_speed_up = range.min.y >= 0.0 && is_called(settings, 1, &SPEED_WORDS);
    is_called(settings, 0, &DIRECTION_WORDS) && range.min.x <= -45.0 && (settings.axes.is_1d || has_speed_up)
}

/// Ground speed is never negative, so it could not reach a sample below zero.
pub fn is_speed_line(settings: &BlendSettings) -> bool {
    settings.axes.is_1d
        && is_called(settings, 0, &SPEED_WORDS)
        && settings.samples.iter().flatten().all(|sample| sample.position.x >= 0.0)
}

/// The motion that a clip must have of its own, to move as `position` says when played at `rate`.
pub fn own_motion(axes: &Axes, position: DVec2, rate: f64) -> DVec2 {
    let motion = match axes.kind {
        AxisKind::Free => position,
        AxisKind::Local => position / rate,
        AxisKind::Direction if rate > 0.0 => position.with_y(position.y / rate),
        AxisKind::Direction => dvec2(Angle::from_degrees(position.x + 180.0).degrees(), position.y / -rate),
    };
    // A rate at or near 0 holds a pose, which says nothing of the clip's speed.
    if rate != 0.0 && motion.abs().max_element() <= MAX_COORDINATE { motion + 0.0 } else { position }
}

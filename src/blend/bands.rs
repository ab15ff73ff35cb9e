//! Gradient bands, after Rune Skovbo Johansen. The results are not yet normalised.

use std::f64::consts::PI;

use glam::{DVec2, dvec2};

use crate::math::Angle;

/// How much more a radian counts than a relative change of length.
const ANGLE_EMPHASIS: f64 = 2.0;
const OPPOSITE: f64 = 0.99 * PI;
const PARALLEL: f64 = 1e-9;

pub fn cartesian(places: &[DVec2], point: DVec2) -> Vec<f64> {
    influences(places, point, |own, other| (point - own, other - own))
}

pub fn polar(places: &[DVec2], point: DVec2) -> Vec<f64> {
    influences(places, point, |own, other| {
        let mean_length = own.length().midpoint(other.length());
        let stretch = |to: DVec2| (to.length() - own.length()) / mean_length;
        let (to_point, to_other) = polar_angles(own, other, point);
        (dvec2(stretch(point), to_point), dvec2(stretch(other), to_other))
    })
}

/// `offsets` gives the vectors from one sample to the input and to another sample.
fn influences(places: &[DVec2], point: DVec2, offsets: impl Fn(DVec2, DVec2) -> (DVec2, DVec2)) -> Vec<f64> {
    // The samples nearest to the input rule most others out at once, so they are tried first.
    let mut nearest_first = places.to_vec();
    nearest_first.sort_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)));
    let influence = |&own: &DVec2| {
        let mut least: f64 = 1.0;
        for &other in nearest_first.iter().filter(|&&other| other != own) {
            let (to_point, to_other) = offsets(own, other);
            least = least.min(1.0 - to_point.dot(to_other) / to_other.length_squared());
            if least <= 0.0 {
                return 0.0;
            }
        }
        least
    };
    places.iter().map(influence).collect()
}

/// The angle parts of the two offsets. The origin has no angle, hence the special cases.
fn polar_angles(own: DVec2, other: DVec2, point: DVec2) -> (f64, f64) {
    let angle = |from: DVec2, to: DVec2| Angle::between(from, to).map_or(0.0, Angle::radians);
    if own == DVec2::ZERO {
        return (0.0, angle(point, other).abs());
    }
    let (to_point, to_other) = (angle(own, point), angle(own, other));
    if other == DVec2::ZERO {
        return (to_point.abs(), to_point.abs());
    }
    let (to_point, to_other) = if point == DVec2::ZERO {
        (to_other, to_other)
    } else if to_other.abs() < PARALLEL {
        (0.0, 0.0)
    } else if to_other.abs() >= OPPOSITE {
        (to_point.abs(), to_other.abs())
    } else {
        (to_point, to_other)
    };
    (ANGLE_EMPHASIS * to_point, ANGLE_EMPHASIS * to_other)
}

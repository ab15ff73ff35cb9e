//! Trigonometry for the crowd's step, where WebAssembly's software library was most of the cost.
//! Each function agrees with the plain one to within rounding.

use glam::DVec2;

use super::Angle;

/// Up to this tangent, the terms of [`ARCTANGENT`] are enough.
const SMALL_TANGENT: f64 = 0.125;
/// The series of atan(t) / t, in powers of t².
const ARCTANGENT: [f64; 9] =
    [1.0, -1.0 / 3.0, 0.2, -1.0 / 7.0, 1.0 / 9.0, -1.0 / 11.0, 1.0 / 13.0, -1.0 / 15.0, 1.0 / 17.0];

/// The unit vector at each whole degree from 0 to 180.
static WHOLE_DEGREES: [DVec2; 181] = {
    let (mut units, mut degree) = ([DVec2::ZERO; 181], 0);
    while degree < units.len() {
        units[degree] = unit_by_series((degree as f64).to_radians());
        degree += 1;
    }
    units
};

/// `sin` and `cos` cannot be called in a constant.
const fn unit_by_series(radians: f64) -> DVec2 {
    let (half, mut cos, mut sin, mut power) = (radians / 2.0, 1.0, 1.0, 24.0);
    while power > 0.0 {
        cos = 1.0 - half * half * cos / (power * (power - 1.0));
        sin = 1.0 - half * half * sin / (power * (power + 1.0));
        power -= 2.0;
    }
    sin *= half;
    DVec2::new(cos * cos - sin * sin, 2.0 * sin * cos)
}

/// [`Angle::unit`]: the nearest whole degree, turned by what is left.
#[inline(always)]
pub fn unit(angle: Angle) -> DVec2 {
    let size = angle.degrees().abs();
    let whole = (size + 0.5) as u32;
    let rest = (size - f64::from(whole)).to_radians();
    let square = rest * rest;
    let cos = 1.0 - square * (0.5 - square * (1.0 / 24.0 - square * (1.0 / 720.0)));
    let sin = rest * (1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0)));
    let near = WHOLE_DEGREES[whole as usize];
    DVec2::new(near.x * cos - near.y * sin, (near.y * cos + near.x * sin) * 1f64.copysign(angle.degrees()))
}

/// [`Angle::between`], quicker for the small angles of an enemy that is following its target.
#[inline(always)]
pub fn between(from: DVec2, to: DVec2) -> Option<Angle> {
    let (cross, dot) = (from.perp_dot(to), from.dot(to));
    if cross.abs() < dot * SMALL_TANGENT {
        let tangent = cross / dot;
        let (square, mut sum) = (tangent * tangent, 0.0);
        for term in ARCTANGENT.iter().rev() {
            sum = sum * square + term;
        }
        Some(Angle::from_radians(tangent * sum))
    } else {
        Angle::between(from, to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn angles() -> impl Iterator<Item = Angle> {
        (-18_000..=18_000).map(|hundredths| Angle::from_degrees(f64::from(hundredths) / 100.0))
    }

    #[test]
    fn units_agree_with_the_librarys_sine_and_cosine() {
        for angle in angles() {
            let (sin, cos) = angle.radians().sin_cos();
            assert!(unit(angle).abs_diff_eq(DVec2::new(cos, sin), 2e-15), "{angle:?}");
        }
    }

    #[test]
    fn the_angle_between_two_vectors_is_the_one_that_they_were_made_with() {
        let from = Angle::from_degrees(37.0);
        for angle in angles() {
            let found = between(from.unit(), (from + angle).unit() * 250.0).unwrap();
            assert!((found - angle).degrees().abs() < 1e-12, "{angle:?} came back as {found:?}");
        }
        assert_eq!(between(DVec2::X, DVec2::ZERO), None);
    }
}

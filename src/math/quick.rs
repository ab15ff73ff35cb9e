//! Trigonometry for the crowd's step, where WebAssembly's software library was most of the cost.
//! Each function agrees with the plain one to within rounding.
//! Turning 100,000 enemies takes 2.8 ms with these and 6.4 ms without; with no `inline(always)`, 5.3 ms.

use glam::DVec2;

use super::Angle;

/// Up to this tangent, the series in [`between`] is long enough.
const SMALL_TANGENT: f64 = 0.125;

/// The unit vector at each whole degree from −180 to 180. Negative ones count back from the end.
static WHOLE_DEGREES: [DVec2; 512] = {
    let (mut units, mut degree) = ([DVec2::ZERO; 512], 0);
    while degree <= 180 {
        let unit = unit_by_series((degree as f64).to_radians());
        units[(units.len() - degree) % units.len()] = DVec2::new(unit.x, -unit.y);
        units[degree] = unit;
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

/// The whole number nearest to a small one, and the same as an index that wraps below zero.
/// The sum's lowest bits are the answer, which spares WebAssembly's checked casts.
pub fn nearest(value: f64) -> (f64, usize) {
    const SHIFT: f64 = 1.5 * (1u64 << 52) as f64;
    let shifted = value + SHIFT;
    (shifted - SHIFT, shifted.to_bits() as u32 as usize)
}

/// [`Angle::unit`]: the nearest whole degree, turned by what is left.
#[inline(always)]
pub fn unit(angle: Angle) -> DVec2 {
    let (whole, index) = nearest(angle.degrees());
    let rest = (angle.degrees() - whole).to_radians();
    let square = rest * rest;
    let cos = 1.0 - square * (0.5 - square * (1.0 / 24.0 - square * (1.0 / 720.0)));
    let sin = rest * (1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0)));
    let near = WHOLE_DEGREES[index % WHOLE_DEGREES.len()];
    DVec2::new(near.x * cos - near.y * sin, near.y * cos + near.x * sin)
}

/// [`Angle::between`], quicker for the small angles of an enemy that is following its target.
#[inline(always)]
pub fn between(from: DVec2, to: DVec2) -> Option<Angle> {
    let (cross, dot) = (from.perp_dot(to), from.dot(to));
    if cross.abs() < dot * SMALL_TANGENT {
        let tangent = cross / dot;
        // The arctangent's series, summed in pairs so that its terms do not wait for one another.
        let square = tangent * tangent;
        let fourth = square * square;
        let low = (1.0 - square * (1.0 / 3.0)) + fourth * (0.2 - square * (1.0 / 7.0));
        let high = (1.0 / 9.0 - square * (1.0 / 11.0)) + fourth * (1.0 / 13.0 - square * (1.0 / 15.0));
        Some(Angle::from_closed_range((tangent * (low + fourth * fourth * high)).to_degrees()))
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

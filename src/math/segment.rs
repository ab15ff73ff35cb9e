//! Line segments in the plane.

use glam::DVec2;

/// How far along the segment, from 0 to 1, its closest point to `point` lies.
pub fn closest_share(from: DVec2, to: DVec2, point: DVec2) -> f64 {
    let span = to - from;
    let share = (point - from).dot(span) / span.length_squared();
    if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) }
}

/// Whether two segments meet. Touching counts; lying along each other does not.
#[inline]
pub fn cross([a, b]: [DVec2; 2], [c, d]: [DVec2; 2]) -> bool {
    let straddles = |from: DVec2, to: DVec2, first: DVec2, second: DVec2| {
        let sides = ((to - from).perp_dot(first - from), (to - from).perp_dot(second - from));
        sides.0 * sides.1 <= 0.0 && sides != (0.0, 0.0)
    };
    straddles(a, b, c, d) && straddles(c, d, a, b)
}

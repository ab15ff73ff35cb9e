//! A line segment in the plane.

use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub from: DVec2,
    pub to: DVec2,
}

impl Segment {
    pub const fn new(from: DVec2, to: DVec2) -> Self {
        Self { from, to }
    }

    pub fn ends(self) -> [DVec2; 2] {
        [self.from, self.to]
    }

    pub fn midpoint(self) -> DVec2 {
        self.from.midpoint(self.to)
    }

    pub fn translated(self, by: DVec2) -> Self {
        Self::new(self.from + by, self.to + by)
    }

    /// How far along the segment, from 0 to 1, its closest point to `point` lies.
    pub fn closest_fraction(self, point: DVec2) -> f64 {
        let span = self.to - self.from;
        let fraction = (point - self.from).dot(span) / span.length_squared();
        if fraction.is_nan() { 0.0 } else { fraction.clamp(0.0, 1.0) }
    }

    pub fn closest_point(self, point: DVec2) -> DVec2 {
        self.from.lerp(self.to, self.closest_fraction(point))
    }

    /// Whether two segments meet. Touching counts; lying along each other does not.
    #[inline]
    pub fn crosses(self, other: Self) -> bool {
        self.separates_ends_of(other) && other.separates_ends_of(self)
    }

    /// Whether the line through this segment passes between the ends of `other`.
    #[inline]
    fn separates_ends_of(self, other: Self) -> bool {
        let span = self.to - self.from;
        let sides = (span.perp_dot(other.from - self.from), span.perp_dot(other.to - self.from));
        sides.0 * sides.1 <= 0.0 && sides != (0.0, 0.0)
    }
}

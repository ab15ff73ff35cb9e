//! An axis-aligned box in the plane.

use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    pub const fn new(min: DVec2, max: DVec2) -> Self {
        Self { min, max }
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn centre(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    /// The closest point to `point` that is inside.
    pub fn clamp(self, point: DVec2) -> DVec2 {
        point.max(self.min).min(self.max)
    }

    /// These bounds, grown to hold `point`.
    pub fn including(self, point: DVec2) -> Self {
        Self::new(self.min.min(point), self.max.max(point))
    }
}

//! A signed angle that is always wrapped.

use std::ops::{Add, Neg, Sub};

use glam::DVec2;

/// A signed angle about Z, wrapped to (−180°, 180°]. Right is positive.
///
/// The one exception is [`calculate_direction`](super::calculate_direction), which like Unreal's own
/// may give −180° for straight back. That is equal to [`Angle::HALF_TURN`], and keeps its sign in
/// [`degrees`](Self::degrees).
///
/// ```
/// use yawlab::math::Angle;
/// assert_eq!((Angle::from_degrees(103.0) - Angle::from_degrees(-90.0)).degrees(), -167.0);
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[doc(alias("DeltaAngle", "FindDeltaAngleDegrees", "angle_difference"))]
pub struct Angle(f64);

impl Angle {
    /// Forward.
    pub const ZERO: Self = Self(0.0);
    /// Straight back.
    pub const HALF_TURN: Self = Self(180.0);

    /// Wraps any number of degrees. A value that is not finite gives zero.
    #[must_use]
    #[inline(always)]
    #[doc(alias("NormalizeAxis", "UnwindDegrees"))]
    pub fn from_degrees(degrees: f64) -> Self {
        Self::from_closed_range(if degrees.abs() < 180.0 { degrees } else { wrapped(degrees) })
    }

    /// Wraps any number of radians. A value that is not finite gives zero.
    #[must_use]
    pub fn from_radians(radians: f64) -> Self {
        Self::from_degrees(radians.to_degrees())
    }

    /// Keeps a value that is already within ±180°, whichever end it is at.
    #[inline(always)]
    pub(super) fn from_closed_range(degrees: f64) -> Self {
        // Adding zero turns −0 into 0.
        Self(degrees + 0.0)
    }

    /// The short turn from one direction to another, or `None` if either has no length.
    /// Exactly opposite directions give +180°, a turn to the right.
    ///
    /// ```
    /// use yawlab::{glam::DVec2, math::Angle};
    /// assert_eq!(Angle::between(DVec2::X, DVec2::Y), Some(Angle::from_degrees(90.0)));
    /// assert_eq!(Angle::between(DVec2::X, -DVec2::Y), Some(Angle::from_degrees(-90.0)));
    /// assert_eq!(Angle::between(DVec2::X, -DVec2::X), Some(Angle::HALF_TURN));
    /// assert_eq!(Angle::between(DVec2::X, DVec2::ZERO), None);
    /// ```
    #[must_use]
    #[inline(always)]
    #[doc(alias("SignedAngle", "signed_angle_to", "angle_to"))]
    pub fn between(from: DVec2, to: DVec2) -> Option<Self> {
        let (cross, dot) = (from.perp_dot(to), from.dot(to));
        if cross == 0.0 && dot == 0.0 {
            None
        } else if cross.abs() <= -dot * 1e-12 {
            // Exactly behind, the sign of `cross` is rounding noise and must not pick the side.
            Some(Self::HALF_TURN)
        } else {
            Some(Self::from_radians(cross.atan2(dot)))
        }
    }

    /// The yaw that a vector points along, or `None` if it has no length.
    ///
    /// ```
    /// use yawlab::{glam::DVec2, math::Angle};
    /// assert_eq!(Angle::of(DVec2::Y).map(Angle::degrees), Some(90.0));
    /// ```
    #[must_use]
    pub fn of(vector: DVec2) -> Option<Self> {
        Self::between(DVec2::X, vector)
    }

    /// The angle in degrees.
    #[must_use]
    #[inline(always)]
    pub fn degrees(self) -> f64 {
        self.0
    }

    /// The angle in radians.
    #[must_use]
    pub fn radians(self) -> f64 {
        self.degrees().to_radians()
    }

    /// The unit vector at this yaw.
    ///
    /// ```
    /// use yawlab::{glam::DVec2, math::Angle};
    /// assert!(Angle::from_degrees(90.0).unit().abs_diff_eq(DVec2::Y, 1e-12));
    /// ```
    #[must_use]
    pub fn unit(self) -> DVec2 {
        DVec2::from_angle(self.radians())
    }
}

fn wrapped(degrees: f64) -> f64 {
    let reduced = if degrees.abs() < 540.0 { degrees } else { drop_whole_turns(degrees) };
    if reduced > 180.0 {
        reduced - 360.0
    } else if reduced <= -180.0 {
        reduced + 360.0
    } else if reduced.is_nan() {
        0.0
    } else {
        reduced
    }
}

/// `%` is a slow library call in WebAssembly, and a sum of two angles never needs it.
#[cold]
#[inline(never)]
fn drop_whole_turns(degrees: f64) -> f64 {
    degrees % 360.0
}

impl PartialEq for Angle {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || (self.0.abs() == 180.0 && other.0.abs() == 180.0)
    }
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::from_degrees(self.degrees() + other.degrees())
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::from_degrees(self.degrees() - other.degrees())
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self::from_degrees(-self.degrees())
    }
}

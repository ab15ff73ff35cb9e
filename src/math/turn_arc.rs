//! The limits of something that cannot turn all the way round.

use super::Angle;

/// Limits whose distances differ by fewer degrees than this are equally near.
const TIE: f64 = 1e-6;

/// The arc that a gun or a head can turn in, for [`Turner::turn_within`](super::Turner::turn_within).
///
/// Its limits are in degrees from the forward of what carries it, such as a hull. Right is positive.
///
/// ```
/// use yawlab::math::{Angle, TurnArc};
/// let arc = TurnArc::new(-60.0, 60.0).expect("the limits are in order");
/// assert_eq!(arc.goal_degrees(Angle::from_degrees(45.0)), 45.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias("ClampAngle", "turret"))]
pub struct TurnArc {
    pub(crate) min: f64,
    pub(crate) max: f64,
}

impl TurnArc {
    /// The arc from a left limit to a right one, or `None` unless −180 ≤ `min` ≤ `max` ≤ 180.
    ///
    /// ```
    /// use yawlab::math::TurnArc;
    /// assert!(TurnArc::new(-180.0, 180.0).is_some());
    /// assert!(TurnArc::new(60.0, -60.0).is_none());
    /// ```
    #[must_use]
    pub fn new(min: f64, max: f64) -> Option<Self> {
        (-180.0 <= min && min <= max && max <= 180.0).then_some(Self { min, max })
    }

    /// Where to point for a target at `bearing` from the hull's forward. Outside the arc, that is the
    /// limit that is nearer round the circle. A tie goes to the right.
    ///
    /// ```
    /// use yawlab::math::{Angle, TurnArc};
    /// let arc = TurnArc::new(-30.0, 150.0).expect("the limits are in order");
    /// assert_eq!(arc.goal_degrees(Angle::from_degrees(-170.0)), 150.0);
    /// ```
    #[must_use]
    pub fn goal_degrees(self, bearing: Angle) -> f64 {
        // Wrapped again, so that −180° and +180° have one goal.
        let degrees = Angle::from_degrees(bearing.degrees()).degrees();
        let distance = |limit: f64| (bearing - Angle::from_degrees(limit)).degrees().abs();
        if (self.min..=self.max).contains(&degrees) {
            degrees
        } else if distance(self.min) < distance(self.max) - TIE {
            self.min
        } else {
            self.max
        }
    }

    /// Keeps `degrees` within the arc. A limit is a hard stop, so a spring loses its swing there.
    pub(crate) fn stop(self, degrees: f64, degrees_per_second: &mut f64) -> f64 {
        let limited = degrees.clamp(self.min, self.max);
        if limited != degrees {
            *degrees_per_second = 0.0;
        }
        limited
    }
}

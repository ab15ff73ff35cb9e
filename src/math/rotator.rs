//! Pitch, yaw and roll.

use glam::{DVec3, Vec3Swizzles as _};

use super::Angle;

/// A rotation as Unreal writes it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[doc(alias("FRotator"))]
pub struct Rotator {
    /// Positive looks up.
    pub pitch: Angle,
    /// Positive turns right.
    pub yaw: Angle,
    /// Positive lowers the right side.
    pub roll: Angle,
}

impl Rotator {
    /// A rotation from three angles in degrees. One that is not finite counts as zero.
    #[must_use]
    pub fn from_degrees(pitch: f64, yaw: f64, roll: f64) -> Self {
        let [pitch, yaw, roll] = [pitch, yaw, roll].map(Angle::from_degrees);
        Self { pitch, yaw, roll }
    }

    /// A level rotation.
    #[must_use]
    pub fn from_yaw(yaw: Angle) -> Self {
        Self { yaw, ..Self::default() }
    }

    /// Find Look at Rotation: the rotation that faces along `offset`, with no roll.
    ///
    /// ```
    /// use yawlab::{glam::dvec3, math::Rotator};
    /// assert_eq!(Rotator::looking_along(dvec3(0.0, 1.0, 1.0)), Rotator::from_degrees(45.0, 90.0, 0.0));
    /// ```
    #[must_use]
    #[doc(alias("FindLookAtRotation", "LookRotation", "looking_at"))]
    pub fn looking_along(offset: DVec3) -> Self {
        Self {
            pitch: Angle::from_radians(offset.z.atan2(offset.xy().length())),
            yaw: Angle::of(offset.xy()).unwrap_or_default(),
            roll: Angle::ZERO,
        }
    }

    /// The unit forward axis.
    ///
    /// ```
    /// # use yawlab::math::Rotator;
    /// assert!(Rotator::from_degrees(30.0, 0.0, 0.0).forward().z > 0.0);
    /// ```
    #[must_use]
    pub fn forward(self) -> DVec3 {
        let pitch = self.pitch.unit();
        (self.yaw.unit() * pitch.x).extend(pitch.y)
    }

    /// The unit right axis.
    ///
    /// ```
    /// # use yawlab::math::Rotator;
    /// assert!(Rotator::from_degrees(0.0, 0.0, 30.0).right().z < 0.0);
    /// ```
    #[must_use]
    pub fn right(self) -> DVec3 {
        let (sin_pitch, cos_pitch) = self.pitch.radians().sin_cos();
        let (sin_roll, cos_roll) = self.roll.radians().sin_cos();
        let level = self.yaw.unit();
        (level * (sin_roll * sin_pitch) + level.perp() * cos_roll).extend(-sin_roll * cos_pitch)
    }

    /// Inverse Transform Direction: a world vector as (forward, right, up) of this rotation.
    ///
    /// ```
    /// use yawlab::{glam::DVec3, math::Rotator};
    /// let local = Rotator::from_degrees(0.0, 90.0, 0.0).to_local(DVec3::X);
    /// assert!(local.abs_diff_eq(DVec3::NEG_Y, 1e-12));
    /// ```
    #[must_use]
    #[doc(alias("UnrotateVector", "InverseTransformDirection"))]
    pub fn to_local(self, world: DVec3) -> DVec3 {
        let (forward, right) = (self.forward(), self.right());
        DVec3::new(world.dot(forward), world.dot(right), world.dot(forward.cross(right)))
    }

    /// Normalized Delta Rotator: `self − other` on each axis, wrapped.
    ///
    /// ```
    /// # use yawlab::math::Rotator;
    /// let delta = Rotator::from_degrees(0.0, -170.0, 0.0).delta(Rotator::from_degrees(0.0, 170.0, 0.0));
    /// assert_eq!(delta.yaw.degrees(), 20.0);
    /// ```
    #[must_use]
    #[doc(alias("NormalizedDeltaRotator"))]
    pub fn delta(self, other: Self) -> Self {
        Self { pitch: self.pitch - other.pitch, yaw: self.yaw - other.yaw, roll: self.roll - other.roll }
    }
}

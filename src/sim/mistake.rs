//! The common mistakes that give a plausible but wrong direction.

use glam::{DVec3, Vec3Swizzles as _};

use crate::math::{Angle, Rotator, calculate_direction};
use crate::named::named;

named! {
    /// In the order that a diagnosis lists them. Each has a lesson of the same id.
    pub enum Mistake {
        LocalVelocity = "local-velocity", "Local velocity, world base";
        WorldVelocity = "world-velocity", "The base is ignored";
        SignFlipped = "sign-flipped", "The sign is flipped";
        MeshOffset = "mesh-offset", "The mesh's rotation is in the base";
        ControlRotation = "control-rotation", "The aim is the base";
        PitchLeftIn = "pitch-left-in", "The base is not flattened";
        VerticalVelocity = "vertical-velocity", "Vertical velocity, and no gate";
        IdleJitter = "idle-jitter", "A tiny velocity, and no gate";
        Unsigned = "unsigned", "The angle has no sign";
        Unwrapped = "unwrapped", "Yaws subtracted, not wrapped";
        Radians = "radians", "Radians and degrees mixed up";
        OrientToMovement = "orient-to-movement", "The body turns to follow";
        Atan2Swapped = "atan2-swapped", "atan2's arguments are swapped";
        QuaternionPart = "quaternion-part", "A quaternion's part is used as the yaw";
        WrongWayRotation = "wrong-way-rotation", "The velocity is rotated the wrong way";
        Seam = "seam", "±180 is smoothed as a plain number";
        IdleZero = "idle-zero", "Nothing chooses idle at rest";
        VelocitySource = "velocity-source", "Nothing reports the motion";
    }
}

impl Mistake {
    /// What the faulty code returns, which the blend space reads as degrees.
    /// `None` for the mistakes that are right arithmetic on wrong inputs, which settings reproduce.
    pub fn miscalculate(self, velocity: DVec3, base: Rotator) -> Option<f64> {
        let correct = calculate_direction(velocity, base);
        let from_yaw = |yaw: Angle| calculate_direction(velocity, Rotator { yaw, ..base }).degrees();
        Some(match self {
            Self::LocalVelocity => calculate_direction(base.to_local(velocity), base).degrees(),
            Self::WorldVelocity => calculate_direction(velocity, Rotator::default()).degrees(),
            Self::SignFlipped => 0.0 - correct.degrees(),
            Self::Unsigned => correct.degrees().abs(),
            Self::Unwrapped => Angle::of(velocity.xy()).unwrap_or_default().degrees() - base.yaw.degrees(),
            Self::Radians => correct.radians(),
            Self::Atan2Swapped => (Angle::from_degrees(90.0) - correct).degrees(),
            Self::QuaternionPart => from_yaw(Angle::from_degrees((base.yaw.radians() / 2.0).sin())),
            Self::WrongWayRotation => from_yaw(-base.yaw),
            _ => return None,
        })
    }

    pub fn is_arithmetic(self) -> bool {
        self.miscalculate(DVec3::X, Rotator::default()).is_some()
    }
}

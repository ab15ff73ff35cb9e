//! The user's say in how code is read.

use std::collections::BTreeMap;

use crate::named::named;

named! {
    /// What the code computes.
    pub enum Goal {
        Angle = "angle", "A strafe angle";
        Pair = "pair", "A local pair";
        Facing = "facing", "Facing a target";
    }
}

named! {
    /// What a name holds, where the code does not say.
    pub enum Meaning {
        Unknown = "unknown", "not known";
        Velocity = "velocity", "the world velocity";
        LocalVelocity = "local-velocity", "the local velocity";
        Character = "character", "the character";
        Position = "position", "the character's position";
        Rotation = "rotation", "the character's rotation";
        Yaw = "yaw", "the character's yaw";
        Forward = "forward", "the character's forward vector";
        Right = "right", "the character's right vector";
        Aim = "aim", "the aim or camera";
        AimRotation = "aim-rotation", "the aim's rotation";
        AimYaw = "aim-yaw", "the aim's yaw";
        Target = "target", "the target";
        TargetPosition = "target-position", "the target's position";
        ToTarget = "to-target", "the vector to the target";
        FrameTime = "frame-time", "the frame's time";
        Positive = "positive", "a positive number";
        Small = "small", "a small number";
        Zero = "zero", "zero, or false";
        True = "true", "true";
    }
}

/// The default works everything out from the code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub goal: Option<Goal>,
    pub bindings: BTreeMap<String, Meaning>,
}

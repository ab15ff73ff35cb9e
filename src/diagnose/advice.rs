//! What is said about each mistake. The words suit any engine.

use crate::sim::mistake::Mistake;

pub struct Advice {
    /// What is happening, in a sentence or two.
    pub explanation: &'static str,
    pub cure: &'static str,
    /// A test to run in the game that tells this mistake from the others.
    pub telltale: &'static str,
}

pub fn advice(mistake: Mistake) -> Advice {
    let (cure, telltale) = match mistake {
        Mistake::LocalVelocity => {
            ("Give both inputs in world space.", "Walk forward while turning: the number is minus the turn.")
        }
        Mistake::WorldVelocity => (
            "Pass the character's rotation.",
            "Keep moving one way and turn the body: the number does not change.",
        ),
        Mistake::SignFlipped => {
            ("Negate it, or mirror the samples.", "Strafe both ways, at any yaw: each reads as the other.")
        }
        Mistake::MeshOffset => (
            "Choose actor or mesh space, and apply the offset once.",
            "Walk forward at several yaws: it is always the same quarter or half turn.",
        ),
        Mistake::ControlRotation => (
            "Use the actor's yaw, or turn the body to face the aim.",
            "Turn only the camera: the number changes.",
        ),
        Mistake::PitchLeftIn => ("Use a yaw-only base.", "Look level: the number comes right."),
        Mistake::VerticalVelocity => (
            "Zero the vertical velocity, gate on ground speed, and use the speed to choose idle.",
            "Land: the number goes.",
        ),
        Mistake::IdleJitter => (
            "Call it only above an idle threshold, and use the speed to choose idle.",
            "Stand still on the ground: the number keeps jumping.",
        ),
        Mistake::Unsigned => {
            ("Add the test against the right axis, or use atan2.", "Strafe both ways: the two read the same.")
        }
        Mistake::Unwrapped => (
            "Wrap the difference to a half turn either way.",
            "Face other ways: it is right, or exactly a full turn out.",
        ),
        Mistake::Radians => (
            "Convert between radians and degrees.",
            "Walk backward: one side says 3.14 where the other wants 180.",
        ),
        Mistake::OrientToMovement => (
            "Turn Orient Rotation to Movement off, or measure from the aim.",
            "Change direction sharply: it leaps, then drains to 0.",
        ),
        Mistake::Atan2Swapped => (
            "Put the sideways part first: atan2(right, forward).",
            "Walk forward: it reads as a quarter turn, and one diagonal is right.",
        ),
        Mistake::QuaternionPart => {
            ("Read the yaw from the Euler angles.", "Print the yaw while turning: it never passes 1.")
        }
        Mistake::WrongWayRotation => (
            "Rotate the velocity by the inverse of the rotation.",
            "Walk forward while turning: the number is twice the turn.",
        ),
        Mistake::Seam => (
            "Smooth the angle the short way round, and put the same clip at both ends of the axis.",
            "Back up in a straight line: the number swings through 0.",
        ),
        Mistake::IdleZero => {
            ("Choose idle by the speed, not by the direction.", "Stand still: the legs keep walking.")
        }
        Mistake::VelocitySource => (
            "Read the velocity from whatever does the moving.",
            "Print the velocity while it moves: it is zero.",
        ),
    };
    Advice { explanation: explanation(mistake), cure, telltale }
}

fn explanation(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::LocalVelocity => {
            "The velocity is already in the character's own space, and its rotation is taken off again. That is right only before it turns."
        }
        Mistake::WorldVelocity => {
            "The direction is measured from the world's axes, not from where the character faces. Turning the body changes nothing."
        }
        Mistake::SignFlipped => "Left and right have traded places. Forward and back still look fine.",
        Mistake::MeshOffset => {
            "The value is always a quarter or half turn out. It is measured from the mesh, which is turned inside the character."
        }
        Mistake::ControlRotation => {
            "The direction is measured from the camera or the aim, not from the body. The legs change when only the camera turns."
        }
        Mistake::PitchLeftIn => {
            "The rotation still has its pitch, so looking up or down is counted as part of the angle."
        }
        Mistake::VerticalVelocity => {
            "The velocity still has its vertical part, so a jump or a fall is counted as a step to the side."
        }
        Mistake::IdleJitter => {
            "Standing still leaves a tiny velocity, which may print as zero. It still has a direction, so the value jumps about."
        }
        Mistake::Unsigned => "The angle has a size but no side, so left and right read the same.",
        Mistake::Unwrapped => {
            "The value points the right way but goes past a half turn. The blend space ends there, so it plays the wrong clip."
        }
        Mistake::Radians => {
            "The angle is right but its unit is not. A half turn is 180 in degrees and 3.14 in radians."
        }
        Mistake::OrientToMovement => {
            "The value is 0 although the character moves off to the side. It is measured from something that turns to follow the movement."
        }
        Mistake::Atan2Swapped => {
            "The forward and sideways parts have traded places, which mirrors the angle about a diagonal. 30° reads as 60°."
        }
        Mistake::QuaternionPart => {
            "One part of a quaternion is used as the yaw. It is not an angle: a turn of 90° gives 0.707."
        }
        Mistake::WrongWayRotation => {
            "The character's rotation is added to the velocity's direction, where it should be taken away. The error is twice the yaw."
        }
        Mistake::Seam => {
            "Backing up crosses from +179° to −179°. That is 2°, but your smoothing travels 358°, through forward."
        }
        Mistake::IdleZero => {
            "A direction of 0 means forward, and also no direction at all. With nothing to choose idle, the legs keep walking."
        }
        Mistake::VelocitySource => {
            "The character moves, but the velocity that the animation reads stays zero."
        }
    }
}

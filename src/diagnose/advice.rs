//! What is said about each mistake. The words suit any engine.

use crate::sim::mistake::Mistake;

pub struct Advice {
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
        Mistake::ControlRotation => ("Use the actor's yaw.", "Turn only the camera: the number changes."),
        Mistake::PitchLeftIn => ("Use a yaw-only base.", "Look level: the number comes right."),
        Mistake::VerticalVelocity => {
            ("Zero the vertical velocity, and gate on ground speed.", "Land: the number goes.")
        }
        Mistake::IdleJitter => {
            ("Call it only above an idle threshold.", "Stand still on the ground: the number keeps jumping.")
        }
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
    Advice { cure, telltale }
}

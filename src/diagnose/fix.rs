//! The cure for each mistake, in each engine's own API.

use super::advice::advice;
use crate::math::Engine;
use crate::profile::{Profile, profile};
use crate::sim::mistake::Mistake;

/// What the game gives its blend space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Angle,
    Pair,
}

pub struct Fix {
    pub words: String,
    pub code: Option<String>,
}

pub fn fix(mistake: Mistake, engine: Engine, value: Value) -> Fix {
    let Profile { lines, stop_facing_movement, .. } = profile(engine);
    let (calculation, zero) = match value {
        Value::Angle => (lines.to_angle(), lines.zero_angle),
        Value::Pair => (lines.to_pair(), lines.zero_pair),
    };
    let code = match mistake {
        Mistake::IdleZero | Mistake::VelocitySource => None,
        Mistake::OrientToMovement => Some(stop_facing_movement.map_or(calculation, str::to_owned)),
        Mistake::IdleJitter | Mistake::VerticalVelocity => Some(lines.gated(&calculation, zero)),
        Mistake::Unwrapped if value == Value::Angle => Some(lines.wrap.to_owned()),
        Mistake::Radians if value == Value::Angle => Some(lines.convert.to_owned()),
        Mistake::Seam => Some(lines.smooth.to_owned()),
        _ => Some(calculation),
    };
    Fix { words: words(mistake, engine, value), code }
}

fn words(mistake: Mistake, engine: Engine, value: Value) -> String {
    let words = match (mistake, value) {
        (Mistake::LocalVelocity, _) => "Start from the world velocity, and take the rotation off once:",
        (Mistake::WorldVelocity, _) => "Measure the velocity from the character's own yaw:",
        (Mistake::SignFlipped, Value::Angle) if engine.right_sign() < 0.0 => {
            "In this engine right is negative. Mirror the samples, or use:"
        }
        (Mistake::SignFlipped, _) => "Right should be positive. Mirror the samples, or use:",
        (Mistake::MeshOffset, _) => "Use the rotation of the character itself, not of its mesh:",
        (Mistake::ControlRotation, _) => "Use the body's yaw, not the camera's:",
        (Mistake::PitchLeftIn, _) => "Keep only the yaw of the rotation:",
        (Mistake::VerticalVelocity, _) => "Drop the vertical part, and give 0 when there is no ground speed:",
        (Mistake::IdleJitter, _) => "Give 0 below a small ground speed:",
        (Mistake::Unsigned, _) => "Use a calculation that keeps the side:",
        (Mistake::Unwrapped, _) => "Wrap the result to a half turn either way:",
        (Mistake::Radians, _) if engine.uses_radians() => {
            "This engine works in radians. Convert only if the blend space's axis is in degrees:"
        }
        (Mistake::Radians, _) => "Atan2 gives radians, so convert them to degrees:",
        (Mistake::OrientToMovement, _) if engine == Engine::Unreal => {
            "Turn Orient Rotation to Movement off, and face the aim:"
        }
        (Mistake::OrientToMovement, _) => {
            "Stop turning the body toward its velocity, and measure from where it faces:"
        }
        (Mistake::Atan2Swapped, _) => "Put the sideways and forward parts in this order:",
        (Mistake::QuaternionPart, _) => "Read the yaw as an angle, not from the quaternion:",
        (Mistake::WrongWayRotation, _) => "Take the yaw away from the velocity, instead of adding it:",
        (Mistake::Seam, _) if engine == Engine::Unreal => "Smooth in the Blend Space with Wrap Input on, or:",
        (Mistake::Seam, _) => {
            "Smooth the angle the short way round, and put the same clip at both ends of the axis:"
        }
        (Mistake::IdleZero | Mistake::VelocitySource, _) => advice(mistake).cure,
    };
    words.to_owned()
}

#[cfg(test)]
mod tests {
    use super::{Engine, Mistake, Value, fix};
    use crate::named::Named as _;

    #[test]
    fn every_cause_has_code_that_fits_the_panel_in_every_engine() {
        let causes = Mistake::ALL
            .iter()
            .filter(|mistake| !matches!(mistake, Mistake::IdleZero | Mistake::VelocitySource));
        for &mistake in causes {
            for (&engine, value) in
                Engine::ALL.iter().flat_map(|engine| [(engine, Value::Angle), (engine, Value::Pair)])
            {
                let code = fix(mistake, engine, value).code.unwrap();
                assert!(code.lines().all(|line| line.len() <= 44) && code.lines().count() <= 10, "{code}");
            }
        }
    }
}

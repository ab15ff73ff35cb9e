//! The lines of code that a lesson offers to choose between, in the picked engine's language.

use super::wording::worded;
use crate::math::Engine;
use crate::sim::character::StickSpace;
use crate::sim::mistake::Mistake;
use crate::sim::rotation::TurnBug;

/// The line of code behind a piece of direction arithmetic. `None` is the right one.
pub fn direction_code(bug: Option<Mistake>, engine: Engine) -> String {
    let line = match bug {
        Some(Mistake::LocalVelocity) => "{signed-angle {if-unreal rotation; forward}; local_velocity}",
        Some(Mistake::WorldVelocity) => "{signed-angle {unrotated}; velocity}",
        Some(Mistake::SignFlipped) => "-{signed-angle {if-unreal rotation; forward}; velocity}",
        Some(Mistake::Unsigned) => "{unsigned-angle}",
        Some(Mistake::Unwrapped) => "velocity_yaw - body_yaw",
        Some(Mistake::Radians) => {
            "{if-radians {to-radians {signed-angle forward; velocity}}; {atan2 {side +}_dot; forward_dot}}"
        }
        Some(Mistake::Atan2Swapped) => "{as-angle {atan2 forward_dot; {side +}_dot}}",
        Some(Mistake::QuaternionPart) => "{short-way quaternion.{up}; velocity_yaw}",
        Some(Mistake::WrongWayRotation) => "yaw_of({rotated facing; velocity})",
        _ => "{signed-angle {if-unreal rotation; forward}; velocity}",
    };
    worded(line, engine)
}

/// The line of code behind a way of turning, and that line fixed.
pub fn turn_code(bug: TurnBug, engine: Engine) -> [String; 2] {
    let lines = match bug {
        TurnBug::LongWay => ["yaw += (goal - yaw) * share", "yaw += {short-way yaw; goal} * share"],
        TurnBug::Overshoot => ["yaw += {signum error} * step", "yaw += {clamp error; -step; step}"],
        TurnBug::PerFrame => ["yaw += error * speed / 60", "yaw += error * (1 - {exp -speed * {dt}})"],
        TurnBug::Tilt => ["turn_toward(target - position)", "turn_toward(flat(target - position))"],
        TurnBug::ZeroDistance => ["goal = yaw_of(offset)", "{when distance > 0.0; goal = yaw_of(offset)}"],
        TurnBug::BehindStall => {
            ["ahead = unit(lerp(ahead, to, share))", "yaw += {short-way yaw; goal} * share"]
        }
        TurnBug::RelativeAsAbsolute => {
            ["yaw = {short-way yaw; goal}", "yaw += {short-way yaw; goal} * share"]
        }
        TurnBug::ClampBeforeWrap => {
            ["goal = {clamp aim - hull; low; high}", "goal = {clamp {short-way hull; aim}; low; high}"]
        }
        TurnBug::ThroughTheLimit => ["gun += {short-way gun; goal} * share", "gun += (goal - gun) * share"],
    };
    lines.map(|line| worded(line, engine))
}

/// The line of code that turns the stick into a movement.
pub fn stick_code(space: StickSpace, engine: Engine) -> String {
    let line = match space {
        StickSpace::World => "input = stick",
        StickSpace::Camera => "input = {rotated camera_yaw; stick}",
        StickSpace::InverseCamera => "input = {rotated {inverse camera_yaw}; stick}",
    };
    worded(line, engine)
}

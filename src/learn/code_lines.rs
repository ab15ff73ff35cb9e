//! The lines of code that a lesson offers to choose between.

use crate::sim::mistake::Mistake;
use crate::sim::rotation::TurnBug;

/// The line of code behind a piece of direction arithmetic. `None` is the right one.
pub fn direction_code(bug: Option<Mistake>) -> &'static str {
    match bug {
        Some(Mistake::LocalVelocity) => "CalculateDirection(local_velocity, rotation)",
        Some(Mistake::WorldVelocity) => "CalculateDirection(velocity, no_rotation)",
        Some(Mistake::SignFlipped) => "-CalculateDirection(velocity, rotation)",
        Some(Mistake::Unsigned) => "degrees(acos(dot(forward, direction)))",
        Some(Mistake::Unwrapped) => "velocity_yaw - actor_yaw",
        Some(Mistake::Radians) => "atan2(right_dot, forward_dot)",
        Some(Mistake::Atan2Swapped) => "degrees(atan2(forward_dot, right_dot))",
        Some(Mistake::QuaternionPart) => "wrap(velocity_yaw - quaternion.z)",
        Some(Mistake::WrongWayRotation) => "yaw_of(rotation * velocity)",
        _ => "CalculateDirection(velocity, rotation)",
    }
}

/// The line of code behind a way of turning, and that line fixed.
pub fn turn_code(bug: TurnBug) -> [&'static str; 2] {
    match bug {
        TurnBug::LongWay => ["yaw += (goal - yaw) * share", "yaw += wrap(goal - yaw) * share"],
        TurnBug::Overshoot => ["yaw += sign(error) * step", "yaw += clamp(error, -step, step)"],
        TurnBug::PerFrame => ["yaw += error * speed / 60", "yaw += error * (1 - exp(-speed * dt))"],
        TurnBug::Tilt => ["turn_toward(dx, dy, dz)", "turn_toward(dx, dy, 0)"],
        TurnBug::ZeroDistance => ["goal = atan2(dy, dx)", "if dx or dy: goal = atan2(dy, dx)"],
        TurnBug::BehindStall => ["ahead = unit(lerp(ahead, to, share))", "yaw += angle(ahead, to) * share"],
        TurnBug::RelativeAsAbsolute => ["yaw = angle(ahead, to)", "yaw += angle(ahead, to) * share"],
        TurnBug::ClampBeforeWrap => ["goal = clamp(aim - hull)", "goal = clamp(wrap(aim - hull))"],
        TurnBug::ThroughTheLimit => ["gun += wrap(goal - gun) * share", "gun += (goal - gun) * share"],
    }
}

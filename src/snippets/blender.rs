use super::settings::Settings;
use crate::math::TurnLaw;

pub fn direction(settings: &Settings) -> String {
    let Settings { idle, offset, .. } = settings;
    let base = if settings.from_aim { "aim" } else { "obj" };
    let (parameter, at_idle) = if settings.holds { (", last", "last") } else { ("", "0.0") };
    format!(
        r#"from math import atan2, remainder, tau

def direction({base}, velocity{parameter}):
    """Radians; right is negative. The object faces its local -Y."""
    if velocity.xy.length <= {idle}:
        return {at_idle}
    yaw = {base}.rotation_euler.z{offset}
    return remainder(atan2(velocity.x, -velocity.y) - yaw, tau)"#
    )
}

pub fn turning(settings: &Settings) -> String {
    let turn = match settings.law {
        None => "obj.rotation_euler.z += error",
        Some(TurnLaw::Exponential) => "obj.rotation_euler.z += error * (1 - math.exp(-SPEED * dt))",
        Some(TurnLaw::Node) => "obj.rotation_euler.z += error * min(1, SPEED * dt * 60)",
        Some(TurnLaw::Linear) => "obj.rotation_euler.z += error * min(1, SPEED * dt)",
        Some(TurnLaw::Rate) => "obj.rotation_euler.z += max(-SPEED * dt, min(SPEED * dt, error))",
        Some(TurnLaw::Spring) => {
            r#"spin, decay = obj.get("spin", 0.0), math.exp(-2 * SPEED * dt)
    push = (spin - 2 * SPEED * error) * dt
    obj["spin"] = (spin - 2 * SPEED * push) * decay
    obj.rotation_euler.z += error + (push - error) * decay"#
        }
    };
    let constant = settings.if_smooth(format!("SPEED = {}\n\n", settings.speed));
    let dt = if settings.law.is_some() { ", dt" } else { "" };
    format!(
        r#"import math

{constant}def face(obj, target{dt}):
    """Turns the object's local -Y toward a point, about Z only."""
    to = target - obj.location
    if to.xy.length < 1e-4:
        return
    goal = math.atan2(to.x, -to.y)
    error = math.remainder(goal - obj.rotation_euler.z, math.tau)
    {turn}"#
    )
}

//! Written to parse in both Godot 3 and Godot 4.

use super::settings::Settings;
use crate::math::TurnLaw;

pub fn direction(settings: &Settings) -> String {
    let Settings { idle, offset, .. } = settings;
    let (parameter, yaw) =
        if settings.from_aim { (", aim_yaw: float", "aim_yaw") } else { ("", "rotation.y") };
    let yaw = if offset.is_empty() { yaw.to_owned() } else { format!("({yaw}{offset})") };
    let at_idle = if settings.holds { "" } else { "\n\telse:\n\t\tdirection = 0.0" };
    format!(
        "var direction := 0.0  # radians; right is negative

func update_direction(world_velocity: Vector3{parameter}) -> void:
\tvar local := world_velocity.rotated(Vector3.UP, -{yaw})
\tif Vector2(local.x, local.z).length() > {idle}:
\t\tdirection = atan2(-local.x, -local.z){at_idle}"
    )
}

pub fn turning(settings: &Settings) -> String {
    let turn = match settings.law {
        None => "rotate_y(error)",
        Some(TurnLaw::Exponential) => "rotate_y(error * (1.0 - exp(-SPEED * delta)))",
        Some(TurnLaw::Node) => "rotate_y(error * min(1.0, SPEED * delta * 60.0))",
        Some(TurnLaw::Linear) => "rotate_y(error * min(1.0, SPEED * delta))",
        Some(TurnLaw::Rate) => "rotate_y(clamp(error, -SPEED * delta, SPEED * delta))",
        Some(TurnLaw::Spring) => {
            "var decay := exp(-2.0 * SPEED * delta)
\tvar push := (spin - 2.0 * SPEED * error) * delta
\tspin = (spin - 2.0 * SPEED * push) * decay
\trotate_y(error + (push - error) * decay)"
        }
    };
    let members = settings.if_smooth(format!(
        "const SPEED := {}\n{}\n",
        settings.speed,
        settings.if_spring("var spin := 0.0\n")
    ));
    let delta = if settings.law.is_some() { ", delta: float" } else { "" };
    format!(
        "{members}func face(target: Vector3{delta}) -> void:
\tvar to := target - global_transform.origin
\tif Vector2(to.x, to.z).length() < 0.0001:
\t\treturn
\tvar error := wrapf(atan2(-to.x, -to.z) - rotation.y, -PI, PI)
\t{turn}"
    )
}

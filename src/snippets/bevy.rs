use super::settings::Settings;
use crate::math::TurnLaw;

pub fn direction(settings: &Settings) -> String {
    let Settings { idle, offset, .. } = settings;
    let base = if settings.from_aim { "aim" } else { "rotation" };
    let (parameter, at_idle) = if settings.holds { (", last: f32", "last") } else { ("", "0.0") };
    format!(
        "/// Radians; right is negative.
fn direction(velocity: Vec3, {base}: Quat{parameter}) -> f32 {{
    if velocity.xz().length() <= {idle} {{
        return {at_idle};
    }}
    let yaw = {base}.to_euler(EulerRot::YXZ).0{offset};
    let local = Quat::from_rotation_y(-yaw) * velocity;
    (-local.x).atan2(-local.z)
}}"
    )
}

pub fn turning(settings: &Settings) -> String {
    let turn = match settings.law {
        None => "*rotation = goal;",
        Some(TurnLaw::Exponential) => "rotation.smooth_nudge(&goal, SPEED, dt);",
        Some(TurnLaw::Node) => "*rotation = rotation.slerp(goal, (SPEED * dt * 60.0).min(1.0));",
        Some(TurnLaw::Linear) => "*rotation = rotation.slerp(goal, (SPEED * dt).min(1.0));",
        Some(TurnLaw::Rate) => "*rotation = rotation.rotate_towards(goal, SPEED * dt);",
        Some(TurnLaw::Spring) => {
            "let error = (rotation.inverse() * goal).to_euler(EulerRot::YXZ).0;
    let decay = (-2.0 * SPEED * dt).exp();
    let push = (*spin - 2.0 * SPEED * error) * dt;
    *spin = (*spin - 2.0 * SPEED * push) * decay;
    *rotation *= Quat::from_rotation_y(error + (push - error) * decay);"
        }
    };
    let constant = settings.if_smooth(format!("const SPEED: f32 = {};\n\n", settings.speed));
    let parameters = settings.if_smooth(format!(", dt: f32{}", settings.if_spring(", spin: &mut f32")));
    format!(
        "{constant}/// Call it with `&mut transform.rotation` and `target - transform.translation`.
fn face(rotation: &mut Quat, to_target: Vec3{parameters}) {{
    if to_target.xz().length() < 1e-4 {{
        return;
    }}
    let goal = Quat::from_rotation_y((-to_target.x).atan2(-to_target.z));
    {turn}
}}"
    )
}

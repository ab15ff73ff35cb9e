//! GDScript for 3D and 2D, written to parse in both Godot 3 and Godot 4.
//! Godot 4 refuses `:=` before `min` and `clamp`, whose type it does not know.

use super::settings::{Limits, Settings, paragraph};
use crate::math::TurnLaw;

/// Godot's editor indents with tabs, and refuses a script that mixes them with spaces.
fn with_tabs(code: &str) -> String {
    code.replace("    ", "\t")
}

pub fn direction(settings: &Settings) -> String {
    let Settings { idle, offset, pair, .. } = settings;
    let ([x, y], scaled, is_2d) = (pair.inputs, &pair.scaled, settings.engine.is_2d());
    let (aim, yaw) = match (settings.from_aim, is_2d) {
        (true, _) => (",\n        aim_yaw: float", "var yaw := aim_yaw"),
        (false, true) => ("", "var yaw := global_rotation"),
        (false, false) => ("", "var back := global_transform.basis.z\n    var yaw := atan2(back.x, back.z)"),
    };
    let (sign, vector, local, angle) = if is_2d {
        let local = "var local := world_velocity.rotated(-yaw)
    var right := local.y
    var forward := local.x";
        ("positive", "Vector2", local, "atan2(right, forward)")
    } else {
        let local = "var local := world_velocity.rotated(
        Vector3.UP, -yaw)
    var right := local.x
    var forward := -local.z";
        ("negative", "Vector3", local, "atan2(-right, forward)")
    };
    let at_idle = if settings.holds { "" } else { "\n    else:\n        direction = 0.0" };
    let unrotated = if is_2d {
        "\n    # A body that never rotates sets\n    # world_velocity here, not the pair."
    } else {
        ""
    };
    with_tabs(&format!(
        r#"# Radians; right is {sign}.
var direction := 0.0

func update_direction(world_velocity: {vector}{aim}):
    {yaw}{offset}
    {local}
    if Vector2(right, forward).length() > {idle}:
        direction = {angle}{at_idle}

    # Move is the name of your BlendSpace2D.{unrotated}
    var pair := Vector2({x}, {y}){scaled}
    $AnimationTree.set(
        "parameters/Move/blend_position", pair)"#
    ))
}

pub fn turning(settings: &Settings) -> String {
    let speed = settings.if_smooth(format!("const TURN_SPEED := {}\n", settings.speed));
    let art = settings.art_lines("#", |offset| format!("const ART_OFFSET := {offset}"));
    let limits = settings.arc.as_ref().map_or_else(String::new, |Limits { min, max, start }| {
        format!(
            "# For a gun whose parent is the hull.
# Radians from the hull's forward.
const ARC_MIN := {min}
const ARC_MAX := {max}
var gun_angle := {start}
"
        )
    });
    let members = paragraph(format!("{speed}{art}{limits}{}", settings.if_spring("var spin := 0.0\n")));
    let (vector, origin, flat) = if settings.engine.is_2d() {
        ("Vector2", "global_position", "to")
    } else {
        ("Vector3", "global_transform.origin", "Vector2(to.x, to.z)")
    };
    let delta = settings.if_smooth(", delta: float");
    let turn = if settings.arc.is_some() { gun(settings) } else { body(settings) };
    with_tabs(&format!(
        "{members}func face(point: {vector}{delta}):
    var to := point - {origin}
    if {flat}.length() < 0.0001:
        return
    {turn}"
    ))
}

/// Turns in the world's frame, so that a turned parent makes no difference.
fn body(settings: &Settings) -> String {
    let art = settings.if_art("\n    goal += ART_OFFSET");
    let wrapped = "var error := wrapf(goal - yaw, -PI, PI)";
    let turn = match settings.law {
        None => "yaw = goal".to_owned(),
        Some(TurnLaw::Rate) => format!(
            "# From Godot 4.2, rotate_toward does this.
    {wrapped}
    var most := TURN_SPEED * delta
    yaw += clamp(error, -most, most)"
        ),
        Some(TurnLaw::Spring) => {
            format!("{wrapped}\n    {SPRING}\n    yaw += error + (push - error) * decay")
        }
        Some(law) => format!("{}\n    yaw = lerp_angle(yaw, goal, weight)", weight(law)),
    };
    if settings.engine.is_2d() {
        format!(
            "var goal := to.angle(){art}
    var yaw := global_rotation
    {turn}
    global_rotation = yaw"
        )
    } else {
        format!(
            "var goal := atan2(-to.x, -to.z){art}
    var back := global_transform.basis.z
    var before := atan2(back.x, back.z)
    var yaw := before
    {turn}
    global_rotate(Vector3.UP, yaw - before)"
        )
    }
}

fn gun(settings: &Settings) -> String {
    let (bearing, rotation) = if settings.engine.is_2d() {
        ("var hull: float = get_parent().global_rotation\n    var goal := to.angle() - hull", "rotation")
    } else {
        let bearing = "var back: Vector3 = (
        get_parent().global_transform.basis.z)
    var hull := atan2(back.x, back.z)
    var goal := atan2(-to.x, -to.z) - hull";
        (bearing, "rotation.y")
    };
    let turn = match settings.law {
        None => "gun_angle = goal".to_owned(),
        Some(TurnLaw::Rate) => {
            "gun_angle = move_toward(\n        gun_angle, goal, TURN_SPEED * delta)".to_owned()
        }
        Some(TurnLaw::Spring) => format!(
            "var error := goal - gun_angle
    {SPRING}
    gun_angle += error + (push - error) * decay
    if gun_angle < ARC_MIN or gun_angle > ARC_MAX:
        gun_angle = clamp(
            gun_angle, ARC_MIN, ARC_MAX)
        spin = 0.0"
        ),
        Some(law) => format!("{}\n    gun_angle = lerp(gun_angle, goal, weight)", weight(law)),
    };
    let unwrapped = settings.if_smooth("# No wrap: it must stay inside the arc.\n    ");
    let art = settings.if_art(" + ART_OFFSET");
    format!(
        "{bearing}
    # Wrapped about the arc's middle, the
    # goal is clamped to the nearer limit.
    var mid := (ARC_MIN + ARC_MAX) / 2.0
    goal = wrapf(goal, mid - PI, mid + PI)
    goal = clamp(goal, ARC_MIN, ARC_MAX)
    {unwrapped}{turn}
    {rotation} = gun_angle{art}"
    )
}

const SPRING: &str = "var omega := 2.0 * TURN_SPEED
    var decay := exp(-omega * delta)
    var push := (spin - omega * error) * delta
    spin = (spin - omega * push) * decay";

/// For the laws that turn a share of the error.
fn weight(law: TurnLaw) -> &'static str {
    match law {
        TurnLaw::Node => "var weight: float = min(\n        1.0, TURN_SPEED * delta * 60.0)",
        TurnLaw::Linear => "var weight: float = min(\n        1.0, TURN_SPEED * delta)",
        _ => "var weight := 1.0 - exp(-TURN_SPEED * delta)",
    }
}

//! Godot's own functions, of versions 3 and 4. Angles are radians.

use std::f64::consts::{PI, TAU};

use glam::{DQuat, DVec2, DVec3};

use super::call::Builtin::{Component, Constant, Input, Property, Pure, Reads, Turns};
use super::call::{Call, Table};
use super::common::{about, angle_between, floored_remainder, signed_angle, to_global, to_local, z_along};
use crate::diagnose::code::meaning::Meaning;
use crate::diagnose::code::value::Value::{self, Number, Rotation, Transform, Vector2, Vector3};
use crate::diagnose::code::value::{from_euler, mark, to_euler};

pub const TABLE: Table = &[
    ("x", Component(0)),
    ("y", Component(1)),
    ("z", Component(2)),
    ("Vector3.ZERO", Constant(Vector3(DVec3::ZERO))),
    ("Vector3.RIGHT Vector3.MODEL_LEFT", Constant(Vector3(DVec3::X))),
    ("Vector3.LEFT Vector3.MODEL_RIGHT", Constant(Vector3(DVec3::NEG_X))),
    ("Vector3.UP", Constant(Vector3(DVec3::Y))),
    ("Vector3.DOWN", Constant(Vector3(DVec3::NEG_Y))),
    ("Vector3.BACK Vector3.MODEL_FRONT", Constant(Vector3(DVec3::Z))),
    ("Vector3.FORWARD Vector3.MODEL_REAR", Constant(Vector3(DVec3::NEG_Z))),
    ("Vector2.ZERO", Constant(Vector2(DVec2::ZERO))),
    ("Vector2.RIGHT", Constant(Vector2(DVec2::X))),
    ("Vector2.LEFT", Constant(Vector2(DVec2::NEG_X))),
    ("Vector2.DOWN", Constant(Vector2(DVec2::Y))),
    ("Vector2.UP", Constant(Vector2(DVec2::NEG_Y))),
    (
        "wrapf wrap",
        Pure(|call| {
            let least = call.number(1)?;
            Some(Number(least + floored_remainder(call.number(0)? - least, call.number(2)? - least)))
        }),
    ),
    (
        "angle_difference",
        Pure(|call| {
            Some(call.angle(call.map_numbers(|from, to| floored_remainder(to - from + PI, TAU) - PI)?))
        }),
    ),
    ("angle", Pure(|call| Some(call.engine_angle(flat(call, 0)?.to_angle())))),
    ("angle_to", Pure(angle_to)),
    ("signed_angle_to", Pure(|call| signed_angle(call).filter(|_| call.count() == 3))),
    ("angle_to_point", Pure(angle_to_point)),
    ("direction_to", Pure(|call| call.like(0, (call.vector(1)? - call.vector(0)?).normalize_or_zero()))),
    ("Vector2.from_angle", Pure(|call| Some(Vector2(DVec2::from_angle(call.number(0)?))))),
    ("orthogonal tangent", Pure(|call| Some(Vector2(-flat(call, 0)?.perp())))),
    ("rotated", Pure(rotated)),
    ("Basis Quat Quaternion", Pure(basis)),
    ("Basis.from_euler Quaternion.from_euler", Pure(|call| Some(Rotation(from_euler(call.vector(0)?))))),
    ("get_rotation_quaternion get_rotation_quat", Pure(|call| Some(Rotation(call.rotation(0)?)))),
    ("get_euler", Pure(|call| angles(call, 1.0))),
    ("Basis.looking_at", Pure(|call| Some(Rotation(looking(call, 0, DVec3::ZERO)?)))),
    ("looking_at", Pure(|call| Some(Transform(looking(call, 1, call.origin(0)?)?, call.origin(0)?)))),
    (
        "position global_position origin translation global_translation get_position get_global_position",
        Reads(|call| Some(call.inputs.vector(call.origin(0)?))),
    ),
    ("to_local", Reads(to_local)),
    ("to_global", Reads(to_global)),
    ("get_angle_to", Reads(|call| Some(call.engine_angle(to_local(call)?.vector()?.truncate().to_angle())))),
    (
        "transform global_transform get_transform get_global_transform",
        // Of a target, only the origin is known.
        Property(|call| Some(Transform(call.rotation(0).unwrap_or(DQuat::NAN), call.origin(0)?)), set_basis),
    ),
    ("basis global_basis quaternion", Property(|call| Some(Rotation(call.rotation(0)?)), set_basis)),
    (
        "rotation global_rotation get_rotation get_global_rotation",
        Property(|call| angles(call, 1.0), |call| set_angles(call, 1.0)),
    ),
    (
        "rotation_degrees global_rotation_degrees",
        Property(|call| angles(call, 180.0 / PI), |call| set_angles(call, 180.0 / PI)),
    ),
    ("set_rotation set_global_rotation", Turns(|call| set_angles(call, 1.0))),
    ("look_at", Turns(|call| Some(Rotation(looking(call, 1, call.origin(0)?)?)))),
    ("rotate global_rotate", Turns(|call| Some(Rotation(turn(call)? * call.rotation(0)?)))),
    ("rotate_object_local", Turns(|call| Some(Rotation(call.rotation(0)? * turn(call)?)))),
    ("rotate_y", Turns(|call| Some(Rotation(DQuat::from_rotation_y(call.number(1)?) * call.rotation(0)?)))),
    ("get_global_mouse_position", Input(Meaning::TargetPosition)),
    ("get_velocity get_real_velocity get_linear_velocity", Input(Meaning::Velocity)),
    ("get_process_delta_time get_physics_process_delta_time", Input(Meaning::FrameTime)),
];

fn flat(call: &Call, index: usize) -> Option<DVec2> {
    if let Vector2(vector) = call.value(index)? { Some(vector) } else { None }
}

/// Signed in 2D, and never negative in 3D.
fn angle_to(call: &Call) -> Option<Value> {
    match flat(call, 0) {
        Some(_) => signed_angle(call),
        None => Some(call.engine_angle(angle_between(call.vector(0)?, call.vector(1)?))),
    }
}

fn angle_to_point(call: &Call) -> Option<Value> {
    call.mark(mark::VERSION);
    let (from, to) = (flat(call, 0)?, flat(call, 1)?);
    Some(call.engine_angle(if call.inputs.dialect.is_godot_3 { from - to } else { to - from }.to_angle()))
}

/// From the arguments after the object: an angle in 2D, or an axis and an angle.
fn turn(call: &Call) -> Option<DQuat> {
    call.number(1).map(DQuat::from_rotation_z).or_else(|| about(call.vector(1)?, call.number(2)?))
}

fn rotated(call: &Call) -> Option<Value> {
    match call.value(0)? {
        Rotation(rotation) => Some(Rotation(turn(call)? * rotation)),
        value => Some(value.like(turn(call)? * value.vector()?)),
    }
}

fn basis(call: &Call) -> Option<Value> {
    Some(Rotation(match call.count() {
        0 => DQuat::IDENTITY,
        1 => call.rotation(0).or_else(|| call.vector(0).map(from_euler))?,
        2 => about(call.vector(0)?, call.number(1)?)?,
        _ => return None,
    }))
}

/// Looks from `origin` at the argument at `index`: along +X in 2D, and along −Z unless the model's front is asked for.
fn looking(call: &Call, index: usize, origin: DVec3) -> Option<DQuat> {
    let offset = call.vector(index)? - origin;
    if call.engine().is_2d() {
        return Some(DQuat::from_rotation_z(offset.truncate().to_angle()));
    }
    let uses_model_front = call.number(index + 2).is_some_and(|flag| flag != 0.0);
    Some(z_along(if uses_model_front { offset } else { -offset }, call.vector_or(index + 1, DVec3::Y)?))
}

fn set_basis(call: &Call) -> Option<Value> {
    call.rotation(1).map(Rotation)
}

fn angles(call: &Call, per_radian: f64) -> Option<Value> {
    let angles = to_euler(call.rotation(0)?) * per_radian;
    Some(call.angle(if call.engine().is_2d() { Number(angles.z) } else { Vector3(angles) }))
}

fn set_angles(call: &Call, per_radian: f64) -> Option<Value> {
    let angles = if call.engine().is_2d() { DVec3::Z * call.number(1)? } else { call.vector(1)? };
    Some(Rotation(from_euler(angles / per_radian)))
}

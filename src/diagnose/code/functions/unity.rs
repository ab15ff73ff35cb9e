//! Unity's own functions. Angles are degrees, except in trigonometry.

use std::f64::consts::PI;

use glam::{DQuat, DVec2, DVec3, dvec3};

use super::call::Builtin::{Component, Constant, Input, Property, Pure, Reads, Turns};
use super::call::{Call, Table};
use super::common::{about, angle_between, signed_angle, z_along};
use super::operators::multiply;
use crate::diagnose::code::meaning::Meaning;
use crate::diagnose::code::value::Value::{self, Number, Rotation, Vector2, Vector3};
use crate::diagnose::code::value::{from_euler, to_euler};

const PIXELS_PER_UNIT: f64 = 100.0;
const SCREEN_CENTRE: DVec3 = dvec3(960.0, 540.0, 0.0);

pub const TABLE: Table = &[
    ("x", Component(0)),
    ("y", Component(1)),
    ("z", Component(2)),
    ("w", Component(3)),
    ("Mathf.Rad2Deg", Constant(Number(180.0 / PI))),
    ("Mathf.Deg2Rad", Constant(Number(PI / 180.0))),
    ("Mathf.Epsilon", Constant(Number(1e-30))),
    ("Vector3.zero", Constant(Vector3(DVec3::ZERO))),
    ("Vector3.right", Constant(Vector3(DVec3::X))),
    ("Vector3.left", Constant(Vector3(DVec3::NEG_X))),
    ("Vector3.up", Constant(Vector3(DVec3::Y))),
    ("Vector3.down", Constant(Vector3(DVec3::NEG_Y))),
    ("Vector3.forward", Constant(Vector3(DVec3::Z))),
    ("Vector3.back", Constant(Vector3(DVec3::NEG_Z))),
    ("Vector2.zero", Constant(Vector2(DVec2::ZERO))),
    ("Vector2.right", Constant(Vector2(DVec2::X))),
    ("Vector2.left", Constant(Vector2(DVec2::NEG_X))),
    ("Vector2.up", Constant(Vector2(DVec2::Y))),
    ("Vector2.down", Constant(Vector2(DVec2::NEG_Y))),
    ("Quaternion.identity", Constant(Rotation(DQuat::IDENTITY))),
    ("Mathf.Sign", Pure(|call| call.map_number(|number| if number < 0.0 { -1.0 } else { 1.0 }))),
    ("Clamp01", Pure(|call| call.map_number(|number| number.clamp(0.0, 1.0)))),
    ("Approximately", Pure(|call| Some(Value::truth((call.number(0)? - call.number(1)?).abs() < 1e-6)))),
    ("Vector3.Scale Vector2.Scale math.mul", Pure(multiply)),
    (
        "Vector3.Angle Vector2.Angle",
        Pure(|call| Some(call.engine_angle(angle_between(call.vector(0)?, call.vector(1)?)))),
    ),
    ("SignedAngle", Pure(signed_angle)),
    ("Quaternion.Euler", Pure(|call| Some(Rotation(euler(call, 0)?)))),
    ("AngleAxis", Pure(|call| Some(Rotation(about(call.vector(1)?, call.number(0)?.to_radians())?)))),
    (
        "Quaternion.LookRotation",
        Pure(|call| Some(Rotation(z_along(call.vector(0)?, call.vector_or(1, DVec3::Y)?)))),
    ),
    ("FromToRotation", Pure(|call| from_to(call.vector(0)?, call.vector(1)?))),
    ("transform gameObject", Reads(|call| Some(call.arguments.first()?.value))),
    ("position localPosition", Reads(|call| Some(call.inputs.vector(call.origin(0)?)))),
    ("worldToLocalMatrix", Reads(|call| Some(Rotation(call.rotation(0)?.inverse())))),
    ("localToWorldMatrix", Reads(|call| Some(Rotation(call.rotation(0)?)))),
    ("rotation localRotation", Property(|call| Some(Rotation(call.rotation(0)?)), set_rotation)),
    ("eulerAngles localEulerAngles", Property(euler_angles, |call| Some(Rotation(euler(call, 1)?)))),
    ("right", Property(|call| axis(call, DVec3::X), |call| from_to(DVec3::X, call.vector(1)?))),
    ("up", Property(|call| axis(call, DVec3::Y), |call| from_to(DVec3::Y, call.vector(1)?))),
    (
        "forward",
        Property(|call| axis(call, DVec3::Z), |call| Some(Rotation(z_along(call.vector(1)?, DVec3::Y)))),
    ),
    ("MoveRotation SetRotation", Turns(set_rotation)),
    (
        "LookAt",
        Turns(|call| {
            Some(Rotation(z_along(call.vector(1)? - call.origin(0)?, call.vector_or(2, DVec3::Y)?)))
        }),
    ),
    ("Rotate", Turns(rotate)),
    ("ScreenToWorldPoint", Input(Meaning::TargetPosition)),
    ("Input.mousePosition", Pure(|call| on_screen(call, call.input(Meaning::TargetPosition)?.vector()?))),
    ("WorldToScreenPoint", Pure(|call| on_screen(call, call.vector(1)?))),
];

fn euler(call: &Call, index: usize) -> Option<DQuat> {
    Some(from_euler(call.triple(index)?.map(f64::to_radians)))
}

fn euler_angles(call: &Call) -> Option<Value> {
    // Rounded, or noise just below 0 would read as 360.
    let degrees = |radians: f64| ((radians.to_degrees() * 1e9).round() / 1e9).rem_euclid(360.0);
    Some(call.angle(Vector3(to_euler(call.rotation(0)?).map(degrees))))
}

fn axis(call: &Call, local: DVec3) -> Option<Value> {
    Some(Vector3(call.rotation(0)? * local))
}

fn from_to(from: DVec3, to: DVec3) -> Option<Value> {
    Some(Rotation(DQuat::from_rotation_arc(from.try_normalize()?, to.try_normalize()?)))
}

fn set_rotation(call: &Call) -> Option<Value> {
    let flat = || call.number(1).filter(|_| call.engine().is_2d());
    Some(Rotation(call.rotation(1).or_else(|| Some(DQuat::from_rotation_z(flat()?.to_radians())))?))
}

fn rotate(call: &Call) -> Option<Value> {
    let turn = match (call.vector(1), call.number(2)) {
        (Some(axis), Some(degrees)) => about(axis, degrees.to_radians())?,
        _ => euler(call, 1)?,
    };
    Some(Rotation(call.rotation(0)? * turn))
}

/// Only in 2D is the screen known to be parallel to the ground.
fn on_screen(call: &Call, position: DVec3) -> Option<Value> {
    call.engine().is_2d().then(|| Vector3(position * PIXELS_PER_UNIT + SCREEN_CENTRE))
}

//! Arithmetic, comparisons and components.

use glam::DVec3;

use super::call::{Call, Function};
use super::common::cross;
use crate::diagnose::code::dialect::family_of;
use crate::diagnose::code::value::Value::{self, Number, Rotation, Rotator, Transform, Vector2, Vector3};
use crate::math::Engine;

/// How tightly an operator binds, and what it does. `and` and `or` are the evaluator's.
pub fn operator(symbol: &str) -> Option<(u8, Function)> {
    Some(match symbol {
        "|" => (3, |call| Some(Number(call.vector(0)?.dot(call.vector(1)?)))),
        "^" => (4, cross),
        "==" => (5, |call| Some(Value::truth(equal(call)?))),
        "!=" => (5, |call| Some(Value::truth(!equal(call)?))),
        "<" => (6, |call| Some(Value::truth(call.number(0)? < call.number(1)?))),
        "<=" => (6, |call| Some(Value::truth(call.number(0)? <= call.number(1)?))),
        ">" => (6, |call| Some(Value::truth(call.number(0)? > call.number(1)?))),
        ">=" => (6, |call| Some(Value::truth(call.number(0)? >= call.number(1)?))),
        "+" => (7, |call| each(call, |left, right| left + right)),
        "-" => (7, |call| each(call, |left, right| left - right)),
        "*" => (8, multiply),
        "/" => (8, |call| each(call, |left, right| left / right)),
        "%" => (8, |call| call.map_numbers(|left, right| left % right)),
        _ => return None,
    })
}

pub fn negate(call: &Call) -> Option<Value> {
    call.map_number(|number| -number).or_else(|| call.like(0, -call.vector(0)?))
}

pub fn not(call: &Call) -> Option<Value> {
    Some(Value::truth(!call.arguments.first()?.value.is_true()?))
}

pub fn multiply(call: &Call) -> Option<Value> {
    let is_godot = family_of(call.engine()) == Engine::Godot;
    match (call.value(0)?, call.value(1)?) {
        (Rotation(first), Rotation(second)) => Some(Rotation(first * second)),
        (Rotation(_) | Transform(..), vector @ (Vector2(_) | Vector3(_))) => {
            Some(vector.like(call.rotation(0)? * vector.vector()? + call.origin(0)?))
        }
        (vector @ (Vector2(_) | Vector3(_)), Rotation(_) | Transform(..)) if is_godot => {
            Some(vector.like(call.rotation(1)?.inverse() * (vector.vector()? - call.origin(1)?)))
        }
        _ => each(call, |left, right| left * right),
    }
}

pub fn component(call: &Call, index: usize) -> Option<Value> {
    let of = |parts: &[f64]| parts.get(index).copied().map(Number);
    let column = |rotation| Some(call.inputs.vector(rotation * *DVec3::AXES.get(index)?));
    match call.arguments.first()?.value {
        Rotator(degrees) => Some(call.angle(of(&degrees.to_array())?)),
        Transform(rotation, _) if call.engine() == Engine::Godot2d => column(rotation),
        Rotation(rotation) if call.engine() == Engine::Godot => column(rotation),
        Rotation(rotation) => of(&rotation.to_array()),
        _ => of(&call.vector(0)?.to_array()),
    }
}

pub fn lerp(call: &Call) -> Option<Value> {
    let is_clamped = matches!(call.engine(), Engine::Unity | Engine::Unity2d);
    let weight = if is_clamped { call.number(2)?.clamp(0.0, 1.0) } else { call.number(2)? };
    each(call, |from, to| from + (to - from) * weight)
}

fn equal(call: &Call) -> Option<bool> {
    match (call.arguments.first()?.value, call.arguments.get(1)?.value) {
        (Number(left), Number(right)) => Some(left == right),
        (left, right) => Some(left.vector()?.abs_diff_eq(right.vector()?, 1e-9)),
    }
}

/// Applies `function` to two numbers, or to each component.
fn each(call: &Call, function: impl Fn(f64, f64) -> f64) -> Option<Value> {
    if let (Some(left), Some(right)) = (call.number(0), call.number(1)) {
        return Some(Number(function(left, right)));
    }
    let spread = |value| match value {
        Number(number) => Some(DVec3::splat(number)),
        Rotator(degrees) => Some(degrees),
        _ => value.vector(),
    };
    let values = (call.value(0)?, call.value(1)?);
    let (left, right) = (spread(values.0)?, spread(values.1)?);
    let result = DVec3::new(function(left.x, right.x), function(left.y, right.y), function(left.z, right.z));
    Some(match values {
        (Rotator(_), _) | (_, Rotator(_)) => Rotator(result),
        (Vector3(_), _) | (_, Vector3(_)) => Vector3(result),
        _ => Vector2(result.truncate()),
    })
}

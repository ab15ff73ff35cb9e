//! The functions that do the same in every engine, under each engine's name.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use glam::{DMat3, DQuat, DVec2, DVec3, dvec2};

use super::call::Builtin::{Constant, InPlace, Lerp, Pure, Smoother};
use super::call::{Call, Table};
use crate::diagnose::code::value::Value::{self, Number, Rotation, Rotator, Transform, Vector2, Vector3};
use crate::diagnose::code::value::mark;
use crate::math::{Angle, Engine};

pub const TABLE: Table = &[
    ("true", Constant(Number(1.0))),
    ("false", Constant(Number(0.0))),
    ("PI UE_PI UE_DOUBLE_PI M_PI", Constant(Number(PI))),
    ("TAU TWO_PI UE_TWO_PI", Constant(Number(TAU))),
    ("HALF_PI UE_HALF_PI", Constant(Number(FRAC_PI_2))),
    ("float double static_cast Cast CastChecked", Pure(|call| Some(call.arguments.first()?.value))),
    ("int int32 TruncToInt", Pure(|call| call.map_number(f64::trunc))),
    ("Vector2 FVector2D FVector2f float2", Pure(vector2)),
    ("Vector3 FVector FVector3f float3", Pure(vector3)),
    ("Abs abs absf fabs", Pure(|call| call.map_number(f64::abs))),
    ("Sqrt sqrt", Pure(|call| call.map_number(f64::sqrt))),
    ("Floor floor floorf FloorToFloat FloorToInt", Pure(|call| call.map_number(f64::floor))),
    ("Round round roundf RoundToFloat RoundToInt", Pure(|call| call.map_number(f64::round))),
    (
        "Sign sign signf",
        Pure(|call| call.map_number(|number| if number == 0.0 { 0.0 } else { number.signum() })),
    ),
    ("Min min minf", Pure(|call| call.map_numbers(f64::min).filter(|_| call.count() == 2))),
    ("Max max maxf", Pure(|call| call.map_numbers(f64::max).filter(|_| call.count() == 2))),
    ("Pow pow", Pure(|call| call.map_numbers(f64::powf))),
    ("Exp exp", Pure(|call| call.map_number(f64::exp))),
    ("Fmod fmod", Pure(|call| call.map_numbers(|number, length| number % length))),
    ("Repeat fposmod", Pure(|call| call.map_numbers(floored_remainder))),
    (
        "Clamp clamp clampf",
        Pure(|call| Some(Number(call.number(0)?.max(call.number(1)?).min(call.number(2)?)))),
    ),
    ("Sin sin", Pure(|call| ratio(call, f64::sin))),
    ("Cos cos", Pure(|call| ratio(call, f64::cos))),
    ("Acos acos acosf", Pure(|call| Some(call.angle(Number(sine_or_cosine(call)?.acos()))))),
    ("Asin asin", Pure(|call| Some(call.angle(Number(sine_or_cosine(call)?.asin()))))),
    ("Atan atan", Pure(|call| Some(call.angle(call.map_number(f64::atan)?)))),
    ("Atan2 atan2 atan2f", Pure(|call| Some(call.angle(call.map_numbers(f64::atan2)?)))),
    ("RadiansToDegrees rad_to_deg rad2deg math.degrees", Pure(|call| call.map_number(f64::to_degrees))),
    ("DegreesToRadians deg_to_rad deg2rad math.radians", Pure(|call| call.map_number(f64::to_radians))),
    (
        "DeltaAngle FindDeltaAngleDegrees",
        Pure(|call| Some(call.angle(call.map_numbers(|from, to| wrapped(to - from))?))),
    ),
    ("magnitude Magnitude length Size Length VSize", Pure(|call| Some(Number(call.vector(0)?.length())))),
    (
        "sqrMagnitude length_squared lengthsq SizeSquared SquaredLength",
        Pure(|call| Some(Number(call.vector(0)?.length_squared()))),
    ),
    ("Distance distance_to Dist", Pure(|call| Some(Number(call.vector(0)?.distance(call.vector(1)?))))),
    (
        "distance_squared_to DistSquared",
        Pure(|call| Some(Number(call.vector(0)?.distance_squared(call.vector(1)?)))),
    ),
    (
        "normalized normalize normalizesafe orthonormalized GetSafeNormal GetUnsafeNormal GetNormalized Normal",
        Pure(normalized),
    ),
    ("Normalize", InPlace(normalized)),
    (
        "ClampMagnitude limit_length clamped GetClampedToMaxSize",
        Pure(|call| {
            let limit = if call.count() > 1 { call.number(1)?.abs() } else { 1.0 };
            let vector = call.vector(0)?;
            call.like(0, vector.normalize_or_zero() * vector.length().min(limit))
        }),
    ),
    ("Dot dot DotProduct Dot_VectorVector", Pure(|call| Some(Number(call.vector(0)?.dot(call.vector(1)?))))),
    ("Cross cross CrossProduct Cross_VectorVector", Pure(cross)),
    (
        "ProjectOnPlane slide VectorPlaneProject",
        Pure(|call| {
            let (vector, normal) = (call.vector(0)?, call.vector(1)?.normalize_or_zero());
            call.like(0, vector - normal * vector.dot(normal))
        }),
    ),
    ("IsNearlyZero is_zero_approx IsZero", Pure(is_nearly_zero)),
    ("Inverse inverse affine_inverse transposed GetInverse", Pure(inverse)),
    (
        "TransformDirection TransformVector TransformVectorNoScale MultiplyVector RotateVector basis_xform",
        Pure(|call| call.like(1, call.rotation(0)? * call.vector(1)?)),
    ),
    (
        "InverseTransformDirection InverseTransformVector InverseTransformVectorNoScale UnrotateVector \
         basis_xform_inv",
        Pure(|call| call.like(1, call.rotation(0)?.inverse() * call.triple(1)?)),
    ),
    ("TransformPoint TransformPosition xform", Pure(to_global)),
    ("InverseTransformPoint InverseTransformPosition InverseTransformLocation xform_inv", Pure(to_local)),
    ("Lerp lerp lerpf linear_interpolate", Lerp),
    (
        "MoveTowards SmoothDamp move_toward FInterpTo FInterpConstantTo VInterpTo Vector2DInterpTo",
        Smoother { wraps: false },
    ),
    (
        "Slerp slerp LerpAngle lerp_angle MoveTowardsAngle SmoothDampAngle RotateTowards rotate_toward \
         interpolate_with RInterpTo RInterpConstantTo QInterpTo RLerp FixedTurn",
        Smoother { wraps: true },
    ),
];

pub fn wrapped(degrees: f64) -> f64 {
    Angle::from_degrees(degrees).degrees()
}

pub fn floored_remainder(number: f64, length: f64) -> f64 {
    number - (number / length).floor() * length
}

/// Radians, from 0 to a half turn.
pub fn angle_between(from: DVec3, to: DVec3) -> f64 {
    from.cross(to).length().atan2(from.dot(to))
}

/// The whole 3D angle: the axis only picks the sign.
pub fn signed_angle(call: &Call) -> Option<Value> {
    let (from, to, axis) = (call.vector(0)?, call.vector(1)?, call.vector_or(2, DVec3::Z)?);
    let sign = if from.cross(to).dot(axis) < 0.0 { -1.0 } else { 1.0 };
    Some(call.engine_angle(sign * angle_between(from, to)))
}

/// The rotation that points +Z along `forward`, with +Y toward `up`.
pub fn z_along(forward: DVec3, up: DVec3) -> DQuat {
    let Some(z) = forward.try_normalize() else { return DQuat::IDENTITY };
    let x = up.cross(z).try_normalize().unwrap_or_else(|| z.any_orthonormal_vector());
    DQuat::from_mat3(&DMat3::from_cols(x, z.cross(x), z))
}

pub fn about(axis: DVec3, radians: f64) -> Option<DQuat> {
    Some(DQuat::from_axis_angle(axis.try_normalize()?, radians))
}

pub fn to_global(call: &Call) -> Option<Value> {
    call.like(1, call.rotation(0)? * call.vector(1)? + call.origin(0)?)
}

pub fn to_local(call: &Call) -> Option<Value> {
    call.like(1, call.rotation(0)?.inverse() * (call.vector(1)? - call.origin(0)?))
}

pub fn cross(call: &Call) -> Option<Value> {
    let product = call.vector(0)?.cross(call.vector(1)?);
    // Unity's takes any vector as a Vector3.
    let is_flat =
        matches!(call.value(0)?, Vector2(_)) && !matches!(call.engine(), Engine::Unity | Engine::Unity2d);
    Some(if is_flat { Number(product.z) } else { Vector3(product) })
}

fn vector2(call: &Call) -> Option<Value> {
    let vector = Vector2(match call.count() {
        0 => DVec2::ZERO,
        1 => call.vector(0)?.truncate(),
        _ => dvec2(call.number(0)?, call.number(1)?),
    });
    Some(if call.marks.get() & mark::ANGLE == 0 { vector } else { call.angle(vector) })
}

fn vector3(call: &Call) -> Option<Value> {
    Some(Vector3(match call.count() {
        0 => DVec3::ZERO,
        2 => match call.vector(0) {
            Some(flat) => flat.with_z(call.number(1)?),
            None => DVec3::new(call.number(0)?, call.number(1)?, 0.0),
        },
        _ => call.triple(0)?,
    }))
}

fn ratio(call: &Call, function: fn(f64) -> f64) -> Option<Value> {
    call.marks.set(call.marks.get() & !mark::ANGLE);
    call.map_number(function)
}

/// Forgives rounding, and no more: the dot product of long vectors has no angle.
fn sine_or_cosine(call: &Call) -> Option<f64> {
    let number = call.number(0)?;
    Some(if number.abs() < 1.0 + 1e-9 { number.clamp(-1.0, 1.0) } else { number })
}

fn normalized(call: &Call) -> Option<Value> {
    Some(match call.value(0)? {
        Rotator(degrees) => Rotator(degrees.map(wrapped)),
        Rotation(rotation) => Rotation(rotation.normalize()),
        transform @ Transform(..) => transform,
        value => value.like(value.vector()?.normalize_or_zero()),
    })
}

fn is_nearly_zero(call: &Call) -> Option<Value> {
    let size = call.number(0).map(f64::abs).or_else(|| Some(call.vector(0)?.abs().max_element()))?;
    Some(Value::truth(size <= 1e-4))
}

fn inverse(call: &Call) -> Option<Value> {
    let inverse = call.rotation(0)?.inverse();
    Some(match call.arguments.first()?.value {
        Transform(_, origin) => Transform(inverse, inverse * -origin),
        Rotator(_) => Value::rotator(inverse),
        _ => Rotation(inverse),
    })
}

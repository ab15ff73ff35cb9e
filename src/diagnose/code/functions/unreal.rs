//! Unreal's own functions. Angles are degrees, except in trigonometry.

use glam::{DQuat, DVec2, DVec3, dvec3};

use super::call::Builtin::{Component, Constant, Input, Pure, Reads, Turns};
use super::call::{Call, Table};
use super::common::{about, wrapped};
use crate::diagnose::code::meaning::Meaning;
use crate::diagnose::code::value::Value::{self, Number, Rotation, Rotator, Transform, Vector2, Vector3};
use crate::diagnose::code::value::mark;
use crate::math::{self, calculate_direction};

pub const TABLE: Table = &[
    ("X Pitch", Component(0)),
    ("Y Yaw", Component(1)),
    ("Z Roll", Component(2)),
    ("W", Component(3)),
    ("KINDA_SMALL_NUMBER UE_KINDA_SMALL_NUMBER", Constant(Number(1e-4))),
    ("SMALL_NUMBER UE_SMALL_NUMBER", Constant(Number(1e-8))),
    ("FVector.ZeroVector", Constant(Vector3(DVec3::ZERO))),
    ("FVector.ForwardVector FVector.XAxisVector EAxis.X", Constant(Vector3(DVec3::X))),
    ("FVector.RightVector FVector.YAxisVector EAxis.Y", Constant(Vector3(DVec3::Y))),
    ("FVector.UpVector FVector.ZAxisVector EAxis.Z", Constant(Vector3(DVec3::Z))),
    ("FVector2D.ZeroVector", Constant(Vector2(DVec2::ZERO))),
    ("FRotator.ZeroRotator", Constant(Rotator(DVec3::ZERO))),
    ("FRotator", Pure(|call| if call.count() == 1 { rotator(call) } else { call.triple(0).map(Rotator) })),
    ("MakeRotator", Pure(|call| Some(Rotator(dvec3(call.number(1)?, call.number(2)?, call.number(0)?))))),
    ("Rotator", Pure(rotator)),
    ("FQuat Quaternion ToQuat FRotationMatrix GetRotation", Pure(quaternion)),
    ("NormalizeAxis UnwindDegrees", Pure(|call| call.map_number(wrapped))),
    ("ClampAxis", Pure(|call| call.map_number(|degrees| degrees.rem_euclid(360.0)))),
    ("UnwindRadians", Pure(|call| call.map_number(|radians| wrapped(radians.to_degrees()).to_radians()))),
    (
        "FindDeltaAngleRadians",
        Pure(|call| call.map_numbers(|from, to| wrapped((to - from).to_degrees()).to_radians())),
    ),
    ("DegAtan2", Pure(|call| Some(call.engine_angle(call.number(0)?.atan2(call.number(1)?))))),
    ("DegAcos", Pure(|call| Some(call.engine_angle(call.number(0)?.clamp(-1.0, 1.0).acos())))),
    ("HeadingAngle", Pure(|call| Some(call.angle(Number(ground(call, 0)?.to_angle()))))),
    ("Size2D VSizeXY", Pure(|call| Some(Number(ground(call, 0)?.length())))),
    ("SizeSquared2D", Pure(|call| Some(Number(ground(call, 0)?.length_squared())))),
    ("Dist2D", Pure(|call| Some(Number(ground(call, 0)?.distance(ground(call, 1)?))))),
    ("GetSafeNormal2D", Pure(|call| Some(Vector3(ground(call, 0)?.normalize_or_zero().extend(0.0))))),
    (
        "CosineAngle2D",
        Pure(|call| {
            Some(Number(ground(call, 0)?.normalize_or_zero().dot(ground(call, 1)?.normalize_or_zero())))
        }),
    ),
    (
        "Rotation ToOrientationRotator MakeRotFromX Conv_VectorToRotator",
        Pure(|call| Some(along(call.vector(0)?))),
    ),
    ("MakeFromX ToOrientationQuat", Pure(|call| along(call.vector(0)?).rotation().map(Rotation))),
    ("FindLookAtRotation", Pure(|call| Some(along(call.vector(1)? - call.vector(0)?)))),
    (
        "NormalizedDeltaRotator",
        Pure(|call| Some(Rotator((degrees(call, 0)? - degrees(call, 1)?).map(wrapped)))),
    ),
    (
        "RotateAngleAxis",
        Pure(|call| Some(Vector3(about(call.vector(2)?, call.number(1)?.to_radians())? * call.vector(0)?))),
    ),
    ("LessLess_VectorRotator", Pure(|call| Some(Vector3(call.rotation(1)?.inverse() * call.vector(0)?)))),
    ("GreaterGreater_VectorRotator", Pure(|call| Some(Vector3(call.rotation(1)? * call.vector(0)?)))),
    ("GetUnitAxis GetScaledAxis", Pure(|call| axis(call, call.vector(1)?))),
    ("CalculateDirection", Pure(direction)),
    ("GetActorForwardVector GetForwardVector Vector", Reads(|call| axis(call, DVec3::X))),
    ("GetActorRightVector GetRightVector", Reads(|call| axis(call, DVec3::Y))),
    ("GetActorUpVector GetUpVector", Reads(|call| axis(call, DVec3::Z))),
    ("GetActorLocation GetComponentLocation GetLocation", Reads(|call| call.origin(0).map(Vector3))),
    ("GetActorRotation GetComponentRotation", Reads(rotator)),
    ("GetActorQuat", Reads(quaternion)),
    (
        "GetActorTransform GetTransform ActorToWorld",
        Reads(|call| Some(Transform(call.rotation(0)?, call.origin(0)?))),
    ),
    ("SetActorRotation SetWorldRotation", Turns(|call| call.rotation(1).map(Rotation))),
    ("AddActorWorldRotation", Turns(|call| Some(Rotation(call.rotation(1)? * call.rotation(0)?)))),
    ("AddActorLocalRotation", Turns(|call| Some(Rotation(call.rotation(0)? * call.rotation(1)?)))),
    ("GetControlRotation GetBaseAimRotation GetViewRotation", Reads(aim)),
    (
        "GetVelocity GetCurrentAcceleration GetLastUpdateVelocity GetPhysicsLinearVelocity",
        Input(Meaning::Velocity),
    ),
    ("TryGetPawnOwner GetOwningActor GetOwner GetPawn GetCharacter", Input(Meaning::Character)),
    ("GetPlayerPawn GetPlayerCharacter", Input(Meaning::Target)),
    ("GetDeltaSeconds GetWorldDeltaSeconds", Input(Meaning::FrameTime)),
    ("GetMaxSpeed", Input(Meaning::Positive)),
];

fn ground(call: &Call, index: usize) -> Option<DVec2> {
    Some(call.vector(index)?.truncate())
}

fn degrees(call: &Call, index: usize) -> Option<DVec3> {
    if let Rotator(degrees) = call.value(index)? { Some(degrees) } else { None }
}

fn rotator(call: &Call) -> Option<Value> {
    degrees(call, 0).map(Rotator).or_else(|| call.rotation(0).map(Value::rotator))
}

fn quaternion(call: &Call) -> Option<Value> {
    let rotation: DQuat = call.rotation(0).or_else(|| about(call.vector(0)?, call.number(1)?))?;
    Some(Rotation(rotation))
}

fn aim(call: &Call) -> Option<Value> {
    call.mark(mark::AIM);
    call.arguments.first().map(|_| Value::rotator(call.inputs.rotation))
}

fn axis(call: &Call, local: DVec3) -> Option<Value> {
    Some(Vector3(call.rotation(0)? * local))
}

fn along(vector: DVec3) -> Value {
    let rotation = math::Rotator::looking_along(vector);
    Rotator(dvec3(rotation.pitch.degrees(), rotation.yaw.degrees(), 0.0))
}

/// The last two arguments, since it is also a method of the Anim Instance.
fn direction(call: &Call) -> Option<Value> {
    let first = call.count().checked_sub(2)?;
    let (velocity, base) = (call.vector(first)?, degrees(call, first + 1)?);
    if velocity.z != 0.0 {
        call.mark(mark::ENGINE_FLATTENED);
    }
    let angle = calculate_direction(velocity, math::Rotator::from_degrees(base.x, base.y, base.z));
    Some(call.angle(Number(angle.degrees())))
}

//! The calls that the lessons' lines of code make, in each engine's language. `$1` is the first argument.

use crate::math::Engine;

/// Unreal's C++, Unity's C#, Godot's script, Bevy's Rust, and the Python of Blender and Range.
const BY_LANGUAGE: &[(&str, [&str; 5])] = &[
    ("dt", ["dt", "Time.deltaTime", "delta", "dt", "dt"]),
    ("signum", ["FMath::Sign($1)", "Mathf.Sign($1)", "signf($1)", "$1.signum()", "copysign(1, $1)"]),
    ("exp", ["FMath::Exp($1)", "Mathf.Exp($1)", "exp($1)", "f32::exp($1)", "exp($1)"]),
    (
        "clamp",
        [
            "FMath::Clamp($1, $2, $3)",
            "Mathf.Clamp($1, $2, $3)",
            "clampf($1, $2, $3)",
            "f32::clamp($1, $2, $3)",
            "max($2, min($1, $3))",
        ],
    ),
    (
        "atan2",
        [
            "FMath::Atan2($1, $2)",
            "Mathf.Atan2($1, $2)",
            "atan2($1, $2)",
            "f32::atan2($1, $2)",
            "atan2($1, $2)",
        ],
    ),
    // From radians to the engine's unit of angle.
    ("as-angle", ["FMath::RadiansToDegrees($1)", "$1 * Mathf.Rad2Deg", "$1", "$1", "$1"]),
    (
        "to-radians",
        [
            "FMath::DegreesToRadians($1)",
            "$1 * Mathf.Deg2Rad",
            "deg_to_rad($1)",
            "$1.to_radians()",
            "radians($1)",
        ],
    ),
    // The short way from one angle to another. Bevy and Python have no such function.
    (
        "short-way",
        [
            "FMath::FindDeltaAngleDegrees($1, $2)",
            "Mathf.DeltaAngle($1, $2)",
            "angle_difference($1, $2)",
            "wrap($2 - $1)",
            "wrap($2 - $1)",
        ],
    ),
    ("when", ["if ($1) $2", "if ($1) $2", "if $1: $2", "if $1 { $2 }", "if $1: $2"]),
];

/// Unreal, Unity, Godot, Bevy, Blender and Range, Godot 2D, and Unity 2D.
const BY_VECTOR_TYPE: &[(&str, [&str; 7])] = &[
    (
        "signed-angle",
        [
            "CalculateDirection($2, $1)",
            "Vector3.SignedAngle($1, $2, up)",
            "$1.signed_angle_to($2, up)",
            "$2.xz().angle_to($1.xz())",
            "$2.xy.angle_signed($1.xy)",
            "$1.angle_to($2)",
            "Vector2.SignedAngle($1, $2)",
        ],
    ),
    (
        "unsigned-angle",
        [
            "UKismetMathLibrary::DegAcos(forward_dot)",
            "Vector3.Angle(forward, velocity)",
            "forward.angle_to(velocity)",
            "forward.angle_between(velocity)",
            "forward.angle(velocity)",
            "acos(forward_dot)",
            "Vector2.Angle(forward, velocity)",
        ],
    ),
    (
        "unrotated",
        [
            "FRotator::ZeroRotator",
            "Vector3.forward",
            "Vector3.FORWARD",
            "Vec3::NEG_Z",
            "Vector((0, -1, 0))",
            "Vector2.RIGHT",
            "Vector2.right",
        ],
    ),
    (
        "rotated",
        ["$1.RotateVector($2)", "$1 * $2", "$1 * $2", "$1 * $2", "$1 @ $2", "$2.rotated($1)", "$1 * $2"],
    ),
    (
        "inverse",
        [
            "$1.GetInverse()",
            "Quaternion.Inverse($1)",
            "$1.inverse()",
            "$1.inverse()",
            "$1.inverted()",
            "-$1",
            "Quaternion.Inverse($1)",
        ],
    ),
    // The function's name, for a sentence.
    (
        "angle-function",
        [
            "Calculate Direction",
            "SignedAngle",
            "signed_angle_to",
            "angle_to",
            "angle_signed",
            "angle_to",
            "SignedAngle",
        ],
    ),
];

pub fn call(name: &str, arguments: &[&str], engine: Engine) -> Option<String> {
    let (language, vector_type) = match engine {
        Engine::Unreal => (0, 0),
        Engine::Unity => (1, 1),
        Engine::Godot => (2, 2),
        Engine::Bevy => (3, 3),
        Engine::Blender | Engine::Range => (4, 4),
        Engine::Godot2d => (2, 5),
        Engine::Unity2d => (1, 6),
    };
    let by_language = BY_LANGUAGE.iter().map(|(name, forms)| (*name, forms[language]));
    let by_vector_type = BY_VECTOR_TYPE.iter().map(|(name, forms)| (*name, forms[vector_type]));
    let (_, form) = by_language.chain(by_vector_type).find(|&(known, _)| known == name)?;
    let numbered = ["$1", "$2", "$3"].into_iter().zip(arguments);
    Some(numbered.fold(form.to_owned(), |text, (slot, argument)| text.replace(slot, argument)))
}

//! Works out which engine some code is for, where the code leaves no doubt.

use super::tokens::{Kind, Token};
use crate::math::Engine;

const UNREAL: &str = "FVector FRotator FMath:: UKismet GetActor GetVelocity( FQuat CalculateDirection(";
const UNITY: &str = "Mathf. SetFloat( Quaternion.Euler Quaternion.Look Quaternion.Inverse Quaternion.Angle \
    transform.forward transform.position transform.rotation transform.right eulerAngles .InverseTransformDirection \
    Vector3.up Vector3.Dot SignedAngle( Vector3.Angle .LookAt( MonoBehaviour";
const GODOT: &str = ":= global_ .basis basis. _angle angle_to .angle() look_at( wrapf( Vector3.UP .rotated( \
    _to_deg( .normalized() xform";
const GODOT_IN_C_SHARP: &str = "GlobalPosition GlobalTransform GlobalRotation GlobalBasis .Basis Vector3.Up";
const GODOT_3: &str = "xform rad2deg deg2rad KinematicBody Spatial translation";

const UNITY_2D: &str = "2D eulerAngles.z Euler(0,0, Euler(0f,0f, Euler(0.0f,0.0f, ,Vector3.forward); \
    LookRotation(Vector3.forward, transform.up= transform.right= Vector2.SignedAngle(transform.";
const UNITY_3D: &str = "transform.forward eulerAngles.y ,Vector3.up) .z) .z, .z;";
const GODOT_2D: &str = "Body2D Node2D Sprite2D mouse_position .angle() angle_to_point get_angle_to rotation= \
    rotation) rotation, transform.x transform.y :Vector2";
const GODOT_3D: &str = "Vector3 basis Basis .z rotation.y rotation_degrees.y rotate_y 3D Spatial";

#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub engine: Engine,
    pub is_godot_3: bool,
}

impl Dialect {
    pub fn of(tokens: &[Token], picked: Engine) -> Result<Self, String> {
        let code: String =
            tokens.iter().filter(|token| token.kind != Kind::Text).map(|token| token.text).collect();
        let count = |signs: &str, code: &str| signs.split(' ').filter(|sign| code.contains(sign)).count();
        let has = |signs| count(signs, &code) > 0;
        let has_word = |word| tokens.iter().any(|token| token.text == word);
        let is_c_like = code.contains(';');
        if is_c_like && has(GODOT_IN_C_SHARP) && !has(UNREAL) || has_word("let") || has_word("def") {
            return Err(only_three());
        }
        let godot = if is_c_like && !has_word("func") {
            0
        } else {
            count(GODOT, &code) + usize::from(has_word("func") || has_word("var"))
        };
        let scores = [
            (Engine::Unreal, count(UNREAL, &code)),
            (Engine::Unity, count(UNITY, &code)),
            (Engine::Godot, godot),
        ];
        let best = scores.into_iter().max_by_key(|&(family, score)| (score, family == family_of(picked)));
        let family = best.filter(|&(_, score)| score > 0).map_or(family_of(picked), |(family, _)| family);
        let is_2d = |flat: bool, solid: bool| if flat == solid { picked.is_2d() } else { flat };
        let unity_3d = count(UNITY_3D, &code.replace("eulerAngles.z", "")) > 0;
        let engine = match family {
            Engine::Unity if is_2d(has(UNITY_2D), unity_3d) => Engine::Unity2d,
            Engine::Godot if is_2d(has(GODOT_2D) && !has(GODOT_3D), has(GODOT_3D)) => Engine::Godot2d,
            Engine::Unreal | Engine::Unity | Engine::Godot => family,
            _ => return Err(only_three()),
        };
        Ok(Self { engine, is_godot_3: has(GODOT_3) || has_word("onready") || has_word("export") })
    }
}

/// The 3D engine that has the same language.
pub fn family_of(engine: Engine) -> Engine {
    match engine {
        Engine::Unity2d => Engine::Unity,
        Engine::Godot2d => Engine::Godot,
        _ => engine,
    }
}

fn only_three() -> String {
    "Only Unity C#, GDScript and Unreal C++ can be checked. For other code, paste a log.".to_owned()
}

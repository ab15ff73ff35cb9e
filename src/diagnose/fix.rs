//! The cure for each mistake, in each engine's own API.

use super::advice::advice;
use crate::math::Engine;
use crate::sim::mistake::Mistake;

/// What the game gives its blend space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Angle,
    Pair,
}

pub struct Fix {
    pub words: String,
    pub code: Option<String>,
}

/// The pieces of correct code in one engine. Each uses the names that the pieces before it made.
struct Api {
    /// The world velocity, without its vertical part.
    ground: &'static str,
    /// That velocity in the level body's axes.
    local: &'static str,
    angle: &'static str,
    pair: &'static str,
    /// With the value for standing still in place of `ZERO`.
    gate: &'static str,
    zero_angle: &'static str,
    zero_pair: &'static str,
    wrap: &'static str,
    convert: &'static str,
    smooth: &'static str,
}

const UNREAL: Api = Api {
    ground: "FVector V = Pawn->GetVelocity();\nV.Z = 0;",
    local: "FRotator Base(\n    0, Pawn->GetActorRotation().Yaw, 0);",
    angle: "Direction = UKismetAnimationLibrary::\n    CalculateDirection(V, Base);",
    pair: "FVector Local = Base.UnrotateVector(V);\nForward = Local.X;\nRight = Local.Y;",
    gate: "if (V.Size() <= 3)\n    ZERO;",
    zero_angle: "Direction = 0",
    zero_pair: "Forward = Right = 0",
    wrap: "Direction =\n    FRotator::NormalizeAxis(Direction);",
    convert: "Direction = FMath::RadiansToDegrees(\n    FMath::Atan2(Right, Forward));",
    smooth: "Direction = FMath::RInterpTo(\n    FRotator(0, Direction, 0),\n    FRotator(0, Raw, 0), Dt, 12.f).Yaw;",
};

const UNITY: Api = Api {
    ground: "Vector3 v = controller.velocity;\nv.y = 0;",
    local: "float yaw = transform.eulerAngles.y;\nVector3 local =\n    Quaternion.Euler(0, -yaw, 0) * v;",
    angle: "direction = Mathf.Atan2(local.x, local.z)\n    * Mathf.Rad2Deg;",
    pair: "move = new Vector2(local.x, local.z);",
    gate: "if (v.magnitude <= 0.03f)\n    ZERO;",
    zero_angle: "direction = 0",
    zero_pair: "move = Vector2.zero",
    wrap: "direction = Mathf.DeltaAngle(0, direction);",
    convert: "direction = Mathf.Atan2(right, forward)\n    * Mathf.Rad2Deg;",
    smooth: "float t = 1 - Mathf.Exp(-12 * dt);\ndirection = Mathf.DeltaAngle(0,\n    Mathf.LerpAngle(direction, raw, t));",
};

const UNITY_2D: Api = Api {
    ground: "// Before Unity 6: body.velocity\nVector2 v = body.linearVelocity;",
    local: "float yaw = transform.eulerAngles.z;\nVector2 local =\n    Quaternion.Euler(0, 0, -yaw) * v;",
    angle: "direction = Mathf.Atan2(local.y, local.x)\n    * Mathf.Rad2Deg;",
    pair: "move = new Vector2(-local.y, local.x);",
    convert: "direction = Mathf.Atan2(-right, forward)\n    * Mathf.Rad2Deg;",
    ..UNITY
};

const GODOT: Api = Api {
    ground: "var v := Vector3(velocity.x, 0, velocity.z)",
    local: "var yaw := global_rotation.y\nvar local := v.rotated(Vector3.UP, -yaw)",
    angle: "direction = atan2(-local.x, -local.z)",
    pair: "move = Vector2(local.x, -local.z)",
    gate: "if v.length() <= 0.03:\n    ZERO",
    zero_angle: "direction = 0.0",
    zero_pair: "move = Vector2.ZERO",
    wrap: "direction = wrapf(direction, -PI, PI)",
    convert: "# For an axis from -180 to 180:\nvar degrees := rad_to_deg(direction)",
    smooth: "var t := 1.0 - exp(-12.0 * delta)\ndirection = wrapf(\n    lerp_angle(direction, raw, t), -PI, PI)",
};

const GODOT_2D: Api = Api {
    ground: "var v := velocity",
    local: "var local := v.rotated(-global_rotation)",
    angle: "direction = atan2(local.y, local.x)",
    pair: "move = Vector2(local.y, local.x)",
    gate: "if v.length() <= 3.0:\n    ZERO",
    ..GODOT
};

const BEVY: Api = Api {
    ground: "let v = velocity.with_y(0.0);",
    local: "let (yaw, _, _) = transform.rotation\n    .to_euler(EulerRot::YXZ);\nlet local = Quat::from_rotation_y(-yaw) * v;",
    angle: "direction = (-local.x).atan2(-local.z);",
    pair: "blend = Vec2::new(local.x, -local.z);",
    gate: "if v.length() <= 0.03 {\n    ZERO;\n}",
    zero_angle: "direction = 0.0",
    zero_pair: "blend = Vec2::ZERO",
    wrap: "direction =\n    (direction + PI).rem_euclid(TAU) - PI;",
    convert: "// For an axis from -180 to 180:\nlet degrees = direction.to_degrees();",
    smooth: "let wrap =\n    |a: f32| (a + PI).rem_euclid(TAU) - PI;\nlet t = 1.0 - (-12.0 * dt).exp();\n\
        let turn = wrap(raw - direction);\ndirection = wrap(direction + turn * t);",
};

const BLENDER: Api = Api {
    ground: "v = Vector((velocity.x, velocity.y, 0))",
    local: "yaw = obj.matrix_world.to_euler().z\nlocal = Matrix.Rotation(-yaw, 3, 'Z') @ v",
    angle: "direction = atan2(local.x, -local.y)",
    pair: "right, forward = -local.x, -local.y",
    gate: "if v.length <= 0.03:\n    ZERO",
    zero_angle: "direction = 0.0",
    zero_pair: "right = forward = 0.0",
    wrap: "direction = (direction + pi) % tau - pi",
    convert: "# For an axis from -180 to 180:\nvalue = degrees(direction)",
    smooth: "turn = (raw - direction + pi) % tau - pi\ndirection += turn * (1 - exp(-12 * dt))\n\
        direction = (direction + pi) % tau - pi",
};

const RANGE: Api = Api {
    ground: "v = obj.worldLinearVelocity.copy()\nv.z = 0",
    local: "yaw = obj.worldOrientation.to_euler().z\nlocal = v.copy()\nlocal.rotate(Euler((0, 0, -yaw)))",
    ..BLENDER
};

fn api(engine: Engine) -> Api {
    match engine {
        Engine::Unreal => UNREAL,
        Engine::Unity => UNITY,
        Engine::Unity2d => UNITY_2D,
        Engine::Godot => GODOT,
        Engine::Godot2d => GODOT_2D,
        Engine::Bevy => BEVY,
        Engine::Blender => BLENDER,
        Engine::Range => RANGE,
    }
}

pub fn fix(mistake: Mistake, engine: Engine, value: Value) -> Fix {
    let api = api(engine);
    let (result, zero) = match value {
        Value::Angle => (api.angle, api.zero_angle),
        Value::Pair => (api.pair, api.zero_pair),
    };
    let calculation = [api.ground, api.local, result].join("\n");
    let code = match mistake {
        Mistake::IdleZero | Mistake::VelocitySource => None,
        Mistake::OrientToMovement if engine == Engine::Unreal => {
            Some("GetCharacterMovement()\n    ->bOrientRotationToMovement = false;\nbUseControllerRotationYaw = true;".to_owned())
        }
        Mistake::IdleJitter | Mistake::VerticalVelocity => Some(format!("{calculation}\n{}", api.gate.replace("ZERO", zero))),
        Mistake::Unwrapped if value == Value::Angle => Some(api.wrap.to_owned()),
        Mistake::Radians if value == Value::Angle => Some(api.convert.to_owned()),
        Mistake::Seam => Some(api.smooth.to_owned()),
        _ => Some(calculation),
    };
    Fix { words: words(mistake, engine, value), code }
}

fn words(mistake: Mistake, engine: Engine, value: Value) -> String {
    let words = match (mistake, value) {
        (Mistake::LocalVelocity, _) => "Start from the world velocity, and take the rotation off once:",
        (Mistake::WorldVelocity, _) => "Measure the velocity from the character's own yaw:",
        (Mistake::SignFlipped, Value::Angle) if engine.right_sign() < 0.0 => {
            "In this engine right is negative. Mirror the samples, or use:"
        }
        (Mistake::SignFlipped, _) => "Right should be positive. Mirror the samples, or use:",
        (Mistake::MeshOffset, _) => "Use the rotation of the character itself, not of its mesh:",
        (Mistake::ControlRotation, _) => "Use the body's yaw, not the camera's:",
        (Mistake::PitchLeftIn, _) => "Keep only the yaw of the rotation:",
        (Mistake::VerticalVelocity, _) => "Drop the vertical part, and give 0 when there is no ground speed:",
        (Mistake::IdleJitter, _) => "Give 0 below a small ground speed:",
        (Mistake::Unsigned, _) => "Use a calculation that keeps the side:",
        (Mistake::Unwrapped, _) => "Wrap the result to a half turn either way:",
        (Mistake::Radians, _) if engine.uses_radians() => {
            "This engine works in radians. Convert only if the blend space's axis is in degrees:"
        }
        (Mistake::Radians, _) => "Atan2 gives radians, so convert them to degrees:",
        (Mistake::OrientToMovement, _) if engine == Engine::Unreal => {
            "Turn Orient Rotation to Movement off, and face the aim:"
        }
        (Mistake::OrientToMovement, _) => {
            "Stop turning the body toward its velocity, and measure from where it faces:"
        }
        (Mistake::Atan2Swapped, _) => "Put the sideways and forward parts in this order:",
        (Mistake::QuaternionPart, _) => "Read the yaw as an angle, not from the quaternion:",
        (Mistake::WrongWayRotation, _) => "Take the yaw away from the velocity, instead of adding it:",
        (Mistake::Seam, _) if engine == Engine::Unreal => "Smooth in the Blend Space with Wrap Input on, or:",
        (Mistake::Seam, _) => {
            "Smooth the angle the short way round, and put the same clip at both ends of the axis:"
        }
        (Mistake::IdleZero | Mistake::VelocitySource, _) => advice(mistake).cure,
    };
    words.to_owned()
}

#[cfg(test)]
mod tests {
    use super::{Engine, Mistake, Value, fix};
    use crate::named::Named as _;

    #[test]
    fn every_cause_has_code_that_fits_the_panel_in_every_engine() {
        let causes = Mistake::ALL
            .iter()
            .filter(|mistake| !matches!(mistake, Mistake::IdleZero | Mistake::VelocitySource));
        for &mistake in causes {
            for (&engine, value) in
                Engine::ALL.iter().flat_map(|engine| [(engine, Value::Angle), (engine, Value::Pair)])
            {
                let code = fix(mistake, engine, value).code.unwrap();
                assert!(code.lines().all(|line| line.len() <= 44) && code.lines().count() <= 10, "{code}");
            }
        }
    }
}

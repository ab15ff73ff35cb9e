//! The shortest right code for each goal. The tests check each with the checker itself.

use super::meaning::Goal;
use crate::math::Engine;

pub fn corrected(engine: Engine, goal: Goal) -> String {
    let [local, angle, pair, facing] = match engine {
        Engine::Unity => [
            "float yaw = transform.eulerAngles.y;\nVector3 local = Quaternion.Euler(0f, -yaw, 0f) * velocity;",
            "float direction = 0f;\nif (new Vector2(local.x, local.z).magnitude > 0.03f)\n    \
             direction = Mathf.Atan2(local.x, local.z) * Mathf.Rad2Deg;",
            "animator.SetFloat(\"Right\", local.x);\nanimator.SetFloat(\"Forward\", local.z);",
            "Vector3 offset = target.position - transform.position;\noffset.y = 0f;\n\
             if (offset != Vector3.zero)\n    transform.rotation = Quaternion.LookRotation(offset);",
        ],
        Engine::Unity2d => [
            "float yaw = transform.eulerAngles.z;\nVector2 local = Quaternion.Euler(0f, 0f, -yaw) * velocity;",
            "float direction = 0f;\nif (local.magnitude > 0.03f)\n    \
             direction = Mathf.Atan2(local.y, local.x) * Mathf.Rad2Deg;",
            "animator.SetFloat(\"Right\", -local.y);\nanimator.SetFloat(\"Forward\", local.x);",
            "Vector2 offset = target.position - transform.position;\n\
             float yaw = Mathf.Atan2(offset.y, offset.x) * Mathf.Rad2Deg;\n\
             transform.rotation = Quaternion.Euler(0f, 0f, yaw);",
        ],
        Engine::Godot => [
            "var local = velocity.rotated(Vector3.UP, -rotation.y)",
            "var direction = 0.0\nif Vector2(local.x, local.z).length() > 0.03:\n\t\
             direction = atan2(-local.x, -local.z)",
            "$AnimationTree.set(\"parameters/Move/blend_position\", Vector2(local.x, -local.z))",
            "var offset = target.global_transform.origin - global_transform.origin\n\
             rotation.y = atan2(-offset.x, -offset.z)",
        ],
        Engine::Godot2d => [
            "var local = velocity.rotated(-global_rotation)",
            "var direction = local.angle() if local.length() > 3.0 else 0.0",
            "$AnimationTree.set(\"parameters/Move/blend_position\", Vector2(local.y, local.x))",
            "global_rotation = (target.global_position - global_position).angle()",
        ],
        _ => [
            "const FRotator Base(0.0, GetActorRotation().Yaw, 0.0);\n\
             const FVector Local = Base.UnrotateVector(GetVelocity());",
            "Direction = Local.Size2D() > 3.0\n    \
             ? FMath::RadiansToDegrees(FMath::Atan2(Local.Y, Local.X))\n    : 0.0;",
            "ForwardSpeed = Local.X;\nRightSpeed = Local.Y;",
            "const FVector Offset = Target->GetActorLocation() - GetActorLocation();\n\
             SetActorRotation(FRotator(0.0, Offset.Rotation().Yaw, 0.0));",
        ],
    };
    match goal {
        Goal::Angle => format!("{local}\n{angle}"),
        Goal::Pair => format!("{local}\n{pair}"),
        Goal::Facing => facing.to_owned(),
    }
}

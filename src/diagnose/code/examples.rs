//! Code with a common mistake in it, for those who have none of their own to try.

use super::meaning::Goal;
use crate::math::Engine;

/// An engine whose code cannot be checked gets Unreal's.
pub fn example(engine: Engine, goal: Goal) -> &'static str {
    let [angle, pair, facing] = match engine {
        Engine::Unity => [
            "Vector3 velocity = rb.linearVelocity;\nvelocity.y = 0f;\n\
             float angle = Vector3.Angle(transform.forward, velocity);\nanimator.SetFloat(\"Direction\", angle);",
            "Vector3 local = transform.TransformDirection(rb.linearVelocity);\n\
             animator.SetFloat(\"Right\", local.x);\nanimator.SetFloat(\"Forward\", local.z);",
            "Vector3 offset = target.position - transform.position;\n\
             float yaw = Mathf.Atan2(offset.z, offset.x) * Mathf.Rad2Deg;\n\
             transform.rotation = Quaternion.Euler(0f, yaw, 0f);",
        ],
        Engine::Unity2d => [
            "Vector2 velocity = rb.linearVelocity;\nfloat angle = Vector2.Angle(transform.right, velocity);\n\
             animator.SetFloat(\"Direction\", angle);",
            "Vector2 local = transform.TransformDirection(rb.linearVelocity);\n\
             animator.SetFloat(\"Right\", -local.y);\nanimator.SetFloat(\"Forward\", local.x);",
            "Vector2 offset = target.position - transform.position;\nfloat yaw = Mathf.Atan2(offset.y, offset.x);\n\
             transform.rotation = Quaternion.Euler(0f, 0f, yaw);",
        ],
        Engine::Godot => [
            "var heading = atan2(-velocity.x, -velocity.z)\nvar direction = heading - rotation.y",
            "var local = global_basis * velocity\n\
             $AnimationTree.set(\"parameters/Move/blend_position\", Vector2(local.x, -local.z))",
            "var offset = target.global_position - global_position\nrotation.y = atan2(offset.x, offset.z)",
        ],
        Engine::Godot2d => [
            "var heading = velocity.angle()\nvar direction = heading - rotation",
            "var local = velocity.rotated(rotation)\n\
             $AnimationTree.set(\"parameters/Move/blend_position\", Vector2(local.y, local.x))",
            "var offset = target.global_position - global_position\nrotation = atan2(offset.x, offset.y)",
        ],
        _ => [
            "const float Heading = GetVelocity().Rotation().Yaw;\nconst float Yaw = GetActorRotation().Yaw;\n\
             Direction = Heading - Yaw;",
            "const FVector Local = GetActorRotation().RotateVector(GetVelocity());\n\
             ForwardSpeed = Local.X;\nRightSpeed = Local.Y;",
            "const FVector Offset = Target->GetActorLocation() - GetActorLocation();\n\
             const float Yaw = FMath::Atan2(Offset.Y, Offset.X);\nSetActorRotation(FRotator(0.0, Yaw, 0.0));",
        ],
    };
    match goal {
        Goal::Angle => angle,
        Goal::Pair => pair,
        Goal::Facing => facing,
    }
}

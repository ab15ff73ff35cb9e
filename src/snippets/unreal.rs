use super::settings::Settings;
use crate::math::TurnLaw;

pub fn direction(settings: &Settings) -> String {
    let Settings { idle, offset, .. } = settings;
    let rotation = if settings.from_aim { "GetBaseAimRotation" } else { "GetActorRotation" };
    let at_idle = if settings.holds { "Direction" } else { "0.0f" };
    format!(
        r#"// Degrees; right is positive. Needs the AnimGraphRuntime module.
#include "KismetAnimationLibrary.h"

const FVector Ground = Pawn->GetVelocity() * FVector(1.0, 1.0, 0.0);
const FRotator Base(0.0, Pawn->{rotation}().Yaw{offset}, 0.0);
Direction = Ground.Size() > {idle}
    ? UKismetAnimationLibrary::CalculateDirection(Ground, Base)
    : {at_idle};"#
    )
}

pub fn turning(settings: &Settings) -> String {
    let turn = match settings.law {
        None => "SetActorRotation(Goal);",
        Some(TurnLaw::Exponential) => {
            "SetActorRotation(Now + (Goal - Now).GetNormalized()\n    * (1.0 - FMath::Exp(-Speed * DeltaTime)));"
        }
        Some(TurnLaw::Node) => "SetActorRotation(FMath::RInterpTo(Now, Goal, DeltaTime, Speed * 60.0));",
        Some(TurnLaw::Linear) => "SetActorRotation(FMath::RInterpTo(Now, Goal, DeltaTime, Speed));",
        Some(TurnLaw::Rate) => {
            "SetActorRotation(FMath::RInterpConstantTo(\n    Now, Goal, DeltaTime, FMath::RadiansToDegrees(Speed)));"
        }
        Some(TurnLaw::Spring) => {
            "const double Error = (Goal - Now).GetNormalized().Yaw;
const double Decay = FMath::Exp(-2.0 * Speed * DeltaTime);
const double Push = (Spin - 2.0 * Speed * Error) * DeltaTime;
Spin = (Spin - 2.0 * Speed * Push) * Decay; // a member, 0 at first
SetActorRotation(Now + FRotator(0.0, Error + (Push - Error) * Decay, 0.0));"
        }
    };
    let setup = settings.if_smooth(format!(
        "const double Speed = {};\nconst FRotator Now = GetActorRotation();\n",
        settings.speed
    ));
    format!(
        "// In the enemy's Tick.
const FVector ToTarget = Target->GetActorLocation() - GetActorLocation();
if (ToTarget.SizeSquared2D() < UE_KINDA_SMALL_NUMBER) return;
const FRotator Goal(0.0, ToTarget.Rotation().Yaw, 0.0);
{setup}{turn}"
    )
}

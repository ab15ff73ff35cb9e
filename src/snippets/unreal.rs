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

pub fn direction_nodes(settings: &Settings) -> String {
    let Settings { idle, offset, .. } = settings;
    let rotation = if settings.from_aim { "Get Base Aim Rotation" } else { "Get Actor Rotation" };
    let at_idle = if settings.holds { "leave Direction as it is" } else { "set Direction to 0" };
    format!(
        "1. Get Velocity > Break Vector > Make Vector from X and Y
2. {rotation} > Break Rotator > Make Rotator from Yaw{offset}
3. Vector Length XY of 1 > Greater than {idle} > Branch
4. True: Calculate Direction of 1 and 2 > set Direction
5. False: {at_idle}"
    )
}

pub fn turning_nodes(settings: &Settings) -> String {
    let speed = &settings.speed;
    let interp = |node: &str, speed: String| {
        format!("{node} from Get Actor Rotation to 2, with Delta Seconds\n   and Interp Speed {speed}")
    };
    let turn = match settings.law {
        None => "Take 2 as it is".to_owned(),
        Some(TurnLaw::Exponential) => {
            format!("Lerp (Rotator) from Get Actor Rotation to 2, Shortest Path on,\n   Alpha = 1 - Exp(-{speed} * Delta Seconds)")
        }
        Some(TurnLaw::Node) => interp("RInterp To", format!("{speed} * 60")),
        Some(TurnLaw::Linear) => interp("RInterp To", speed.clone()),
        Some(TurnLaw::Rate) => interp("RInterp To Constant", format!("Radians To Degrees of {speed}")),
        Some(TurnLaw::Spring) => "Delta (Rotator) of 2 and Get Actor Rotation: its Yaw is Error.\n   Build the C++ snippet's last four lines in Math Expression nodes".to_owned(),
    };
    format!(
        "1. Event Tick > Branch: Distance 2D (Vector) to the target above 0.01
2. Find Look at Rotation > Break Rotator > Make Rotator from Yaw
3. {turn}
4. Set Actor Rotation to 3"
    )
}

//! C++ for Unreal 5.

use super::settings::{Limits, Settings};
use crate::math::TurnLaw;

pub fn direction(settings: &Settings) -> String {
    let Settings { idle, offset, .. } = settings;
    let rotation = if settings.from_aim { "GetBaseAimRotation" } else { "GetActorRotation" };
    let at_idle = if settings.holds { "Direction" } else { "0.0f" };
    format!(
        r#"// Add the module "AnimGraphRuntime" to
// PublicDependencyModuleNames in your Build.cs.
#include "KismetAnimationLibrary.h"

// A member of your Anim Instance.
// Degrees; right is positive.
float Direction = 0.0f;

// In NativeUpdateAnimation.
const APawn* Pawn = TryGetPawnOwner();
if (!Pawn) return;
const FVector Ground =
    Pawn->GetVelocity() * FVector(1.0, 1.0, 0.0);
const FRotator Base(
    0.0, Pawn->{rotation}().Yaw{offset}, 0.0);
Direction = Ground.Size() > {idle}
    ? UKismetAnimationLibrary::CalculateDirection(Ground, Base)
    : {at_idle};"#
    )
}

pub fn turning(settings: &Settings) -> String {
    let unit = if settings.law == Some(TurnLaw::Rate) { " // rad/s" } else { "" };
    let speed = settings.if_smooth(format!("float TurnSpeed = {};{unit}\n", settings.speed));
    let art = settings.art_lines("//", |offset| format!("double ArtOffset = {offset};"));
    let limits = settings.arc.as_ref().map_or_else(String::new, |Limits { min, max, start }| {
        format!(
            "// The actor is the hull; Gun is attached.
UPROPERTY(VisibleAnywhere)
USceneComponent* Gun = nullptr;
// Degrees from the hull's forward.
double ArcMin = {min};
double ArcMax = {max};
double GunAngle = {start};
"
        )
    });
    let spin = settings.if_spring("double Spin = 0.0;\n");
    let (origin, turn) = if settings.arc.is_some() {
        ("Gun->GetComponentLocation()", gun(settings))
    } else {
        ("GetActorLocation()", body(settings))
    };
    format!(
        r#"// Members of the enemy. It needs only the
// Engine module and "GameFramework/Actor.h".
UPROPERTY(EditAnywhere)
AActor* Target = nullptr;
{speed}{art}{limits}{spin}
// In its Tick.
if (!IsValid(Target)) return;
const FVector To = Target->GetActorLocation()
    - {origin};
if (To.SizeSquared2D() < 1e-4) return;
{turn}"#
    )
}

fn body(settings: &Settings) -> String {
    let interp =
        |speed: &str| format!("SetActorRotation(FMath::RInterpTo(\n    Now, Goal, DeltaTime, {speed}));");
    let turn = match settings.law {
        None => "SetActorRotation(Goal);".to_owned(),
        Some(TurnLaw::Exponential) => {
            format!("{EASE_OUT}\nSetActorRotation(Now\n    + (Goal - Now).GetNormalized() * Alpha);")
        }
        Some(TurnLaw::Node) => interp("TurnSpeed * 60.0f"),
        Some(TurnLaw::Linear) => interp("TurnSpeed"),
        Some(TurnLaw::Rate) => "SetActorRotation(FMath::RInterpConstantTo(
    Now, Goal, DeltaTime,
    FMath::RadiansToDegrees(TurnSpeed)));"
            .to_owned(),
        Some(TurnLaw::Spring) => format!(
            "const double Error =
    (Goal - Now).GetNormalized().Yaw;
{SPRING}
SetActorRotation(Now + FRotator(0.0, Step, 0.0));"
        ),
    };
    let (art, now) =
        (settings.if_art(" + ArtOffset"), settings.if_smooth("const FRotator Now = GetActorRotation();\n"));
    format!("const FRotator Goal(\n    0.0, To.Rotation().Yaw{art}, 0.0);\n{now}{turn}")
}

fn gun(settings: &Settings) -> String {
    let interp = |function: &str, speed: &str| {
        format!("GunAngle = FMath::{function}(\n    GunAngle, Goal, DeltaTime,\n    {speed});")
    };
    let turn = match settings.law {
        None => "GunAngle = Goal;".to_owned(),
        Some(TurnLaw::Exponential) => format!("{EASE_OUT}\nGunAngle += (Goal - GunAngle) * Alpha;"),
        Some(TurnLaw::Node) => interp("FInterpTo", "TurnSpeed * 60.0f"),
        Some(TurnLaw::Linear) => interp("FInterpTo", "TurnSpeed"),
        Some(TurnLaw::Rate) => interp("FInterpConstantTo", "FMath::RadiansToDegrees(TurnSpeed)"),
        Some(TurnLaw::Spring) => format!(
            "const double Error = Goal - GunAngle;
{SPRING}
GunAngle += Step;
if (GunAngle < ArcMin || GunAngle > ArcMax)
    Spin = 0.0;
GunAngle = FMath::Clamp(GunAngle, ArcMin, ArcMax);"
        ),
    };
    let unwrapped = settings.if_smooth("// No wrap: it must stay inside the arc.\n");
    let art = settings.if_art(" + ArtOffset");
    format!(
        "const double Bearing =
    To.Rotation().Yaw - GetActorRotation().Yaw;
// Wrapped about the arc's middle, the
// goal is clamped to the nearer limit.
const double Mid = (ArcMin + ArcMax) / 2.0;
const double Goal = FMath::Clamp(
    Mid + FRotator::NormalizeAxis(Bearing - Mid),
    ArcMin, ArcMax);
{unwrapped}{turn}
Gun->SetRelativeRotation(
    FRotator(0.0, GunAngle{art}, 0.0));"
    )
}

const EASE_OUT: &str = "const double Alpha =\n    1.0 - FMath::Exp(-TurnSpeed * DeltaTime);";
const SPRING: &str = "const double Omega = 2.0 * TurnSpeed;
const double Decay = FMath::Exp(-Omega * DeltaTime);
const double Push = (Spin - Omega * Error) * DeltaTime;
Spin = (Spin - Omega * Push) * Decay;
const double Step = Error + (Push - Error) * Decay;";

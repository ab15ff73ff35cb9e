//! The formulas and messages shown for the turn laws.

use super::trimmed;
use crate::math::TurnLaw;
use crate::named::Named as _;
use crate::sim::rotation::SPEEDS;
use crate::sim::tuning::{NoSpeed, TurnResponse};

/// The turn in one frame, for an error `e` and a speed `s`.
pub fn formula(law: TurnLaw) -> &'static str {
    match law {
        TurnLaw::Exponential => "e · (1 − exp(−s · dt))",
        TurnLaw::Node => "e · min(1, s · dt · 60)",
        TurnLaw::Linear => "e · min(1, s · dt)",
        TurnLaw::Rate => "e, limited to ±s · dt radians",
        TurnLaw::Spring => "critically damped, frequency 2s",
    }
}

pub fn known_as(law: TurnLaw) -> &'static str {
    match law {
        TurnLaw::Exponential => "Bevy smooth_nudge",
        TurnLaw::Node => "Range's Enemy Rotation node, as documented",
        TurnLaw::Linear => "Unreal RInterpTo",
        TurnLaw::Rate => "Unity RotateTowards, Unreal RInterpConstantTo, Godot rotate_toward",
        TurnLaw::Spring => "Unity SmoothDampAngle, with smooth time 1/s",
    }
}

/// Why the enemy turns all the way in one frame, if its law has saturated.
pub fn why_it_snaps(response: TurnResponse) -> Option<String> {
    let factor = response.saturation()?;
    let (speed, fps) = (response.turning.speed, trimmed(response.fps, 1));
    Some(format!(
        "It snaps: at {fps} fps, {} × dt{} is {}, and 1 already means the whole turn in one frame. \
         Only speeds below {} are smooth.",
        trimmed(speed, 3),
        if response.turning.law == TurnLaw::Node { " × 60" } else { "" },
        trimmed(factor, 2),
        trimmed(speed / factor, 2),
    ))
}

pub fn why_no_speed(reason: NoSpeed, response: TurnResponse) -> String {
    match reason {
        NoSpeed::SmoothIsOff => "No speed does that: with Smooth off, every turn takes one frame.".to_owned(),
        NoSpeed::ShorterThanAFrame => {
            format!("No speed does that: it is less than one frame at {} fps.", trimmed(response.fps, 1))
        }
        NoSpeed::OutOfRange(speed) => format!(
            "No speed does that: {} would need {}, and speeds run from {} to {}.",
            response.turning.law.label(),
            trimmed(speed, 4),
            SPEEDS.start(),
            SPEEDS.end(),
        ),
    }
}

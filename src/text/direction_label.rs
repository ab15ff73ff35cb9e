//! The direction as a number, a name and a reason.

use super::{Quantity, Units};
use crate::blend::names::sector_name;
use crate::math::Angle;
use crate::sim::character::{AtIdle, CharacterSettings};
use crate::sim::direction_sample::DirectionSample;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    /// Straight ahead or straight back.
    Neither,
}

impl Side {
    /// The side of a turn as it reads to one decimal of a degree.
    pub fn of(degrees: f64) -> Self {
        if degrees.abs() < 0.05 || (degrees.abs() - 180.0).abs() < 0.05 {
            Self::Neither
        } else if degrees > 0.0 {
            Self::Right
        } else {
            Self::Left
        }
    }
}

pub struct DirectionLabel {
    pub number: String,
    pub name: &'static str,
    pub side: Side,
    pub why: String,
}

impl DirectionLabel {
    pub fn of(sample: &DirectionSample, settings: &CharacterSettings, units: Units) -> Self {
        let direction = sample.degrees;
        if sample.call.is_none() {
            let fed = units.text(Quantity::Turn, direction, 0);
            let why = match settings.at_idle {
                _ if settings.reports_no_velocity => {
                    "It reports no velocity, so it counts as idle.".to_owned()
                }
                AtIdle::Zero => format!("Too slow to have a direction. The blend gets {fed}."),
                AtIdle::Hold => format!("Too slow to have a direction. It holds the last, {fed}."),
            };
            return Self { number: "idle".to_owned(), name: "no direction", side: Side::Neither, why };
        }
        let name = if sample.idle { "idle" } else { sector_name(Angle::from_degrees(direction)) };
        let why = match sample.true_direction() {
            None => {
                "It is not going anywhere, and with no gate Calculate Direction still answers.".to_owned()
            }
            Some(truth) if sample.is_misleading() => {
                let cause = if settings.bug.is_some() { "The code is faulty" } else { "The base is tilted" };
                format!("{cause}. From above, the angle is {}.", units.turn(truth.degrees()))
            }
            Some(_) => why_that_sign(direction, units),
        };
        Self { number: units.turn(direction), name, side: Side::of(direction), why }
    }
}

pub fn why_that_sign(degrees: f64, units: Units) -> String {
    let sign = units.sign_word(degrees);
    match Side::of(degrees) {
        Side::Right => format!("Velocity points to the right of the base, so it is {sign}."),
        Side::Left => format!("Velocity points to the left of the base, so it is {sign}."),
        Side::Neither if degrees.abs() < 90.0 => "Velocity points along the base, so it is zero.".to_owned(),
        Side::Neither => "Velocity points straight back, where both signs meet.".to_owned(),
    }
}

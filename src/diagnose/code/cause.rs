//! What is said about each cause, and the causes of a wrong facing, which the cause finder does not know.

use super::inputs::Trial;
use crate::diagnose::advice::{Advice, advice};
use crate::math::{Angle, Engine};
use crate::named::Named as _;
use crate::sim::mistake::Mistake;

/// Degrees.
pub const TOLERANCE: f64 = 0.5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// Such as `sign-flipped`. A lesson may have the same id.
    pub id: &'static str,
    pub title: &'static str,
    pub sentence: String,
}

impl Cause {
    pub fn of(mistake: Mistake) -> Self {
        let Advice { explanation, cure, .. } = advice(mistake);
        Self { id: mistake.key(), title: mistake.label(), sentence: format!("{explanation} {cure}") }
    }

    pub fn tilt() -> Self {
        let sentence =
            "It is wrong when the target is higher or lower. Flatten the direction first.".to_owned();
        Self { id: "tilt", title: "The direction is not flattened", sentence }
    }

    /// `offset` is how far right of the target the code faces, so the art must face as far left.
    fn forward_axis(offset: f64, engine: Engine) -> Self {
        let way = Angle::from_degrees(engine.zero_yaw().degrees() - offset).unit().extend(0.0);
        let axis = engine.vector_from_world(way);
        let index = axis.abs().max_position();
        let (sign, letter) = (if axis[index] > 0.0 { '+' } else { '-' }, ['X', 'Y', 'Z'][index]);
        let turn = if offset == 180.0 { "half" } else { "quarter" };
        let hint = if offset == 180.0 {
            " Check too that it subtracts its own position from the target's."
        } else {
            ""
        };
        let sentence = format!(
            "This is right only if your art faces {sign}{letter}. Otherwise it is always a {turn} turn out.{hint}"
        );
        Self { id: "forward-axis", title: "It faces away, or sideways", sentence }
    }
}

/// The yaw that a mistake gives, from the right yaw and the present one. Degrees, in the engine's sign.
type Model = fn(f64, f64) -> f64;

const RADIANS: [&str; 3] =
    ["radians", "Radians and degrees mixed up", "Convert the angle to the unit that the rotation takes."];
const QUATERNION: [&str; 3] = [
    "quaternion-part",
    "A quaternion's part is used as the yaw",
    "A quaternion's parts are not angles. Read the Euler angle.",
];
const MODELS: [(Model, [&str; 3]); 8] = [
    (
        |yaw, _| 90.0 - yaw,
        [
            "atan2-swapped",
            "The arguments of atan2 are swapped",
            "It is mirrored about a diagonal. Swap the two arguments.",
        ],
    ),
    (
        |yaw, _| -yaw,
        ["sign-flipped", "The sign is flipped", "It is mirrored: it turns the other way. Negate the angle."],
    ),
    (|yaw, _| yaw.to_radians(), RADIANS),
    (|yaw, _| yaw.to_degrees(), RADIANS),
    (|yaw, _| (yaw.to_radians() / 2.0).sin(), QUATERNION),
    (|yaw, _| (yaw.to_radians() / 2.0).sin().to_degrees(), QUATERNION),
    (|yaw, _| yaw.abs(), ["unsigned", "The angle has no sign", "It only ever turns one way. Use atan2."]),
    (
        |yaw, now| yaw - now,
        [
            "relative-as-absolute",
            "A turn is used as the rotation",
            "The angle is measured from the present facing. Add it to the rotation, or assign the bearing.",
        ],
    ),
];

/// From the world yaw that the code chose in each trial. Empty if nothing fits.
pub fn facing_causes(yaws: &[(Trial, f64)], engine: Engine) -> Vec<Cause> {
    let own = |world: f64| {
        Angle::from_degrees((world - engine.zero_yaw().degrees()) * engine.right_sign()).degrees()
    };
    let fits = |model: Model, offset: f64, is_signless: bool| {
        yaws.iter().all(|&(trial, yaw)| {
            let (expected, actual) = (model(own(trial.heading), own(trial.yaw)), own(yaw - offset));
            let is_near = |expected: f64| Angle::from_degrees(actual - expected).degrees().abs() < 0.05;
            is_near(expected) || is_signless && is_near(-expected)
        })
    };
    let offsets = [0.0, 180.0, 90.0, -90.0];
    let near = |offset: &f64| {
        yaws.iter().all(|&(trial, yaw)| {
            Angle::from_degrees(yaw - trial.heading - offset).degrees().abs() < TOLERANCE
        })
    };
    if let Some(offset) = offsets.into_iter().find(near) {
        return vec![Cause::forward_axis(offset, engine)];
    }
    for offset in offsets {
        // A quaternion and its negative are the same rotation.
        if let Some(&(_, [id, title, sentence])) =
            MODELS.iter().find(|(model, words)| fits(*model, offset, *words == QUATERNION))
        {
            let turned = (offset != 0.0).then(|| Cause::forward_axis(offset, engine));
            return [Cause { id, title, sentence: sentence.to_owned() }].into_iter().chain(turned).collect();
        }
    }
    Vec::new()
}

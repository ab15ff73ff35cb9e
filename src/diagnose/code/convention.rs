//! The ways in which a result may be meant: its unit, or the order and signs of a pair.

use glam::{DVec2, dvec2};

use super::inputs::Trial;
use super::meaning::Goal;
use super::names::Words;
use super::program::{Output, Program};
use super::value::{Value, mark};
use crate::diagnose::frame::Observed;
use crate::math::{Angle, Engine, Rotator};

/// What the code gave, in the world's signs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Direction(Observed),
    Facing(Rotator),
}

impl Outcome {
    /// Degrees from the truth. An angle beyond a half turn is a whole turn out.
    pub fn error(self, trial: Trial) -> f64 {
        let wrapped = |degrees| Angle::from_degrees(degrees).degrees();
        match self {
            Self::Facing(rotation) => wrapped(rotation.yaw.degrees() - trial.heading),
            Self::Direction(observed) => {
                let error = observed.degrees() - wrapped(trial.heading - trial.yaw);
                if observed.degrees().abs() > 180.5 { error } else { wrapped(error) }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Degrees,
    Radians,
    /// From −1 to 1.
    HalfTurns,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convention {
    Angle(Unit),
    /// Right and forward, in the pair's own axes.
    Pair([DVec2; 2]),
    Yaw(Unit),
    /// How far the character has yet to turn.
    Turn(Unit),
    Rotation,
}

const RIGHT_FORWARD: [DVec2; 2] = [DVec2::X, DVec2::Y];
const RIGHT_BACK: [DVec2; 2] = [DVec2::X, DVec2::NEG_Y];
const FORWARD_RIGHT: [DVec2; 2] = [DVec2::Y, DVec2::X];
const FORWARD_LEFT: [DVec2; 2] = [DVec2::NEG_Y, DVec2::X];

impl Convention {
    /// The likeliest first. `largest` is the greatest size of the result over all directions.
    pub fn accepted(program: &Program, largest: f64) -> Vec<Self> {
        let (engine, result) = (program.dialect.engine, program.exit.results[0]);
        let is_number = matches!(result.value.value, Value::Number(_) | Value::Vector2(_));
        let by_size = if largest > 20.0 { Unit::Degrees } else { Unit::Radians };
        match program.exit.goal {
            Goal::Angle if (0.9..1.001).contains(&largest) => vec![Self::Angle(Unit::HalfTurns)],
            Goal::Angle => vec![Self::Angle(if engine.uses_radians() { by_size } else { Unit::Degrees })],
            Goal::Pair => pairs(program).into_iter().map(Self::Pair).collect(),
            Goal::Facing if !is_number => vec![Self::Rotation],
            Goal::Facing if result.value.has(mark::FACING) => vec![Self::Yaw(by_size), Self::Turn(by_size)],
            Goal::Facing => vec![Self::Yaw(by_size)],
        }
    }

    pub fn outcome(self, output: Output, trial: Trial, engine: Engine) -> Option<Outcome> {
        let degrees = |number: f64, unit| match unit {
            Unit::Degrees => number,
            Unit::Radians => number.to_degrees(),
            Unit::HalfTurns => number * 180.0,
        };
        let turned = |from: f64, by: f64| {
            Outcome::Facing(Rotator::from_degrees(0.0, from + by * engine.right_sign(), 0.0))
        };
        Some(match (self, output) {
            (Self::Angle(Unit::Radians), Output::Number(number)) => {
                Outcome::Direction(Observed::printed(number, true, engine))
            }
            (Self::Angle(unit), Output::Number(number)) => {
                Outcome::Direction(Observed::printed(degrees(number, unit), false, engine))
            }
            (Self::Pair([right, forward]), Output::Pair(pair)) => {
                Outcome::Direction(Observed::Pair(dvec2(pair.dot(right), pair.dot(forward))))
            }
            (Self::Yaw(unit), Output::Number(number)) => {
                turned(engine.zero_yaw().degrees(), degrees(number, unit))
            }
            (Self::Turn(unit), Output::Number(number)) => turned(trial.yaw, degrees(number, unit)),
            (Self::Rotation, Output::Facing(rotation)) => Outcome::Facing(rotation),
            _ => return None,
        })
    }

    /// What the result is read as, to end a sentence.
    pub fn describe(self, engine: Engine) -> String {
        let unit = |unit| match unit {
            Unit::Degrees => "in degrees",
            Unit::Radians => "in radians",
            Unit::HalfTurns => "from -1 to 1",
        };
        let sign = if engine.right_sign() > 0.0 { "positive" } else { "negative" };
        match self {
            Self::Angle(of) => format!("an angle {}, with right {sign}", unit(of)),
            Self::Yaw(of) => format!("the yaw to face, {}", unit(of)),
            Self::Turn(of) => format!("how far to turn, {}", unit(of)),
            Self::Rotation => "the way the character faces".to_owned(),
            Self::Pair([right, forward]) => {
                let word = |index: usize| match (right[index] as i8, forward[index] as i8) {
                    (1, _) => "right",
                    (-1, _) => "left",
                    (_, 1) => "forward",
                    _ => "back",
                };
                format!("the pair ({}, {})", word(0), word(1))
            }
        }
    }
}

fn pairs(program: &Program) -> Vec<[DVec2; 2]> {
    let engine = program.dialect.engine;
    let usual = match engine {
        Engine::Unreal => vec![FORWARD_RIGHT, RIGHT_FORWARD],
        Engine::Godot => vec![RIGHT_FORWARD, RIGHT_BACK],
        Engine::Godot2d => vec![RIGHT_FORWARD, RIGHT_BACK, FORWARD_RIGHT],
        Engine::Unity2d => vec![RIGHT_FORWARD, FORWARD_LEFT],
        _ => vec![RIGHT_FORWARD],
    };
    let [first, second] = match &program.exit.results[..] {
        [first, second] => [first, second].map(|result| Words::of(&program.script.names[result.name])),
        [whole] if matches!(whole.value.value, Value::Vector3(_)) && !engine.is_2d() => {
            return vec![RIGHT_FORWARD];
        }
        _ => return usual,
    };
    let is_side = |words: &Words| words.has("right side sideways strafe lateral horizontal h");
    let is_ahead = |words: &Words| words.has("forward fwd ahead front vertical v");
    let says =
        |side: &Words, ahead: &Words| is_ahead(ahead) && !is_side(ahead) || is_side(side) && !is_ahead(side);
    let is_lettered = |words: &Words| words.has("x y z");
    let swapped = usual.iter().map(|axes| axes.map(|axis| dvec2(axis.y, axis.x))).collect();
    match () {
        () if first.has("x") && is_lettered(&second) => usual,
        () if second.has("x") && is_lettered(&first) => swapped,
        () if says(&first, &second) && !says(&second, &first) => vec![RIGHT_FORWARD],
        () if says(&second, &first) && !says(&first, &second) => vec![FORWARD_RIGHT],
        () => [usual, swapped].concat(),
    }
}

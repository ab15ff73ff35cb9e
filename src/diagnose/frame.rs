//! One moment of a game: what went in, and what the game made of it. Logs, pasted values and code all become these.

use glam::{DVec2, DVec3};

use crate::math::{Angle, Engine, Rotator};

/// In the world's axes, units and signs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// cm/s. A unit vector that stands for a direction has been given a walking speed.
    pub velocity: DVec3,
    pub rotation: Rotator,
    pub aim: Option<Rotator>,
    pub observed: Observed,
    pub rounding: Rounding,
}

/// What the game gave its blend space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Observed {
    /// Positive to the right, and not wrapped.
    Angle { number: f64, in_radians: bool },
    /// Right, then forward, at whatever scale the game uses.
    Pair(DVec2),
}

impl Default for Observed {
    fn default() -> Self {
        Self::Angle { number: 0.0, in_radians: false }
    }
}

impl Observed {
    /// A number in the engine's own sign.
    pub fn printed(number: f64, in_radians: bool, engine: Engine) -> Self {
        Self::Angle { number: number * engine.right_sign(), in_radians }
    }

    /// A pair of zeros points nowhere, and reads as 0.
    pub fn degrees(self) -> f64 {
        match self {
            Self::Angle { number, in_radians: true } => number.to_degrees(),
            Self::Angle { number, in_radians: false } => number,
            Self::Pair(pair) => Angle::of(DVec2::new(pair.y, pair.x)).unwrap_or_default().degrees(),
        }
    }
}

/// How far each value may be from the game's own, since it was printed with few decimals: half of the last digit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rounding {
    /// cm/s, for each component.
    pub velocity: f64,
    /// Degrees.
    pub rotation: f64,
    /// In the observed value's own unit.
    pub observed: f64,
}

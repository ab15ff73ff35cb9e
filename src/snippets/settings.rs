//! The settings that a snippet needs, with numbers written as literals in the engine's own units and signs.

use crate::math::{Engine, TurnLaw};
use crate::sim::Setup;
use crate::sim::character::{AtIdle, Base};
use crate::text::{Quantity, Units};

pub struct Settings {
    pub idle: String,
    pub holds: bool,
    pub from_aim: bool,
    /// ` + offset` or ` - offset` for a mesh base, or nothing.
    pub offset: String,
    pub speed: String,
    /// `None` with Smooth off.
    pub law: Option<TurnLaw>,
}

impl Settings {
    pub fn new(setup: &Setup, engine: Engine) -> Self {
        let (character, turning, units) = (&setup.character, setup.enemies.turning, Units(engine));
        let suffix = if engine == Engine::Unity { "f" } else { "" };
        let literal = |value: f64| format!("{:?}{suffix}", (value * 1e6).round() / 1e6 + 0.0);
        let offset = units.shown(Quantity::Turn, character.mesh_offset.degrees());
        Self {
            idle: literal(units.shown(Quantity::Speed, character.ground.idle_threshold)),
            holds: character.at_idle == AtIdle::Hold,
            from_aim: character.base == Base::Aim,
            offset: if character.base == Base::Mesh && offset != 0.0 {
                format!(" {} {}", if offset < 0.0 { '-' } else { '+' }, literal(offset.abs()))
            } else {
                String::new()
            },
            speed: literal(turning.speed),
            law: turning.smooth.then_some(turning.law),
        }
    }

    /// `text` for the spring, which alone has state to declare.
    pub fn if_spring<'a>(&self, text: &'a str) -> &'a str {
        if self.law == Some(TurnLaw::Spring) { text } else { "" }
    }

    /// `text` unless Smooth is off, when the speed is not used.
    pub fn if_smooth(&self, text: String) -> String {
        if self.law.is_some() { text } else { String::new() }
    }
}

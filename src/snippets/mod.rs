//! The scene's settings as code for each engine. Direction is always flattened and gated.

mod bevy;
mod blender;
mod godot;
mod unity;
mod unreal;

use crate::math::{Engine, TurnLaw};
use crate::sim::Setup;
use crate::sim::character::{AtIdle, Base};
use crate::text::{Quantity, Units};

pub struct Snippet {
    pub title: &'static str,
    pub code: String,
}

/// The settings, with numbers written as literals in the engine's own units and signs.
struct Settings {
    idle: String,
    holds: bool,
    from_aim: bool,
    /// ` + offset` or ` - offset` for a mesh base, or nothing.
    offset: String,
    speed: String,
    /// `None` with Smooth off.
    law: Option<TurnLaw>,
}

type Template = fn(&Settings) -> String;

/// Direction first, then turning.
pub fn snippets(setup: &Setup, engine: Engine) -> Vec<Snippet> {
    let (character, turning, units) = (&setup.character, setup.enemies.turning, Units(engine));
    let suffix = if engine == Engine::Unity { "f" } else { "" };
    let literal = |value: f64| format!("{:?}{suffix}", (value * 1e6).round() / 1e6 + 0.0);
    let offset = units.shown(Quantity::Turn, character.mesh_offset.degrees());
    let settings = Settings {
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
    };
    let listed: &[(&str, Template)] = match engine {
        Engine::Unreal => &[
            ("Direction, C++", unreal::direction),
            ("Turning, C++", unreal::turning),
            ("Direction, Blueprint nodes", unreal::direction_nodes),
            ("Turning, Blueprint nodes", unreal::turning_nodes),
        ],
        Engine::Unity => &[("Direction, C#", unity::direction), ("Turning, C#", unity::turning)],
        Engine::Godot => &[("Direction, GDScript", godot::direction), ("Turning, GDScript", godot::turning)],
        Engine::Bevy => &[("Direction, Rust", bevy::direction), ("Turning, Rust", bevy::turning)],
        Engine::Blender => {
            &[("Direction, Python", blender::direction), ("Turning, Python", blender::turning)]
        }
    };
    listed.iter().map(|&(title, write)| Snippet { title, code: write(&settings) }).collect()
}

impl Settings {
    /// `text` for the spring, which alone has state to declare.
    fn if_spring<'a>(&self, text: &'a str) -> &'a str {
        if self.law == Some(TurnLaw::Spring) { text } else { "" }
    }

    /// `text` unless Smooth is off, when the speed is not used.
    fn if_smooth(&self, text: String) -> String {
        if self.law.is_some() { text } else { String::new() }
    }
}

#[cfg(test)]
mod tests;

//! The scene's settings as code for each engine. Direction is always flattened and gated.

mod bevy;
pub mod blueprint;
mod godot;
mod python;
mod settings;
mod unity;
mod unreal;

use settings::Settings;

use crate::math::Engine;
use crate::sim::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Direction,
    /// For the enemy of this index, or with the shared settings.
    Turning(Option<usize>),
}

pub fn code(setup: &Setup, engine: Engine, part: Part) -> String {
    type Template = fn(&Settings) -> String;
    let (direction, turning): (Template, Template) = match engine {
        Engine::Unreal => (unreal::direction, unreal::turning),
        Engine::Unity | Engine::Unity2d => (unity::direction, unity::turning),
        Engine::Godot | Engine::Godot2d => (godot::direction, godot::turning),
        Engine::Bevy => (bevy::direction, bevy::turning),
        Engine::Blender | Engine::Range => (python::direction, python::turning),
    };
    match part {
        Part::Direction => direction(&Settings::new(setup, engine, None)),
        Part::Turning(enemy) => turning(&Settings::new(setup, engine, enemy)),
    }
}

pub fn language(engine: Engine) -> &'static str {
    match engine {
        Engine::Unreal => "C++",
        Engine::Unity | Engine::Unity2d => "C#",
        Engine::Godot | Engine::Godot2d => "GDScript",
        Engine::Bevy => "Rust",
        Engine::Blender | Engine::Range => "Python",
    }
}

/// How far an engine's code was checked. `docs/engines.md` says the same.
pub fn how_checked(engine: Engine) -> &'static str {
    match engine {
        Engine::Unreal | Engine::Unity | Engine::Unity2d => {
            "It follows the engine's documentation and was not run in it."
        }
        Engine::Godot | Engine::Godot2d => {
            "It was run in Godot 3.2.3. It is written to suit Godot 4 too, but was not run there."
        }
        Engine::Bevy => "It was run on bevy_math 0.18.",
        Engine::Blender => "It was run in Blender 5.0.",
        Engine::Range => "It was not run in Range, only on a mock game object in Blender's Python.",
    }
}

#[cfg(test)]
mod tests;

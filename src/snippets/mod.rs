//! The scene's settings as code for each engine. Direction is always flattened and gated.

mod bevy;
mod blender;
pub mod blueprint;
mod godot;
mod settings;
mod unity;
mod unreal;

use settings::Settings;

use crate::math::Engine;
use crate::sim::Setup;

pub struct Snippet {
    pub title: &'static str,
    pub code: String,
}

type Template = fn(&Settings) -> String;

/// Direction first, then turning.
pub fn snippets(setup: &Setup, engine: Engine) -> Vec<Snippet> {
    let settings = Settings::new(setup, engine);
    let templates: &[(&str, Template)] = match engine {
        Engine::Unreal => &[("Direction, C++", unreal::direction), ("Turning, C++", unreal::turning)],
        Engine::Unity | Engine::Unity2d => {
            &[("Direction, C#", unity::direction), ("Turning, C#", unity::turning)]
        }
        Engine::Godot | Engine::Godot2d => {
            &[("Direction, GDScript", godot::direction), ("Turning, GDScript", godot::turning)]
        }
        Engine::Bevy => &[("Direction, Rust", bevy::direction), ("Turning, Rust", bevy::turning)],
        Engine::Blender | Engine::Range => {
            &[("Direction, Python", blender::direction), ("Turning, Python", blender::turning)]
        }
    };
    templates.iter().map(|&(title, write)| Snippet { title, code: write(&settings) }).collect()
}

#[cfg(test)]
mod tests;

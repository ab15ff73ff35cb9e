//! The files that a user takes to their engine.

mod file;
mod names;

pub use file::File;

use crate::math::Engine;
use crate::scene::Scene;
use crate::snippets::{self, Part};

pub fn bundle(scene: &Scene, engine: Engine) -> Vec<File> {
    match engine {
        Engine::Godot | Engine::Godot2d => snippet_files(scene, engine, "gd"),
        Engine::Unreal => snippet_files(scene, engine, "cpp"),
        Engine::Unity | Engine::Unity2d => snippet_files(scene, engine, "cs"),
        Engine::Bevy => snippet_files(scene, engine, "rs"),
        Engine::Blender | Engine::Range => snippet_files(scene, engine, "py"),
    }
}

fn snippet_files(scene: &Scene, engine: Engine, extension: &str) -> Vec<File> {
    let file = |name: &str, part| {
        File::new(format!("{name}.{extension}"), snippets::code(&scene.setup, engine, part))
    };
    vec![file("direction", Part::Direction), file("turning", Part::Turning(None))]
}

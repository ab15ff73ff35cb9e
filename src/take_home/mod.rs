//! The files that a user takes to their engine.

mod file;
mod godot;
mod readme;
mod scripts;
mod snippet_files;
mod unity;
mod unreal;
mod zip;

pub use file::File;
pub use readme::{format_for, limits};
pub use zip::zip;

use crate::math::Engine;
use crate::scene::Scene;
use crate::text::circle_test::{sheet_text, tuning_sheet};

pub const TUNING_SHEET: &str = "tuning_sheet.tsv";

pub fn bundle(scene: &Scene, engine: Engine) -> Vec<File> {
    let mut files = match engine {
        Engine::Unreal => unreal::files(&scene.setup),
        Engine::Unity | Engine::Unity2d => unity::files(&scene.setup, engine),
        Engine::Godot | Engine::Godot2d => godot::files(scene, engine),
        Engine::Bevy | Engine::Blender | Engine::Range => snippet_files::files(&scene.setup, engine),
    };
    if !scene.setup.enemies.placed.is_empty() {
        let sheet = tuning_sheet(scene, engine, scene.view.circle.unwrap_or_default());
        files.push(File::new(TUNING_SHEET, sheet_text(&sheet)));
    }
    files
}

#[cfg(test)]
mod tests;

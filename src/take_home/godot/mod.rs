//! A whole Godot 4 project, in 3D or 2D, that plays the page's scene.

mod character;
mod clips;
mod enemies;
mod literals;
mod models;
mod project;
mod readme;
mod scene_file;
mod stage;
mod target;

pub use project::files;

#[cfg(test)]
mod tests;

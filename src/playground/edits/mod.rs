//! The edits of each part of a scene, and what they do.

pub mod blend;
pub mod character;
pub mod diagnose;
pub mod enemies;
pub mod exercises;
pub mod limit;
pub mod one_enemy;
mod roster;
pub mod sample;
pub mod stage;
pub mod target;
pub mod view;
pub mod walls;

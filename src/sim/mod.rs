//! The running world. Time arrives as `dt`; nothing here knows of a screen or a clock.

pub mod animator;
pub mod character;
pub mod crowd;
pub mod direction_sample;
pub mod enemy;
pub mod frame_rates;
pub mod mistake;
mod movement;
pub mod perception;
pub mod rotation;
pub mod target;
pub mod tuning;
mod world;

pub use world::{Controls, Setup, Wall, World};

#[cfg(test)]
mod tests;

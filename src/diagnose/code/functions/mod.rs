//! One table of functions for each engine.

pub mod call;
mod common;
mod godot;
pub mod lookup;
pub mod operators;
mod unity;
mod unreal;

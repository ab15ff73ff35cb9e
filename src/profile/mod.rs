//! What each engine calls things, and its lines of correct code. Its axes, units and signs are in `math::Engine`.

mod bevy;
mod facts;
mod godot;
mod python;
mod unity;
mod unreal;

pub use facts::{Profile, TurnValue};

use crate::math::{Engine, TurnLaw};

pub fn profile(engine: Engine) -> &'static Profile {
    match engine {
        Engine::Unreal => &unreal::UNREAL,
        Engine::Unity => &unity::UNITY,
        Engine::Unity2d => &unity::UNITY_2D,
        Engine::Godot => &godot::GODOT,
        Engine::Godot2d => &godot::GODOT_2D,
        Engine::Bevy => &bevy::BEVY,
        Engine::Blender => &python::BLENDER,
        Engine::Range => &python::RANGE,
    }
}

/// A law's speed as the engine's editor takes it, which is what its code and the tuning sheet both hold.
pub fn turn_value(engine: Engine, law: TurnLaw, speed: f64) -> TurnValue {
    let (name, value, unit) = match law {
        TurnLaw::Rate if engine.uses_radians() => ("Turn Speed", speed, "rad/s"),
        // Links keep a speed to a few places of a radian, which would make 50 into 50.00002.
        TurnLaw::Rate => ("Turn Speed", (speed.to_degrees() * 100.0).round() / 100.0, "deg/s"),
        TurnLaw::Spring if profile(engine).spring_takes_smooth_time => {
            ("Smooth Time", 1.0 / speed, "s of smooth time")
        }
        TurnLaw::Node => ("Turn Speed", speed, "per 1/60 s"),
        TurnLaw::Exponential | TurnLaw::Linear | TurnLaw::Spring => ("Turn Speed", speed, "per s"),
    };
    TurnValue { name, value, unit }
}

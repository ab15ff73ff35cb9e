//! Finds a name in an engine's table.

use super::call::Builtin;
use super::{common, godot, unity, unreal};
use crate::math::Engine;

/// `name` may be qualified, as `Vector3.up` is.
pub fn builtin(engine: Engine, name: &str) -> Option<Builtin> {
    let own = match engine {
        Engine::Unity | Engine::Unity2d => unity::TABLE,
        Engine::Godot | Engine::Godot2d => godot::TABLE,
        _ => unreal::TABLE,
    };
    let lists = |names: &str| names.contains(name) && names.split(' ').any(|known| known == name);
    own.iter().chain(common::TABLE).find(|(names, _)| lists(names)).map(|&(_, builtin)| builtin)
}

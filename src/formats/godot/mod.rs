//! Godot 3 and 4 `.tscn` and `.tres`.

mod kept;
mod sections;
mod spaces;

pub use kept::{EXTERNAL, is_animation_class, is_plain, kept_id};
pub use spaces::read;

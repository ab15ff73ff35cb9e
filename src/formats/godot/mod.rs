//! Godot 3 and 4 `.tscn` and `.tres`.

mod sections;
mod spaces;

pub use spaces::read;

//! The snippets' text, and the snippets run in the engines. `docs/engines.md` says how to set those runs up.

mod bevy;
mod cases;
mod godot;
mod python;
mod text;

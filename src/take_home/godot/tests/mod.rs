//! The project's files, and the project run in Godot 4.

mod files;
mod in_godot;
mod run;

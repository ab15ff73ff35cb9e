//! Writing a blend space for an engine, or as a table.

mod format;
mod godot;
mod table;
mod unity;
mod unreal;
mod written;

pub use format::{Export, Format};
pub use table::text_cell;

#[cfg(test)]
mod tests;

//! Writing a blend space for an engine, or as a table.

mod format;
mod godot;
mod table;
mod unity;
mod unreal;
mod written;

pub use format::Format;
pub use table::text_cell;
pub use written::Export;

#[cfg(test)]
mod tests;

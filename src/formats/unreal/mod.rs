//! Unreal's blend spaces, from an editor `.uasset` or from text. Both readers fill in a `SavedSpace`.

mod asset;
mod cursor;
mod import;
mod package;
mod properties;
mod saved_space;
mod stored;
mod text;

pub use asset::{is_asset, read_asset};
pub use import::NO_CLIP;
pub use saved_space::is_plain;
pub use text::read;

#[cfg(test)]
mod tests;

//! Unity's `.controller` and `.asset`.

mod documents;
mod motion;
mod trees;

pub use motion::{Motion, NAME_PREFIX};
pub use trees::read;

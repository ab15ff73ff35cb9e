//! Everything a user can edit, and its text form: the part of a link after `#`.

mod enemy_keys;
mod keys;
pub mod limits;
mod link;
mod lists;
mod origin;
mod sample_keys;
mod settings;
mod stored_weights;
mod text;
pub mod value;

pub use enemy_keys::EnemyName;
pub use link::looks_like_link;
pub use settings::{DirectionStage, Scene, Screen, View};
pub use text::Parsed;

#[cfg(test)]
mod tests;

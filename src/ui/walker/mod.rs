//! The walker: the blended pose as a jointed figure, seen from behind and above.

mod body;
mod camera;
mod card;
mod floor;
mod hints;
mod picture;
mod solid;

pub use card::{Card, card};
pub use picture::paint;

#[cfg(test)]
mod tests;

//! The walker: the blended pose as a jointed figure, seen from behind and above.

mod card;
mod picture;

pub use card::{Card, card};
pub use picture::paint;

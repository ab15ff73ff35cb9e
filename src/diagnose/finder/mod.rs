//! Finds the wrong frames, and the mistakes that would give them. docs/causes.md explains the method.

mod fit;
mod pattern;
mod remarks;
mod sample;
mod search;
mod smoothing;
mod suspect;

pub use sample::Order;
pub use search::find;

#[cfg(test)]
mod tests;

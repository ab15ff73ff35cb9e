//! Turns a pasted log into frames.

pub mod examples;
mod read;
mod table;

pub use read::{MAX_BYTES, read};
pub use table::{Column, Log};

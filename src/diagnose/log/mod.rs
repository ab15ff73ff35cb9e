//! Turns a pasted log into frames.

mod cells;
pub mod examples;
mod frames;
mod groups;
mod read;
mod records;
mod roles;
mod table;

pub use read::{MAX_BYTES, read};
pub use table::{Column, Log};

#[cfg(test)]
mod tests;

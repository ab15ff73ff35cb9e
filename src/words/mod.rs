//! Numbers and states put into words, the same on screen and for a screen reader.

pub mod laws;
mod units;
mod verdict;

pub use units::{Quantity, Units, comma_doubt, fixed, percent, seconds, signed, trimmed, typed_number};
pub use verdict::{Side, Verdict};

#[cfg(test)]
mod tests;

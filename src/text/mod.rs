//! Numbers and states put into words, the same on screen and for a screen reader.

pub mod circle_test;
mod direction_label;
pub mod laws;
pub mod methods;
mod percents;
mod subtraction;
mod units;

pub use direction_label::{DirectionLabel, Side};
pub use percents::percents;
pub use subtraction::Subtraction;
pub use units::{Quantity, Units, comma_doubt, counted, fixed, percent, seconds, signed, trimmed};

#[cfg(test)]
mod tests;

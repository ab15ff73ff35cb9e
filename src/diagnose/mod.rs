//! From what a game printed, or the code that printed it, to the mistakes that would print that.

pub mod advice;
pub mod finder;
pub mod fix;
pub mod form;
pub mod frame;
pub mod log;
mod paste;
pub mod reading;
pub mod verdict;

#[cfg(test)]
mod tests;

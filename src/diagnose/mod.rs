//! From the numbers that a game printed to the mistakes that would print them.

pub mod advice;
pub mod frame;
mod paste;

#[cfg(test)]
mod tests;

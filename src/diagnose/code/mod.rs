//! Checks pasted Unity C#, GDScript or Unreal C++ that computes a strafe angle, a local pair or a facing.
//!
//! The text is parsed, its names are bound, its result is found and the rest is cut away. What is left is run over
//! headings and yaws. Anything in doubt on the way to the result ends in a reason, never in a verdict.

mod cause;
mod checked;
mod convention;
mod corrected;
mod dialect;
mod evaluator;
mod examples;
mod exit;
mod functions;
mod input;
mod inputs;
mod judge;
mod meaning;
mod names;
mod parser;
mod program;
mod report;
mod slice;
mod syntax;
mod tokens;
mod value;

pub use cause::TOLERANCE;
pub use checked::{Checked, ErrorMap, MAX_BYTES, check_size};
pub use convention::Outcome;
pub use examples::example;
pub use input::CodeInput;
pub use inputs::Trial;
pub use meaning::{Goal, Meaning};
pub use report::Report;

#[cfg(test)]
mod tests;

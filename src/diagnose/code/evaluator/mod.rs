//! Runs a script once. It is a calculator: it reaches nothing but its own variables.

mod calls;
mod machine;
mod stores;

pub use machine::{Evaluator, Event, MAX_STEPS, Mode, Stop};

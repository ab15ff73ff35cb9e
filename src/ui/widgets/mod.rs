//! The controls that the panels are made of.

pub mod chart;
mod choices;
pub mod handles;
pub mod icons;
mod numbers;
mod scrolling;
mod text;

pub use choices::{checkbox, dropdown, menu, pick, segmented, tab};
pub use numbers::{Field, log_slider, seed_field, take_complaint, vector_fields};
pub use scrolling::{scroll_area, scroll_with_drag};
pub use text::{at_right, copyable, ends, fact, heading, labelled, note, section, warning};

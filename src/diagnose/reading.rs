//! The user's say in how pasted text is read, and the questions that ask for it.

use std::collections::BTreeMap;

use crate::named::named;

named! {
    /// What a column of a log holds.
    pub enum Role {
        Velocity = "velocity", "velocity";
        Rotation = "rotation", "rotation";
        Aim = "aim", "aim";
        Result = "result", "my result";
        Time = "time", "time";
        Ignored = "ignored", "not used";
    }
}

/// The default reads everything as the engine prints it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// Columns that the user has reassigned, by their number.
    pub roles: BTreeMap<usize, Role>,
    /// Three bare angles are roll, pitch, yaw, as in Unreal's Details panel.
    pub details_order: bool,
    /// Angles with no unit are degrees, though the engine uses radians.
    pub in_degrees: bool,
    /// A pair is forward, then right.
    pub forward_first: bool,
}

/// Something that can be read in more than one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// A sentence that says how it was read, or asks.
    pub text: String,
    /// The words for a button, and the reading that it chooses.
    pub offers: Vec<(String, Reading)>,
}

//! What reading a file gives.

use crate::blend::space::BlendSettings;

/// One blend space of a file. One that cannot be used does not spoil the others.
pub struct Found {
    pub name: String,
    pub space: Result<Imported, String>,
}

pub struct Imported {
    pub settings: BlendSettings,
    /// Everything that was assumed or could not be carried over, as sentences.
    pub notes: Vec<String>,
}

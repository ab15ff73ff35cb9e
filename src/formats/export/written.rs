//! What the writers share.

use crate::math::Engine;

pub struct Export {
    /// `None` for the table.
    pub(super) engine: Option<Engine>,
    pub text: String,
    /// What the format cannot hold of this space, as sentences.
    pub limits: Vec<String>,
}

/// In double quotes, as all three engines read them.
pub fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\""))
}

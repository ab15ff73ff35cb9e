//! What the writers share.

pub struct Export {
    pub text: String,
    /// What the format cannot hold of this space, as sentences.
    pub limits: Vec<String>,
}

/// In double quotes, as all three engines read them.
pub fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\""))
}

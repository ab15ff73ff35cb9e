//! A message to the user. It stays until it is dismissed, or until the next edit makes it old news.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
    /// It tells of something that was discarded, and has an Undo button.
    pub offers_undo: bool,
}

impl Notice {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_refusal: false, offers_undo: false }
    }

    pub fn refusal(text: impl Into<String>) -> Self {
        Self { is_refusal: true, ..Self::info(text) }
    }

    pub fn undoable(text: impl Into<String>) -> Self {
        Self { offers_undo: true, ..Self::info(text) }
    }
}

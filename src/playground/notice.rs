//! A message to the user. It stays until it is dismissed, or until the next edit makes it old news.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_refusal: bool,
}

impl Notice {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_refusal: false }
    }

    pub fn refusal(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_refusal: true }
    }
}

//! One file of a bundle.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// From the top of the zip, with `/` between folders.
    pub path: String,
    pub text: String,
}

impl File {
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into() }
    }
}

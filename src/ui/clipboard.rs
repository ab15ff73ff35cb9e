//! What became of the last press of a Copy button. Only the browser knows whether it worked.

use egui::Id;

#[derive(Default)]
pub struct Clipboard {
    /// A hash of the text, and whether it was copied once that is known.
    last: Option<(Id, Option<bool>)>,
}

impl Clipboard {
    pub fn asked(&mut self, text: &str) {
        self.last = Some((Id::unique(text), None));
    }

    pub fn answered(&mut self, worked: bool) {
        if let Some((_, outcome)) = &mut self.last {
            *outcome = Some(worked);
        }
    }

    /// Whether this text was copied, if copying it was the last thing tried.
    pub fn outcome(&self, text: &str) -> Option<bool> {
        self.last.filter(|(hash, _)| *hash == Id::unique(text))?.1
    }
}

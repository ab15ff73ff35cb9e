//! What the user asks for while the controls are laid out.

use egui::{ColorImage, Context};

use super::clipboard::Clipboard;
use super::draft::Draft;
use crate::playground::{Edit, Notice, SavedChange};

/// What the UI asks of the browser or the desktop.
pub enum Request {
    /// An edit has ended, so the address should hold this scene text.
    ReplaceAddress(String),
    /// The same, as a new entry in the browser's history.
    PushAddress(String),
    Save(SavedChange),
    /// Answer with `App::copy_finished`.
    Copy(String),
    /// Hand the keyboard to the page around the canvas.
    LeaveCanvas {
        backward: bool,
    },
    SavePicture(ColorImage),
    SaveFile {
        name: &'static str,
        text: String,
    },
    PickFile,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Share,
    Keys,
    Engines,
    Blueprint,
    Export,
}

#[derive(Default)]
pub struct Actions {
    pub edits: Vec<Edit>,
    pub requests: Vec<Request>,
    /// The field that has the keyboard.
    pub draft: Option<Draft>,
    /// The window that is open over the playground.
    pub dialog: Option<Dialog>,
    pub clipboard: Clipboard,
}

impl Actions {
    pub fn edit(&mut self, edit: impl Into<Edit>) {
        self.edits.push(edit.into());
    }

    /// Turns what was typed and not yet entered into an edit, or into the reason why it is none.
    pub fn finish_typing(&mut self) {
        match self.draft.as_mut().and_then(Draft::take_typed) {
            Some(Ok(edit)) => self.edits.extend([edit, Edit::EndUndoStep]),
            Some(Err(cause)) => self.edit(Edit::Notify(Notice::refusal(cause))),
            None => {}
        }
    }

    /// Call before anything else reads the frame's input, so that a typed value is the frame's first edit.
    pub fn settle_draft(&mut self, ctx: &Context) {
        let Some(draft) = &self.draft else { return };
        let (id, ending) = (draft.id, draft.ending(ctx));
        if ending.commits {
            self.finish_typing();
        }
        if ending.leaves {
            self.draft = None;
        }
        if ending.drops_focus {
            ctx.memory_mut(|memory| memory.surrender_focus(id));
        }
    }
}

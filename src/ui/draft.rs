//! The text in the field that has the keyboard.
//!
//! A draft carries the way to turn its text into an edit of its own object. So the value reaches that object
//! however the field is left, even if the field is never drawn again.

use egui::{Context, Event, Id, Key, Rect};

use super::theme;
use crate::playground::Edit;

/// The error says why the text was refused.
pub type ReadText = Box<dyn Fn(&str) -> Result<Edit, String>>;

pub struct Draft {
    pub id: Id,
    pub rect: Rect,
    pub text: String,
    /// False until a key changes the text. Leaving a field untouched must not round its value.
    pub is_typed: bool,
    pub is_number: bool,
    /// Its value has been applied, and nothing has been typed since.
    pub is_entered: bool,
    /// A phone's number pad may have no minus key, so this is only for numbers that are never negative.
    pub suits_number_pad: bool,
    pub read: ReadText,
}

/// What this frame's input does to a draft.
pub struct Ending {
    pub commits: bool,
    pub leaves: bool,
    pub drops_focus: bool,
}

impl Draft {
    pub fn take_typed(&mut self) -> Option<Result<Edit, String>> {
        std::mem::take(&mut self.is_typed).then(|| (self.read)(&self.text))
    }

    pub fn ending(&self, ctx: &Context) -> Ending {
        let (has_focus, is_touch) = (ctx.memory(|memory| memory.has_focus(self.id)), theme::is_touch(ctx));
        ctx.input(|input| {
            let pressed_outside = input.pointer.any_pressed()
                && input.pointer.interact_pos().is_some_and(|pointer| !self.rect.contains(pointer));
            let (enter, escape) = (input.key_pressed(Key::Enter), input.key_pressed(Key::Escape));
            // A number stays open after Enter, for the next one, until a key such as W is meant for the arena.
            // A name cannot tell which a letter is for, and on a phone the focus holds the keyboard open.
            let closes = enter && (is_touch || !self.is_number);
            let is_shortcut = self.is_entered && input.events.iter().any(cannot_start_a_number);
            let drops_focus = pressed_outside || closes || is_shortcut;
            let leaves = escape || drops_focus || !has_focus || input.key_pressed(Key::Tab);
            Ending { commits: !escape && (leaves || enter || !input.focused), leaves, drops_focus }
        })
    }
}

fn cannot_start_a_number(event: &Event) -> bool {
    matches!(event, Event::Text(text) if text.starts_with(|first: char| first.is_alphabetic() || " ?[]".contains(first)))
}

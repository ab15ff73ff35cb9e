//! Bringing text in from the clipboard or a file.

use egui::{Event, Ui};

use crate::ui::actions::{Actions, Request};

/// A phone has no Ctrl+V, and shows no menu on a canvas. The text goes where Ctrl+V outside a box sends it.
/// Returns whether it was pressed.
pub fn paste_button(ui: &mut Ui, actions: &mut Actions) -> bool {
    let pressed = ui.button("Paste").clicked();
    actions.requests.extend(pressed.then_some(Request::Paste));
    pressed
}

/// Returns whether it was pressed.
pub fn file_button(ui: &mut Ui, actions: &mut Actions) -> bool {
    let pressed = ui.button("Choose a file").clicked();
    actions.requests.extend(pressed.then_some(Request::PickFile));
    pressed
}

/// Takes a paste before a field sees it, since a field lays out all of its text, however long.
pub fn take_paste(ui: &Ui, is_too_long: impl Fn(&str) -> bool) -> Option<String> {
    let is_taken = |event: &mut Event| matches!(event, Event::Paste(text) if is_too_long(text));
    let pasted = ui.input_mut(|input| input.events.extract_if(.., is_taken).last());
    if let Some(Event::Paste(text)) = pasted { Some(text) } else { None }
}

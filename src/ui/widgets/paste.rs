//! Pasted text that a field should not get.

use egui::{Event, Ui};

/// Takes a paste before a field sees it, since a field lays out all of its text, however long.
pub fn take_paste(ui: &Ui, is_too_long: impl Fn(&str) -> bool) -> Option<String> {
    let is_taken = |event: &mut Event| matches!(event, Event::Paste(text) if is_too_long(text));
    let pasted = ui.input_mut(|input| input.events.extract_if(.., is_taken).last());
    if let Some(Event::Paste(text)) = pasted { Some(text) } else { None }
}

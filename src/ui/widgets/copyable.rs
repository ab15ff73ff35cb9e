//! Text with a Copy button.

use egui::{Frame, Label, ScrollArea, TextEdit, TextStyle, Ui};

use super::rows::ends;
use super::text::{heading, warnings};
use crate::scene::value::shortened;
use crate::ui::actions::{Actions, Request};
use crate::ui::theme::{self, Palette};

const REFUSED: &str = "The browser refused to copy. Select the text below and copy it yourself.";
const MOST_LETTERS_SHOWN: usize = 4000;

/// The text can be selected too, because browsers refuse to copy on plain HTTP and in some frames.
pub fn copyable(ui: &mut Ui, actions: &mut Actions, name: &str, text: &str) {
    copyable_with_words(ui, actions, name, "", text);
}

/// For text that is shown in another form. It appears only if the browser refuses to copy it.
pub fn copy_button(ui: &mut Ui, actions: &mut Actions, name: &str, text: &str) {
    if title_row(ui, actions, name, text) == Some(false) {
        warnings(ui, [REFUSED]);
        readable(ui, name, text);
    }
}

/// Returns whether the text was copied, if that was tried.
fn title_row(ui: &mut Ui, actions: &mut Actions, name: &str, text: &str) -> Option<bool> {
    let outcome = actions.clipboard.outcome(text);
    let label = if outcome == Some(true) { "Copied" } else { "Copy" };
    if ends(ui, |ui| heading(ui, name), |ui| ui.button(label).accessible_name(format!("{label} {name}")))
        .clicked()
    {
        actions.clipboard.asked(text);
        actions.requests.push(Request::Copy(text.to_owned()));
    }
    outcome
}

/// `words` lead up to the text.
pub fn copyable_with_words(ui: &mut Ui, actions: &mut Actions, name: &str, words: &str, text: &str) {
    let outcome = title_row(ui, actions, name, text);
    if !words.is_empty() {
        ui.add(Label::new(words).wrap());
    }
    let refused = outcome == Some(false);
    warnings(ui, refused.then_some(REFUSED));
    // Code is there to be read in full. A link can be many screens long, and costs memory for each letter drawn.
    if text.contains('\n') {
        well(ui, name, text);
    } else if refused {
        readable(ui, name, text);
    } else {
        readable(ui, name, &shortened(text, MOST_LETTERS_SHOWN));
    }
}

/// A few lines' room, in which the text scrolls and can be selected.
pub fn readable(ui: &mut Ui, name: &str, text: &str) {
    ScrollArea::vertical().id_salt(name).max_height(84.0).show(ui, |ui| well(ui, name, text));
}

fn well(ui: &mut Ui, name: &str, mut text: &str) {
    let field = TextEdit::multiline(&mut text).font(TextStyle::Monospace).desired_rows(1);
    let well = Frame::new().fill(Palette::of(ui).floor).corner_radius(theme::RADIUS).inner_margin(8);
    ui.add(field.id_salt(name).desired_width(f32::INFINITY).frame(well)).accessible_name(name);
}

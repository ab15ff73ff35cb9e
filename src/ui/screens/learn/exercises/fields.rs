//! Text that a teacher or a student writes, in any script.

use egui::{Frame, Margin, Stroke, TextEdit, Ui};

use crate::ui::fonts;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::users_paragraph;

pub fn box_frame(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    let frame = Frame::new().fill(palette.panel).stroke(Stroke::new(1.0, palette.border));
    frame.corner_radius(theme::RADIUS).inner_margin(Margin::symmetric(7, 6))
}

/// A box that grows with its one paragraph. Returns the text whenever a key changes it.
pub fn text_box(ui: &mut Ui, (name, hint): (&str, &str), text: &str, most_letters: usize) -> Option<String> {
    let mut text = text.to_owned();
    let field = TextEdit::multiline(&mut text).id_salt(name).desired_rows(1).return_key(None).hint_text(hint);
    let field = field.char_limit(most_letters).desired_width(f32::INFINITY).frame(box_frame(ui));
    ui.add(field).accessible_name(name).changed().then_some(text)
}

pub fn title(ui: &mut Ui, text: &str) {
    users_paragraph(ui, text, &fonts::bold(1.4 * fonts::LARGE));
}

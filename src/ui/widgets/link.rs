//! Words that lead somewhere when they are clicked.

use egui::{Button, Response, RichText, Ui};

use super::rows::ends;
use super::text::heading;
use crate::ui::fonts;

pub fn link(ui: &mut Ui, text: &str) -> Response {
    let words = RichText::new(format!("{text} →")).font(fonts::bold(fonts::SMALL));
    let link = ui.add(Button::new(words).frame(false)).accessible_name(text);
    if link.hovered() {
        let stroke = egui::Stroke::new(1.0, ui.visuals().text_color());
        ui.painter().hline(link.rect.x_range(), link.rect.center().y + 8.0, stroke);
    }
    link
}

/// A heading, with a link at the far end of its row. Returns whether the link was clicked.
pub fn link_row(ui: &mut Ui, title: &str, text: &str) -> bool {
    ends(ui, |ui| heading(ui, title), |ui| link(ui, text).clicked())
}

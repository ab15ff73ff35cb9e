//! The bar under the panel while Break it or a Fault runs on a copy of the scene.

use egui::{Align, Label, Layout, RichText, Ui, UiBuilder, vec2};

use super::actions::Actions;
use super::theme::{self, Palette};
use super::widgets::{button, tab};
use crate::playground::Edit;

pub fn show(ui: &mut Ui, actions: &mut Actions) {
    let (bar, palette) = (ui.max_rect(), Palette::of(ui));
    ui.painter().rect_filled(bar, 0, palette.well);
    let inside = bar.shrink2(vec2(theme::PADDING, 0.0));
    let ui =
        &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(Layout::right_to_left(Align::Center)));
    if tab(ui, "Back to my scene", true).clicked() {
        actions.edit(Edit::StopTrying);
    }
    button(ui, actions, "Keep it", Edit::KeepAsOwnScene).on_hover_text("Make this copy your scene");
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(RichText::new("This is a copy").color(palette.ink)).truncate());
    });
}

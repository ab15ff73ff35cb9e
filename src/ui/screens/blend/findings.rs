//! What looks wrong in the space, as cards.

use egui::{Frame, Label, Margin, RichText, Stroke, Ui};

use super::popup;
use crate::playground::Playground;
use crate::ui::theme::{self, Palette};

/// More would push the settings out of sight.
const MOST_CARDS: usize = 2;

pub fn show(ui: &mut Ui, playground: &Playground) {
    let found = &playground.world().animator.space.warnings;
    found.iter().take(MOST_CARDS).for_each(|text| card(ui, text));
    if found.len() > MOST_CARDS {
        let button = ui.button(format!("All {} warnings", found.len()));
        popup::show(&button, |ui| found.iter().for_each(|text| card(ui, text)));
    }
}

fn card(ui: &mut Ui, text: &str) {
    let colour = Palette::of(ui).warning;
    let frame =
        Frame::new().fill(colour.gamma_multiply(0.08)).stroke(Stroke::new(1.0, colour.gamma_multiply(0.55)));
    frame.corner_radius(theme::RADIUS).inner_margin(Margin::symmetric(11, 8)).show(ui, |ui| {
        ui.take_available_width();
        ui.add(Label::new(RichText::new(text).small()).wrap());
    });
}

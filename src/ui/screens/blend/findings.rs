//! What looks wrong in the space, as cards.

use egui::{Frame, Label, Margin, RichText, Stroke, Ui};

use super::popup;
use crate::blend::space::Warning;
use crate::playground::{BlendEdit, Playground};
use crate::ui::actions::Actions;
use crate::ui::controls::blend_plot::gestures;
use crate::ui::fonts;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::button;

/// More would push the settings out of sight.
const MOST_CARDS: usize = 1;

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let found = &playground.world().animator.space.warnings;
    found.iter().take(MOST_CARDS).for_each(|warning| card(ui, playground, actions, warning));
    if found.len() > MOST_CARDS {
        let button = ui.button(format!("All {} warnings", found.len()));
        popup::show(&button, |ui| found.iter().for_each(|warning| card(ui, playground, actions, warning)));
    }
}

fn card(ui: &mut Ui, playground: &Playground, actions: &mut Actions, warning: &Warning) {
    let colour = Palette::of(ui).warning;
    let frame =
        Frame::new().fill(colour.gamma_multiply(0.08)).stroke(Stroke::new(1.0, colour.gamma_multiply(0.55)));
    frame.corner_radius(theme::RADIUS).inner_margin(Margin::symmetric(11, 8)).show(ui, |ui| {
        ui.take_available_width();
        ui.add(Label::new(RichText::new(warning.title).font(fonts::bold(fonts::BODY)).color(colour)).wrap());
        ui.add(Label::new(RichText::new(&warning.text).small()).wrap());
        if warning.place.is_none() && warning.fix.is_none() {
            return;
        }
        ui.horizontal(|ui| {
            if let Some(place) = warning.place
                && ui.button("Show me").clicked()
            {
                gestures::move_input(playground, actions, place);
            }
            if let Some(fix) = &warning.fix {
                button(ui, actions, "Fix it", BlendEdit::Fix(fix.clone()));
            }
        });
    });
}

//! The blend space: its large plot, the table of its samples, and what it does to the walker.

mod axis;
mod clip;
mod findings;
mod import;
mod legend;
mod names;
mod new_from_speeds;
mod plot;
mod popup;
mod question;
mod row;
mod settings;
mod table;
mod toolbar;

use egui::{Frame, Margin, Ui, UiKind, vec2};

use crate::playground::Playground;
use crate::ui::actions::Actions;
use crate::ui::controls::heat_map::HeatMap;
use crate::ui::controls::{walkers, weights};
use crate::ui::theme;
use crate::ui::widgets::{block, named_scope};

pub fn stage(ui: &mut Ui, playground: &Playground, actions: &mut Actions, heat: &mut HeatMap) {
    let side = if ui.available_width() < 500.0 { 10 } else { theme::PADDING as i8 };
    Frame::new().inner_margin(Margin { left: side, right: side, top: 10, bottom: 4 }).show(ui, |ui| {
        named_scope(ui, "toolbar", |ui| toolbar::show(ui, playground, actions));
        named_scope(ui, "plot", |ui| plot::show(ui, playground, actions, heat));
    });
}

pub fn lower(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    if ui.stack().contained_in(UiKind::ScrollArea) {
        block(ui, "samples", |ui| table::in_panel(ui, playground, actions));
    } else {
        let margin = Margin::symmetric(theme::PADDING as i8, 7);
        Frame::new().inner_margin(margin).show(ui, |ui| table::filling(ui, playground, actions));
    }
}

pub fn panel(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let walker_height = (0.3 * ui.clip_rect().height()).clamp(170.0, 340.0).round();
    block(ui, "result", |ui| {
        if playground.scene().setup.blend.are_axes_in_doubt {
            named_scope(ui, "question", |ui| question::show(ui, playground, actions));
            findings::show(ui, playground, actions);
            return;
        }
        if playground.walker_count() > 0 {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), walker_height));
            walkers::show(ui, rect, playground);
        }
        // At the foot of the panel, the notice of an import would cover them.
        named_scope(ui, "playing", |ui| weights::show(ui, playground));
        named_scope(ui, "foot slide", |ui| weights::foot_slide(ui, playground, actions));
        findings::show(ui, playground, actions);
        ui.add_space(4.0);
    });
    block(ui, "settings", |ui| settings::show(ui, playground, actions));
}

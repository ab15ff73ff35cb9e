//! The blend space: its plot, the clips that play, and its settings.

mod editor;
mod import;
mod layout;

use egui::Ui;

use crate::blend::space::Preset;
use crate::named::Named as _;
use crate::playground::{BlendEdit, Playground};
use crate::ui::actions::{Actions, Request};
use crate::ui::controls::heat_map::HeatMap;
use crate::ui::controls::{blend_plot, smoothing, weights};
use crate::ui::widgets::{ends, heading, menu, section, warnings};

const MOST_WARNINGS: usize = 4;

pub fn stage(ui: &mut Ui, playground: &Playground, actions: &mut Actions, heat: &mut HeatMap) {
    ends(ui, |ui| heading(ui, "Blend space"), |ui| preset(ui, playground, actions));
    import::spaces_in_file(ui, playground, actions);
    blend_plot::show(ui, playground, actions, true, heat);
}

pub fn lower(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    weights::show(ui, playground);
    editor::show(ui, playground, actions);
}

pub fn panel(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let found = &playground.world().animator.space.warnings;
    warnings(ui, found.iter().take(MOST_WARNINGS));
    if found.len() > MOST_WARNINGS {
        section(ui, "More warnings", |ui| warnings(ui, &found[MOST_WARNINGS..]));
    }
    section(ui, "Samples and smoothing", |ui| {
        weights::foot_slide(ui, playground, actions);
        section(ui, "Range, axes and method", |ui| layout::show(ui, playground, actions));
        section(ui, "Smoothing and the seam", |ui| smoothing::show(ui, playground, actions));
        section(ui, "Import from an engine", |ui| import::show(ui, actions));
    });
}

fn preset(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let blend = &playground.scene().setup.blend;
    let current = blend.samples.is_none().then_some(blend.preset);
    menu(ui, "Samples preset", current.map_or("Your own", Preset::label), |ui| {
        for &preset in Preset::ALL {
            if ui.selectable_label(current == Some(preset), preset.label()).clicked() {
                actions.edit(BlendEdit::Preset(preset));
                ui.close();
            }
        }
        ui.separator();
        if ui.selectable_label(false, "Import a file…").clicked() {
            actions.requests.push(Request::PickFile);
            ui.close();
        }
    });
}

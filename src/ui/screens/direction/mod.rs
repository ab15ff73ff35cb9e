//! The signed angle, and everything that goes into it.

pub mod computed;
pub mod ground;
pub mod inputs;
pub mod motion;

use egui::Ui;

use crate::playground::Playground;
use crate::ui::actions::Actions;
use crate::ui::controls::readout;
use crate::ui::widgets::section;

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    readout::show(ui, playground, actions);
    section(ui, "Inputs and how it is computed", |ui| {
        inputs::typed(ui, playground, actions);
        section(ui, "How it is computed", |ui| computed::steps(ui, playground, actions));
        section(ui, "The base: actor, aim or mesh", |ui| inputs::base(ui, playground, actions));
        section(ui, "Pitch, falling and the ground pattern", |ui| ground::show(ui, playground, actions));
        section(ui, "Drive it", |ui| motion::driving(ui, playground, actions));
        section(ui, "Disturbances and bugs", |ui| motion::disturbances(ui, playground, actions));
        section(ui, "Lookalikes", |ui| computed::lookalikes(ui, playground));
    });
}

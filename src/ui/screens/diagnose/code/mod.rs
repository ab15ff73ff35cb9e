//! My code: the editor, the verdict, where the code goes wrong, and how it was read.

pub mod editor;
mod map;
mod reading;
mod trial;

use egui::{Label, Ui};

use super::verdict::lesson_button;
use crate::diagnose::code::{Checked, Report};
use crate::named::Named as _;
use crate::playground::Playground;
use crate::ui::actions::{Actions, Dialog};
use crate::ui::theme::Palette;
use crate::ui::widgets::{big_words, block, copyable, heading, named_scope, note, warnings};

const INTRODUCTION: &str = "Paste or write the lines that compute a strafe angle, a local pair, or the rotation \
    that faces a target. They are worked out for every heading and yaw, and compared with the right answer.";

pub fn panel(ui: &mut Ui, playground: &Playground, actions: &mut Actions, report: &Report) {
    if playground.diagnose_input().is_blank() {
        return block(ui, "verdict", |ui| {
            ui.add(Label::new(INTRODUCTION).wrap());
            note(ui, "Unity C#, GDScript and Unreal C++ are understood. Your code stays on this page.");
        });
    }
    match &report.checked {
        Ok(checked) => {
            block(ui, "verdict", |ui| verdict(ui, playground, actions, report, checked));
            block(ui, "map", |ui| {
                map::show(ui, playground, actions, checked, report.trial);
                trial::show(ui, playground, actions, report);
            });
            if !checked.is_right {
                let name = format!("Corrected, in {}", checked.engine.label());
                block(ui, "corrected", |ui| copyable(ui, actions, &name, &checked.corrected));
            }
        }
        Err(reason) => block(ui, "verdict", |ui| {
            big_words(ui, report.headline(), Palette::of(ui).warning);
            ui.add(Label::new(reason).wrap());
        }),
    }
    block(ui, "reading", |ui| reading::show(ui, playground, actions, report));
}

fn verdict(ui: &mut Ui, playground: &Playground, actions: &mut Actions, report: &Report, checked: &Checked) {
    let palette = Palette::of(ui);
    big_words(ui, report.headline(), if checked.is_right { palette.velocity } else { palette.enemy });
    for (number, cause) in checked.causes.iter().enumerate() {
        if number > 0 {
            heading(ui, cause.title);
        }
        ui.add(Label::new(&cause.sentence).wrap());
    }
    if let Some(fault) = checked.fault {
        ui.add(Label::new(trial::fault_in_words(playground.units(), checked, fault)).wrap());
    }
    warnings(ui, &checked.caveats);
    named_scope(ui, "ways on", |ui| {
        ui.horizontal_wrapped(|ui| {
            if let Some(cause) = checked.causes.first() {
                lesson_button(ui, actions, cause.id);
            }
            if ui.button("Share this diagnosis").clicked() {
                actions.dialog = Some(Dialog::Share);
            }
        });
    });
}

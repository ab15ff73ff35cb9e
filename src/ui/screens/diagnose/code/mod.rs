//! My code: the editor, the verdict, where the code goes wrong, and how it was read.

pub mod editor;
mod map;
mod reading;
mod trial;

use egui::{Label, Ui};

use super::verdict::lesson_button;
use crate::diagnose::code::{Checked, Goal, Report, Trial};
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
            note(ui, "Unity C#, GDScript and Unreal C++ are understood. Your code stays on this machine.");
            note(ui, "In the code box, Tab indents and Escape leaves.");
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
    let colour = match (checked.is_right, checked.smooths_across_seam) {
        (true, false) => palette.velocity,
        (true, true) => palette.warning,
        (false, _) => palette.enemy,
    };
    big_words(ui, report.headline(), colour);
    if checked.fault.is_some_and(|fault| fault != Trial::level(fault.heading, fault.yaw)) {
        ui.add(Label::new("It is right while upright on level ground, which is what the map shows.").wrap());
    }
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
            } else if checked.smooths_across_seam {
                lesson_button(ui, actions, if checked.goal == Goal::Facing { "long-way" } else { "seam" });
            }
            if ui.button("Share this diagnosis").clicked() {
                actions.dialog = Some(Dialog::Share);
            }
        });
    });
}

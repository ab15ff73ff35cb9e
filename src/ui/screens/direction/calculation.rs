//! Calculate Direction's three steps, with the numbers of this moment in them.

use egui::{Align2, Color32, Label, RichText, Sense, Sides, Ui, Vec2};
use glam::DVec2;

use crate::math::DirectionSteps;
use crate::playground::{Playground, ViewEdit};
use crate::text::{Quantity, signed};
use crate::ui::actions::Actions;
use crate::ui::controls::readout;
use crate::ui::fonts;
use crate::ui::theme::Palette;
use crate::ui::widgets::{checkbox, note, paragraph};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (scene, sample) = (playground.scene(), &playground.world().direction);
    readout::number(ui, playground, actions);
    readout::pair(ui, playground, actions);
    if scene.view.readout_hidden {
        return;
    }
    match sample.steps() {
        Some(steps) => three_steps(ui, playground, &steps),
        None if sample.call.is_none() => {
            paragraph(ui, "The character is too slow to pass the idle gate, so nothing is calculated.");
        }
        None => paragraph(ui, "The velocity is zero, so the formula stops at once and gives 0."),
    }
    if scene.setup.character.bug.is_some() {
        note(ui, "These are the right steps. The number above comes from the faulty code.");
    }
    checkbox(ui, actions, "Draw the dot products on Play too", scene.view.projections, ViewEdit::Projections);
}

fn three_steps(ui: &mut Ui, playground: &Playground, steps: &DirectionSteps) {
    let (units, palette, degrees) = (playground.units(), Palette::of(ui), steps.direction().degrees());
    let (forward, right) = (signed(steps.forward_dot, 2), signed(steps.right_dot, 2));
    let unit = units.unit_vector(steps.unit.extend(0.0));
    let which_side = if steps.right_dot < 0.0 { "is below 0, so left" } else { "is not below 0, so right" };
    let size = units.text(Quantity::Arc, steps.size_degrees(), 1);
    let flattened = if steps.unit == DVec2::ZERO {
        "Nothing of the velocity is on the ground, so v is zero."
    } else {
        "The velocity, flat and of length 1, is v."
    };
    for (index, (title, sentence, value, colour)) in [
        ("Keep only the way it points", flattened.to_owned(), unit, palette.velocity),
        (
            "How far round? Ask forward",
            format!("forward · v = {forward}, and acos gives the size."),
            size,
            palette.base,
        ),
        (
            "Which side? Ask right",
            format!("right · v = {right} {which_side}."),
            units.turn(degrees),
            palette.turn(degrees),
        ),
    ]
    .into_iter()
    .enumerate()
    {
        step(ui, index + 1, [title, &sentence, &value], colour);
    }
}

fn step(ui: &mut Ui, number: usize, [title, sentence, value]: [&str; 3], colour: Color32) {
    let palette = Palette::of(ui);
    ui.add_space(5.0);
    ui.horizontal_top(|ui| {
        let (badge, _) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::hover());
        ui.painter().circle_filled(badge.center(), 11.0, palette.well);
        ui.painter().text(
            badge.center(),
            Align2::CENTER_CENTER,
            number,
            fonts::bold(fonts::SMALL),
            palette.ink,
        );
        ui.vertical(|ui| {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 0.0);
            let bold = |text: &str| RichText::new(text).font(fonts::bold(fonts::BODY));
            Sides::new().shrink_left().show(
                ui,
                |ui| ui.add(Label::new(bold(title)).truncate()),
                |ui| ui.label(bold(value).color(colour)),
            );
            note(ui, sentence);
        });
    });
}

//! The pieces of the Play panel, one at a time, for a lesson.

use egui::{RichText, Ui};

use crate::learn::code_lines::{direction_code, turn_code};
use crate::learn::lessons::Control;
use crate::playground::{BlendEdit, CharacterEdit, EnemyEdit, Playground};
use crate::sim::rotation::TurnBug;
use crate::ui::actions::Actions;
use crate::ui::controls::character;
use crate::ui::controls::heat_map::HeatMap;
use crate::ui::controls::{blend_plot, curves, readout, smoothing, turning, weights};
use crate::ui::widgets::{checkbox, heading, note};

pub fn show(
    ui: &mut Ui,
    playground: &Playground,
    actions: &mut Actions,
    control: Control,
    heat: &mut HeatMap,
) {
    let setup = &playground.scene().setup;
    match control {
        Control::Readout => {
            heading(ui, "Direction");
            readout::show(ui, playground, actions);
        }
        Control::Weights => weights::show(ui, playground),
        Control::BlendPlot => {
            blend_plot::show(ui, playground, actions, heat);
            weights::show(ui, playground);
        }
        Control::BaseChoice => character::base_choice(ui, playground, actions),
        Control::GroundPattern => character::ground_pattern(ui, playground, actions),
        Control::Body => character::body(ui, playground, actions),
        Control::IdleRow => {
            checkbox(
                ui,
                actions,
                "A row of Idle samples at speed 0",
                setup.blend.has_idle_row(),
                BlendEdit::IdleRow,
            );
        }
        Control::Seam => {
            checkbox(ui, actions, "Wrap Input", setup.blend.wrap, BlendEdit::WrapInput);
            smoothing::time_plot(ui, playground);
        }
        Control::VelocitySource => character::velocity_source(ui, playground, actions),
        Control::DirectionCode(choices) => {
            if let Some(bug) = code(ui, setup.character.bug, choices, direction_code) {
                actions.edit(CharacterEdit::Bug(bug));
            }
        }
        Control::TurnCode(choices) => {
            let mended = choices.iter().flatten().next().map_or("", |&own| turn_code(own)[1]);
            let line = |bug: Option<TurnBug>| bug.map_or(mended, |bug| turn_code(bug)[0]);
            if let Some(bug) = code(ui, setup.enemies.turning.bug, choices, line) {
                actions.edit(EnemyEdit::TurnBug(bug));
            }
            note(ui, "In one frame, step is speed × dt, and share is 1 − exp(−speed × dt).");
        }
        Control::TurnSpeed => {
            turning::speed(ui, playground, actions);
            turning::smooth(ui, playground, actions);
            curves::half_turn(ui, playground);
        }
        Control::TurnLaw => turning::law(ui, playground, actions),
        Control::Model => turning::model(ui, playground, actions, 0),
    }
}

/// Lines of code to choose between. Returns the one that was clicked.
fn code<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: T,
    choices: &[T],
    line: impl Fn(T) -> &'static str,
) -> Option<T> {
    let mut clicked = None;
    for &choice in choices {
        if ui.radio(choice == value, RichText::new(line(choice)).monospace()).clicked() {
            clicked = Some(choice);
        }
    }
    clicked
}

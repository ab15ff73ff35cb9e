//! The pieces of the Play panel, one at a time, for a lesson.

use egui::{RichText, Ui};
use glam::dvec2;

use crate::blend::space::Sample;
use crate::learn::code_lines::{direction_code, turn_code};
use crate::learn::lessons::Control;
use crate::playground::Playground;
use crate::sim::rotation::TurnBug;
use crate::ui::panels::blend::{self, smoothing};
use crate::ui::panels::direction::{self, ground, inputs, motion};
use crate::ui::panels::enemies::{self, curves, selected};
use crate::ui::widgets::{checkbox, note};

pub fn show(ui: &mut Ui, playground: &mut Playground, control: Control, plot: &mut blend::State) {
    match control {
        Control::Readout => direction::readout(ui, playground),
        Control::Weights => blend::weights(ui, playground),
        Control::BlendPlot => blend::plot_and_bars(ui, playground, plot),
        Control::BaseChoice => inputs::base_choice(ui, playground),
        Control::GroundPattern => ground::switches(ui, playground),
        Control::Body => motion::body(ui, playground),
        Control::IdleRow => idle_row(ui, playground),
        Control::Seam => {
            checkbox(ui, &mut playground.scene.setup.blend.wrap, "Wrap Input");
            smoothing::time_plot(ui, playground);
        }
        Control::VelocitySource => motion::velocity_source(ui, playground),
        Control::DirectionCode(choices) => {
            code(ui, &mut playground.scene.setup.character.bug, choices, direction_code);
        }
        Control::TurnCode(choices) => {
            let mended = choices.iter().flatten().next().map_or("", |&own| turn_code(own)[1]);
            let line = |bug: Option<TurnBug>| bug.map_or(mended, |bug| turn_code(bug)[0]);
            code(ui, &mut playground.scene.setup.enemies.turning.bug, choices, line);
            note(ui, "In one frame, step is speed × dt, and share is 1 − exp(−speed × dt).");
        }
        Control::TurnSpeed => {
            enemies::speed(ui, playground);
            curves::half_turn(ui, playground);
        }
        Control::TurnLaw => enemies::law(ui, playground),
        Control::Model => selected::model(ui, playground, 0),
    }
}

fn code<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, choices: &[T], line: impl Fn(T) -> &'static str) {
    for &choice in choices {
        ui.radio_value(value, choice, RichText::new(line(choice)).monospace());
    }
}

fn idle_row(ui: &mut Ui, playground: &mut Playground) {
    let is_idle = |sample: &Sample| sample.position.y == 0.0;
    let mut has_row = playground.world.animator.space.samples.iter().any(is_idle);
    if checkbox(ui, &mut has_row, "A row of Idle samples at speed 0").changed() {
        let samples = playground.scene.setup.blend.edit_samples();
        samples.retain(|sample| !is_idle(sample));
        let row: Vec<Sample> =
            samples.iter().map(|sample| Sample::new("Idle", dvec2(sample.position.x, 0.0))).collect();
        samples.extend(row.into_iter().filter(|_| has_row));
    }
}

//! Smoothing, Wrap Input, and the time plot that shows what they do at the seam.

use egui::{Margin, Sense, Stroke, Ui};
use glam::dvec2;

use crate::math::Bounds;
use crate::playground::{BlendEdit, Playground};
use crate::scene::limits;
use crate::sim::animator::{TRACE_SECONDS, TracePoint};
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::theme::Palette;
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::{Field, checkbox, note};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, blend) = (playground.units(), &playground.scene().setup.blend);
    let time = |name: &str| Field::new(name, Quantity::Seconds, units).within(limits::SMOOTHING);
    time("Direction smoothing").row(ui, actions, blend.direction_smoothing, BlendEdit::DirectionSmoothing);
    time("Speed smoothing").row(ui, actions, blend.speed_smoothing, BlendEdit::SpeedSmoothing);
    let rate = Field::new("Weight smoothing", Quantity::PerSecond, units).within(limits::WEIGHT_RATE);
    rate.row(ui, actions, blend.weight_rate, BlendEdit::WeightRate);
    checkbox(ui, actions, "Wrap Input", blend.wrap, BlendEdit::WrapInput);
    time_plot(ui, playground);
    note(
        ui,
        match (blend.direction_smoothing > 0.0, blend.wrap) {
            (false, _) => {
                "0 is off. Set a direction smoothing of 0.3 s and back up to see the seam go wrong."
            }
            (true, false) => "Without wrap, crossing the seam goes the long way round, through forward.",
            (true, true) => "With wrap, crossing the seam goes the short way and stays at the back.",
        },
    );
}

pub fn time_plot(ui: &mut Ui, playground: &Playground) {
    sized_time_plot(ui, playground, 150.0);
}

pub fn sized_time_plot(ui: &mut Ui, playground: &Playground, height: f32) {
    if playground.scene().view.readout_hidden {
        return note(ui, "The plot is hidden until the readout is revealed.");
    }
    let (palette, units, now) = (Palette::of(ui), playground.units(), playground.world().time);
    let margin = Margin { left: 42, right: 2, top: 24, bottom: 22 };
    let bounds = Bounds::new(dvec2(-TRACE_SECONDS, -180.0), dvec2(0.0, 180.0));
    let chart = Chart::new(ui, "Direction over time", height, margin, bounds, Sense::hover());
    for degrees in [-180.0, 0.0, 180.0] {
        chart.level(degrees);
        let text = units.turn_tick(degrees);
        chart.y_tick(degrees, &text, palette.turn(degrees / 2.0));
    }
    chart.x_tick(-TRACE_SECONDS, &format!("{TRACE_SECONDS} s ago"), palette.muted);
    chart.x_tick(0.0, "now", palette.muted);
    let trace: Vec<TracePoint> = playground.world().animator.trace.iter().copied().collect();
    let series = [
        ("raw", Stroke::new(6.0, palette.muted.gamma_multiply(0.35))),
        ("smoothed", Stroke::new(2.0, palette.base)),
    ];
    for (index, (name, stroke)) in series.into_iter().enumerate() {
        let value = |point: &TracePoint| [point.raw, point.smoothed][index];
        // Break the line at ±180, or it is drawn through 0.
        for run in trace.chunk_by(|a, b| (value(a) - value(b)).abs() < 270.0) {
            chart.curve(
                run.iter().map(|point| dvec2(point.time - now, value(point).clamp(-180.0, 180.0))),
                stroke,
            );
        }
        chart.legend(index, name, stroke);
    }
}

//! Smoothing, Wrap Input, and the time plot that shows what they do at the seam.

use egui::{Margin, Sense, Stroke, Ui};
use glam::dvec2;

use crate::playground::Playground;
use crate::scene::limits;
use crate::sim::animator::{TRACE_SECONDS, TracePoint};
use crate::text::{Quantity, signed};
use crate::ui::panels::direction::motion;
use crate::ui::region::shows_motion;
use crate::ui::theme::Palette;
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::{Field, checkbox, note};

pub fn show(ui: &mut Ui, playground: &mut Playground) {
    let units = playground.units();
    let blend = &mut playground.scene.setup.blend;
    for (name, time) in [
        ("Direction smoothing", &mut blend.direction_smoothing),
        ("Speed smoothing", &mut blend.speed_smoothing),
    ] {
        Field::new(name, Quantity::Seconds, units).within(limits::SMOOTHING).row(ui, time);
    }
    Field::new("Weight smoothing", Quantity::PerSecond, units)
        .within(limits::WEIGHT_RATE)
        .row(ui, &mut blend.weight_rate);
    checkbox(ui, &mut blend.wrap, "Wrap Input");
    motion::backing_up(ui, playground);
    if !playground.scene.view.readout_hidden {
        time_plot(ui, playground);
    }
    let blend = &playground.scene.setup.blend;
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
    shows_motion(ui);
    let (palette, units, now) = (Palette::of(ui), playground.units(), playground.world.time);
    let margin = Margin { left: 42, right: 2, top: 24, bottom: 22 };
    let bounds = [dvec2(-TRACE_SECONDS, -180.0), dvec2(0.0, 180.0)];
    let chart = Chart::new(ui, "Direction over time", 150.0, margin, bounds, Sense::hover());
    for degrees in [-180.0, 0.0, 180.0] {
        chart.level(degrees);
        let text = signed(units.shown(Quantity::Turn, degrees), units.decimals(Quantity::Turn, 0));
        chart.y_tick(degrees, &text, palette.turn(degrees / 2.0));
    }
    chart.x_tick(-TRACE_SECONDS, &format!("{TRACE_SECONDS} s ago"), palette.muted);
    chart.x_tick(0.0, "now", palette.muted);
    let trace: Vec<TracePoint> = playground.world.animator.trace.iter().copied().collect();
    let series = [
        ("raw", Stroke::new(6.0, palette.muted.gamma_multiply(0.35))),
        ("smoothed", Stroke::new(2.0, palette.base)),
    ];
    for (index, (name, stroke)) in series.into_iter().enumerate() {
        let value = |point: &TracePoint| [point.raw, point.smoothed][index];
        // A hop across the seam is no journey, so it is not joined up.
        for run in trace.chunk_by(|a, b| (value(a) - value(b)).abs() < 270.0) {
            chart.curve(
                run.iter().map(|point| dvec2(point.time - now, value(point).clamp(-180.0, 180.0))),
                stroke,
            );
        }
        chart.legend(index, name, stroke);
    }
}

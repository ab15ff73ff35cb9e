//! Plots of the angle left over time, for a half turn from rest.

use egui::{Margin, Sense, Stroke, Ui};
use glam::{DVec2, dvec2};

use crate::math::Bounds;
use crate::named::Named as _;
use crate::playground::Playground;
use crate::sim::frame_rates::RATES;
use crate::sim::rotation::Turning;
use crate::sim::tuning::TurnResponse;
use crate::text::laws::why_it_snaps;
use crate::text::{Quantity, seconds, trimmed};
use crate::ui::theme::Palette;
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::warnings;

/// The time axis holds still over the usual speeds, so that a faster curve looks faster.
const SPANS: [f64; 5] = [1.5, 3.0, 6.0, 15.0, 60.0];

pub fn span_for(seconds: f64) -> f64 {
    SPANS.into_iter().find(|span| *span >= seconds).unwrap_or(60.0)
}

/// The small curve of the first screen.
pub fn half_turn(ui: &mut Ui, playground: &Playground) {
    let (response, palette) = (playground.turn_response(), Palette::of(ui));
    let time = response.half_turn_seconds();
    let span = span_for(time);
    let text = match response.turning {
        Turning { bug: Some(bug), .. } => format!("Faulty code. {}", bug.label()),
        _ if time <= 1.0 / response.fps => "A half turn takes one frame".to_owned(),
        turning if turning.depends_on_frame_rate() => {
            format!("A half turn takes {} at {} fps", seconds(time), trimmed(response.fps, 1))
        }
        _ => format!("A half turn takes {}", seconds(time)),
    };
    let bounds = Bounds::new(DVec2::ZERO, dvec2(span, 180.0));
    let chart =
        Chart::new(ui, &text, 48.0, Margin { left: 2, right: 0, top: 4, bottom: 4 }, bounds, Sense::hover());
    chart.level(0.0);
    curve(&chart, response, span, Stroke::new(2.2, palette.enemy));
    if response.turning.bug.is_none() {
        chart.painter.circle(
            chart.to_screen(dvec2(time, 0.0)),
            2.8,
            palette.panel,
            Stroke::new(1.5, palette.enemy),
        );
    }
    chart.caption(0, &text, palette.muted);
    chart
        .response
        .on_hover_text(format!("The angle left over {span} s. The dot is where a half turn is within 1°."));
    warnings(ui, why_it_snaps(response));
}

/// The current law, with those chosen beside it.
pub fn laws(ui: &mut Ui, playground: &Playground) {
    let (response, palette) = (playground.turn_response(), Palette::of(ui));
    let others =
        playground.scene().view.overlay.iter().filter(|law| **law != response.turning.law).enumerate();
    let mut series = vec![(response.turning.law.label().to_owned(), response, palette.enemy)];
    series.extend(others.map(|(index, &law)| {
        (
            law.label().to_owned(),
            TurnResponse { turning: Turning { law, ..response.turning }, ..response },
            palette.series(index),
        )
    }));
    overlay(ui, playground, "Error over time, by law", &series);
}

pub fn frame_rates(ui: &mut Ui, playground: &Playground, turning: Turning) {
    let palette = Palette::of(ui);
    let series = RATES.iter().enumerate().map(|(index, &rate)| {
        (format!("{rate} fps"), TurnResponse { turning, fps: rate.into() }, palette.series(index))
    });
    overlay(ui, playground, "Error over time, by frame rate", &series.collect::<Vec<_>>());
}

fn overlay(
    ui: &mut Ui,
    playground: &Playground,
    name: &str,
    series: &[(String, TurnResponse, egui::Color32)],
) {
    let (palette, units) = (Palette::of(ui), playground.units());
    let longest = series.iter().map(|(_, response, _)| response.half_turn_seconds()).fold(0.1, f64::max);
    let span = (longest * 12.0).ceil() / 10.0;
    let margin = Margin { left: 36, right: 2, top: 8, bottom: 22 };
    let chart =
        Chart::new(ui, name, 140.0, margin, Bounds::new(DVec2::ZERO, dvec2(span, 180.0)), Sense::hover());
    for degrees in [0.0, 90.0, 180.0] {
        chart.y_tick(degrees, &units.number(Quantity::Arc, degrees, 0), palette.muted);
    }
    chart.level(0.0);
    for time in [0.0, span / 2.0, span] {
        chart.x_tick(time, &format!("{} s", trimmed(time, 2)), palette.muted);
    }
    for (index, (label, response, colour)) in series.iter().enumerate() {
        // Later curves are thinner, so that all show where they coincide.
        curve(&chart, *response, span, Stroke::new(1.2 + 0.8 * (series.len() - 1 - index) as f32, *colour));
        chart.caption(index, label, *colour);
    }
}

fn curve(chart: &Chart, response: TurnResponse, span: f64, stroke: Stroke) {
    let frames = response.errors().enumerate().take((span * response.fps).ceil() as usize + 1);
    chart.curve(frames.map(|(frame, left)| dvec2(frame as f64 / response.fps, left)), stroke);
}

//! Plots of the angle left over time, for a half turn from rest.

use egui::{Color32, Margin, Pos2, Sense, Shape, Stroke, Ui};
use glam::{DVec2, dvec2};

use crate::math::Bounds;
use crate::playground::Playground;
use crate::sim::tuning::TurnResponse;
use crate::text::laws::{self, why_it_snaps};
use crate::text::{Quantity, seconds, trimmed};
use crate::ui::theme::Palette;
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::curve_labels::{self, Curve};
use crate::ui::widgets::warnings;

/// The time axis holds still over the usual speeds, so that a faster curve looks faster.
const SPANS: [f64; 5] = [1.5, 3.0, 6.0, 15.0, 60.0];
const STRIPE: f32 = 14.0;

/// One curve of a comparison.
pub struct Series {
    pub name: String,
    pub response: TurnResponse,
    /// With more than one, the curve is striped.
    pub colours: Vec<Color32>,
    pub width: f32,
}

pub fn span_for(seconds: f64) -> f64 {
    SPANS.into_iter().find(|span| *span >= seconds).unwrap_or(60.0)
}

/// A small curve, for a lesson.
pub fn half_turn(ui: &mut Ui, playground: &Playground) {
    let (response, palette) = (playground.turn_response(), Palette::of(ui));
    let time = response.half_turn_seconds();
    let span = span_for(time);
    let text = laws::half_turn(response);
    let bounds = Bounds::new(DVec2::ZERO, dvec2(span, 180.0));
    let chart =
        Chart::new(ui, &text, 48.0, Margin { left: 2, right: 0, top: 4, bottom: 4 }, bounds, Sense::hover());
    chart.level(0.0);
    chart.curve(response.curve(span), Stroke::new(2.2, palette.enemy));
    if response.turning.bug.is_none() {
        chart.painter.circle(
            chart.to_screen(dvec2(time, 0.0)),
            2.8,
            palette.panel,
            Stroke::new(1.5, palette.enemy),
        );
    }
    chart.caption(&text, palette.muted);
    chart
        .response
        .on_hover_text(format!("The angle left over {span} s. The dot is where a half turn is within 1°."));
    warnings(ui, why_it_snaps(response));
}

/// Several curves on one time axis, each labelled with its name and its time.
pub fn compared(ui: &mut Ui, playground: &Playground, name: &str, height: f32, series: &[Series]) {
    let (palette, units) = (Palette::of(ui), playground.units());
    let longest = series.iter().map(|series| series.response.half_turn_seconds()).fold(0.0, f64::max);
    let span = if longest <= 0.7 { 0.75 } else { span_for(longest) };
    let labels: Vec<String> = series.iter().map(Series::label).collect();
    let (margin, bounds) =
        (Margin { left: 42, right: 2, top: 9, bottom: 24 }, Bounds::new(DVec2::ZERO, dvec2(span, 180.0)));
    let chart =
        Chart::new(ui, &format!("{name}: {}", labels.join("; ")), height, margin, bounds, Sense::hover());
    for degrees in [0.0, 90.0, 180.0] {
        let tick = units.text(Quantity::Arc, degrees, 0);
        chart.y_tick(degrees, tick.trim_end_matches(" rad"), palette.muted);
        chart.level(degrees);
    }
    for time in [0.0, span / 3.0, span / 1.5, span] {
        chart.x_tick(time, &format!("{} s", trimmed(time, 2)), palette.muted);
    }
    let mut curves = Vec::new();
    for (series, label) in series.iter().zip(labels) {
        let mut points: Vec<Pos2> = series.response.curve(span).map(|value| chart.to_screen(value)).collect();
        points.dedup_by(|a, b| a.distance(*b) < 2.0);
        series.paint(&chart, &points);
        let colour = if let [colour] = series.colours[..] { colour } else { palette.ink };
        curves.push(Curve { points, label, colour });
    }
    curve_labels::paint(&chart, &curves, palette);
}

impl Series {
    /// The times describe the law, so faulty code gets none.
    fn label(&self) -> String {
        match self.response.turning.bug {
            Some(_) => self.name.clone(),
            None => format!("{}: {}", self.name, seconds(self.response.half_turn_seconds())),
        }
    }

    fn paint(&self, chart: &Chart, points: &[Pos2]) {
        let gap = STRIPE * (self.colours.len() as f32 - 1.0);
        for (index, &colour) in self.colours.iter().enumerate() {
            let (stroke, offset) = (Stroke::new(self.width, colour), STRIPE * index as f32);
            if index == 0 {
                chart.painter.line(points.to_vec(), stroke);
            } else {
                chart.painter.extend(Shape::dashed_line_with_offset(
                    points,
                    stroke,
                    &[STRIPE],
                    &[gap],
                    offset,
                ));
            }
        }
    }
}

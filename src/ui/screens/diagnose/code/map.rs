//! A map of heading against yaw, shaded where the code is wrong. Pointing at a place runs the code there.

use egui::{CursorIcon, Margin, Mesh, Rect, Sense, Stroke, StrokeKind, Ui};
use glam::dvec2;

use super::trial::heading_name;
use crate::diagnose::code::{Checked, ErrorMap, TOLERANCE, Trial};
use crate::math::{Angle, Bounds};
use crate::playground::{DiagnoseEdit, Playground};
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::theme::Palette;
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::handles::{arrow_steps, pointer_acted};
use crate::ui::widgets::{note, swipe_scrolls};

const HEIGHT: f32 = 150.0;
const STEP_DEGREES: f64 = 5.0;

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions, checked: &Checked, trial: Trial) {
    let (palette, units) = (Palette::of(ui), playground.units());
    let bounds = Bounds::new(dvec2(-180.0, -180.0), dvec2(180.0, 180.0));
    let margin = Margin { left: 60, right: 6, top: 6, bottom: 24 };
    let chart = Chart::new(ui, "Map of heading against yaw", HEIGHT, margin, bounds, Sense::click_and_drag());
    chart.painter.add(cells(&chart, &checked.map, palette));
    chart.painter.rect_stroke(chart.area, 0, (1.0, palette.border), StrokeKind::Outside);
    for degrees in [-90.0, 0.0, 90.0] {
        let text = units.text(Quantity::Yaw, degrees, 0);
        chart.x_tick(degrees, &text, palette.velocity);
        chart.y_tick(degrees, &text, palette.base);
    }
    let here = chart.to_screen(dvec2(wrapped(trial.heading), wrapped(trial.yaw)));
    chart.painter.circle(here, 5.0, palette.panel, Stroke::new(2.0, palette.ink));
    let across = heading_name(checked.goal).to_lowercase();
    note(
        ui,
        format!("Across is the {across}, and up is the yaw. The stronger the red, the larger the error."),
    );

    let response = chart.response.clone().on_hover_cursor(CursorIcon::Crosshair);
    let held_at =
        response.interact_pointer_pos().filter(|_| !swipe_scrolls(ui, &response) && pointer_acted(ui));
    let pointed =
        held_at.map(|at| (chart.to_value(chart.area.clamp(at)) / STEP_DEGREES).round() * STEP_DEGREES);
    let stepped = arrow_steps(&response).map(|steps| {
        (dvec2(trial.heading, trial.yaw) + dvec2(steps.x.into(), (-steps.y).into()) * STEP_DEGREES)
            .map(wrapped)
    });
    if let Some(place) = pointed.or(stepped) {
        actions.edit(DiagnoseEdit::Try(Some(Trial::level(place.x, place.y))));
    }
}

fn wrapped(degrees: f64) -> f64 {
    if degrees.abs() <= 180.0 { degrees } else { Angle::from_degrees(degrees).degrees() }
}

/// One mesh, since separate rectangles would show seams.
fn cells(chart: &Chart, map: &ErrorMap, palette: &Palette) -> Mesh {
    let half_cell = 180.0 / dvec2(ErrorMap::HEADINGS as f64, ErrorMap::YAWS as f64);
    let mut mesh = Mesh::default();
    for row in 0..ErrorMap::YAWS {
        for column in 0..ErrorMap::HEADINGS {
            let (trial, error) = (ErrorMap::trial(column, row), map.error(column, row).abs());
            let colour = if error <= TOLERANCE {
                palette.velocity.gamma_multiply(0.1)
            } else {
                palette.enemy.gamma_multiply(0.14 + 0.7 * (error / 180.0).min(1.0) as f32)
            };
            let middle = dvec2(trial.heading, trial.yaw);
            let rect =
                Rect::from_two_pos(chart.to_screen(middle - half_cell), chart.to_screen(middle + half_cell));
            mesh.add_colored_rect(rect, colour);
        }
    }
    mesh
}

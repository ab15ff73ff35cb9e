//! The ring that turns with the base: its two halves and their labels.

use std::f32::consts::PI;

use egui::Color32;

use super::band::Band;
use super::canvas::Canvas;
use super::labels::{Label, Priority};
use super::ring::Ring;
use super::shapes::arc_points;
use super::spot::Spot;
use crate::text::Quantity;
use crate::ui::fonts;

/// How strongly each half is filled with its colour.
pub const TINT: f32 = 0.065;
const DASH_PITCH: f32 = 12.0;

pub fn paint(canvas: &Canvas<'_>, ring: &Ring) {
    let (palette, hidden) = (canvas.palette, canvas.hides_answers());
    if canvas.labels.backed {
        canvas.painter.circle_filled(ring.centre, ring.radius, palette.floor.gamma_multiply(0.86));
    }
    for sweep in [180.0, -180.0] {
        let (rim, colour) = (
            arc_points(ring.centre, ring.radius, ring.base.degrees(), sweep),
            side_colour(canvas, sweep / 2.0),
        );
        // With sprites, only the chosen sector is filled.
        if !canvas.playground.world().animator.space.picks_sprites() {
            canvas.fan(ring.centre, &rim, colour.gamma_multiply(TINT));
        }
        // Left is dashed, so that colour is not the only cue.
        if sweep < 0.0 && !hidden {
            dashed_left_half(canvas, ring, colour);
        } else {
            canvas.painter.line(rim, canvas.stroke(1.8, colour));
        }
    }
}

pub fn side_colour(canvas: &Canvas<'_>, degrees: f64) -> Color32 {
    if canvas.hides_answers() { canvas.palette.muted } else { canvas.palette.turn(degrees) }
}

pub fn labels(canvas: &mut Canvas<'_>, ring: &Ring) {
    canvas.labels.avoid_circle(ring.centre, ring.radius);
    let band = Band::rolled(ring.centre, ring.radius, ring.base);
    for (degrees, name) in [(0.0, "forward"), (90.0, "right"), (-90.0, "left"), (180.0, "back")] {
        direction_label(canvas, &band, degrees, &canvas.units.text(Quantity::Turn, degrees, 0), name);
    }
}

/// Outside the rim. With the readout hidden, only forward is named.
pub fn direction_label(canvas: &mut Canvas<'_>, band: &Band, degrees: f64, number: &str, name: &str) {
    let (size, hidden) = (canvas.viewport.mark_scale().max(0.82), canvas.hides_answers());
    let (at, colour) = (band.at(Spot::on_rim(degrees)), side_colour(canvas, degrees));
    let mut label = Label::new(Priority::Ring, at, band.outward(degrees), 11.0 * size);
    if !hidden {
        // The angle itself says "rad". Here it would not fit beside the ring.
        label = label.line(number.trim_end_matches(" rad"), fonts::bold(fonts::LARGE * size * 0.94), colour);
    }
    if !hidden || degrees == 0.0 {
        canvas.labels.add(label.line(name, fonts::regular(fonts::BODY * size), colour));
    }
}

fn dashed_left_half(canvas: &Canvas<'_>, ring: &Ring, colour: Color32) {
    let dashes = (PI * ring.radius / DASH_PITCH).round().max(1.0);
    let on_rim = |dash: f32| ring.centre + ring.spoke((-180.0 * dash / dashes).into()) * ring.radius;
    for dash in (0..dashes as u16).map(f32::from) {
        canvas.painter.line_segment([on_rim(dash + 0.2), on_rim(dash + 0.8)], canvas.stroke(1.8, colour));
    }
}

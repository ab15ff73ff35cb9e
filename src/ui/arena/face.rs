//! The ring that turns with the base: its two halves, its ticks and their labels.

use std::f32::consts::PI;

use egui::{Color32, Pos2};

use super::camera::Transform;
use super::canvas::{Canvas, arc_points};
use super::dial::Dial;
use super::labels::{Label, Rank};
use crate::math::Angle;
use crate::text::Quantity;
use crate::ui::fonts;
use crate::ui::recording::{Recording, shapes_of};

const DASH_PITCH: f32 = 12.0;

/// The ring's face is over a hundred shapes, and seldom changes.
#[derive(Default)]
pub struct Face {
    made_for: Option<FaceInputs>,
    recording: Option<Recording>,
}

#[derive(PartialEq)]
struct FaceInputs {
    view: Transform,
    centre: Pos2,
    base: Angle,
    pixels_per_point: f32,
    floor: Color32,
    hidden: bool,
    backed: bool,
    presenter: bool,
}

impl Face {
    pub fn paint(&mut self, canvas: &Canvas<'_>, dial: &Dial) {
        let (painter, paint) = (&canvas.painter, || face(canvas, dial));
        let inputs = Some(FaceInputs {
            view: canvas.view,
            centre: dial.centre,
            base: dial.base,
            pixels_per_point: painter.pixels_per_point(),
            floor: canvas.palette.floor,
            hidden: canvas.hides_answers(),
            backed: canvas.labels.backed,
            presenter: canvas.playground.scene.view.presenter,
        });
        if self.made_for != inputs {
            (self.made_for, self.recording) = (inputs, None);
            paint();
        } else if let Some(recording) = &self.recording {
            recording.paint(painter);
        } else {
            self.recording = Some(Recording::new(painter.ctx(), &shapes_of(painter, paint)));
        }
    }
}

fn face(canvas: &Canvas<'_>, dial: &Dial) {
    let (palette, hidden) = (canvas.palette, canvas.hides_answers());
    if canvas.labels.backed {
        canvas.painter.circle_filled(dial.centre, dial.radius, palette.floor.gamma_multiply(0.86));
    }
    for sweep in [180.0, -180.0] {
        let (rim, colour) = (
            arc_points(dial.centre, dial.radius, dial.base.degrees(), sweep),
            side_colour(canvas, sweep / 2.0),
        );
        canvas.fan(dial.centre, &rim, colour.gamma_multiply(0.065));
        // Left is dashed, so that colour is not the only cue.
        if sweep < 0.0 && !hidden {
            dashed_left_half(canvas, dial, colour);
        } else {
            canvas.painter.line(rim, canvas.stroke(1.8, colour));
        }
    }
    for tick in (0..360).step_by(15) {
        let (spoke, length) = (dial.spoke(tick.into()), if tick % 45 == 0 { 12.0 } else { 6.0 });
        let ends = [dial.radius - length * canvas.view.mark_scale(), dial.radius]
            .map(|radius| dial.centre + spoke * radius);
        canvas.painter.line_segment(ends, canvas.stroke(1.0, palette.muted.gamma_multiply(0.7)));
    }
    let back = dial.centre + dial.spoke(180.0) * dial.radius;
    canvas.dashed([dial.centre, back], canvas.stroke(1.0, palette.muted.gamma_multiply(0.6)));
}

fn side_colour(canvas: &Canvas<'_>, degrees: f64) -> Color32 {
    if canvas.hides_answers() { canvas.palette.muted } else { canvas.palette.turn(degrees) }
}

pub fn labels(canvas: &mut Canvas<'_>, dial: &Dial) {
    let (size, hidden) = (canvas.view.mark_scale().max(0.82), canvas.hides_answers());
    for (degrees, name) in [(0.0, "forward"), (90.0, "right"), (-90.0, "left"), (180.0, "back")] {
        let (spoke, colour) = (dial.spoke(degrees), side_colour(canvas, degrees));
        let mut label = Label::new(Rank::Ring, dial.centre + spoke * dial.radius, spoke, 11.0 * size);
        if !hidden {
            let number = canvas.units.text(Quantity::Turn, degrees, 0);
            label = label.line(&number, fonts::bold(fonts::LARGE * size * 0.94), colour);
        }
        if !hidden || degrees == 0.0 {
            canvas.labels.add(label.line(name, fonts::regular(fonts::BODY * size), colour));
        }
    }
}

fn dashed_left_half(canvas: &Canvas<'_>, dial: &Dial, colour: Color32) {
    let dashes = (PI * dial.radius / DASH_PITCH).round().max(1.0);
    let on_rim = |dash: f32| dial.centre + dial.spoke((-180.0 * dash / dashes).into()) * dial.radius;
    for dash in (0..dashes as u16).map(f32::from) {
        canvas.painter.line_segment([on_rim(dash + 0.2), on_rim(dash + 0.8)], canvas.stroke(1.8, colour));
    }
}

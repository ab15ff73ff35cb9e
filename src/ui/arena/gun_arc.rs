//! The arc that a gun can reach, and the handles at its limits.

use egui::{Color32, Pos2, Shape};

use super::camera::{Viewport, heading};
use super::canvas::Canvas;
use super::handle_id::HandleId;
use super::shapes::arc_points;
use crate::math::Angle;
use crate::sim::gun::GunArc;

pub const RADIUS: f32 = 104.0;
const APART: f32 = 30.0;

/// The handles of the left limit and the right one, for a hull at `at`.
pub fn limits(
    viewport: &Viewport,
    index: usize,
    at: Pos2,
    hull: Angle,
    arc: GunArc,
) -> [(HandleId, Pos2); 2] {
    let radius = RADIUS * viewport.mark_scale();
    let end = |limit: f64, radius: f32| at + heading(hull.degrees() + limit) * radius;
    // Where the two ends meet, the right one moves outward, so that both can be grabbed.
    let meet = end(arc.min, radius).distance(end(arc.max, radius)) < APART;
    let outer = if meet { radius + APART } else { radius };
    [(HandleId::ArcMin(index), end(arc.min, radius)), (HandleId::ArcMax(index), end(arc.max, outer))]
}

pub fn paint(canvas: &mut Canvas<'_>, index: usize, at: Pos2, hull: Angle, arc: GunArc, colour: Color32) {
    let radius = RADIUS * canvas.viewport.mark_scale();
    let rim = arc_points(at, radius, hull.degrees() + arc.min, arc.max - arc.min);
    canvas.fan(at, &rim, colour.gamma_multiply(0.09));
    for &point in rim.iter().step_by(3) {
        canvas.labels.avoid_disc(point, 3.0);
    }
    let outline = canvas.stroke(1.0, colour.gamma_multiply(0.55));
    canvas.painter.add(Shape::line(rim, outline));
    for (handle, end) in limits(&canvas.viewport, index, at, hull, arc) {
        canvas.painter.line_segment([at, end], outline);
        canvas.labels.avoid_line(at, end);
        if canvas.playground.selected_enemy() == Some(index) {
            canvas.handle(handle, end, 7.0, colour);
            canvas.labels.avoid_disc(end, 10.0);
        }
    }
}

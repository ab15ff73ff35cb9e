//! Tiles that show a curve.

use egui::emath::RectTransform;
use egui::{Align2, Pos2, Rect, Stroke, pos2, vec2};
use glam::Vec3Swizzles as _;

use super::preview::Preview;
use super::ring::readings;
use crate::math::Angle;
use crate::playground::Playground;
use crate::sim::animator::{TRACE_SECONDS, TracePoint};
use crate::sim::direction_sample::DirectionSample;
use crate::text::Quantity;
use crate::ui::widgets::pen::Pen;

/// Maps values to `area`, with y going up.
fn axes(area: Rect, [left, right]: [f64; 2], [bottom, top]: [f64; 2]) -> impl Fn(f64, f64) -> Pos2 {
    let values = Rect::from_min_max(pos2(left as f32, top as f32), pos2(right as f32, bottom as f32));
    move |x, y| RectTransform::from_to(values, area) * pos2(x as f32, y as f32)
}

/// What the blend space was given over the last few seconds.
pub fn direction(pen: &Pen, lesson: &Playground) {
    let (world, palette) = (lesson.world(), pen.palette);
    let area = pen.inside().with_min_x(pen.inside().left() + 34.0);
    let at = axes(area, [world.time - TRACE_SECONDS, world.time], [-180.0, 180.0]);
    for (degrees, name) in
        [(180.0, "back"), (90.0, "right"), (0.0, "ahead"), (-90.0, "left"), (-180.0, "back")]
    {
        let y = at(world.time, degrees).y;
        pen.painter.hline(area.x_range(), y, Stroke::new(1.0, palette.line));
        pen.label(pos2(area.left() - 4.0, y), Align2::RIGHT_CENTER, name, palette.muted);
    }
    let point = |point: &TracePoint| at(point.time, point.smoothed);
    pen.painter.line(world.animator.trace.iter().map(point).collect(), Stroke::new(1.8, palette.enemy));
    pen.caption(Align2::LEFT_TOP, "Direction over time", palette.muted);
}

/// What Direction reads as the velocity goes round, against the straight line that it should follow.
pub fn response(pen: &Pen, lesson: &Playground) {
    let (world, palette) = (lesson.world(), pen.palette);
    let now = world.direction.true_direction().unwrap_or_default();
    let area = sweep(pen, lesson, now, |truth| (world.character.yaw, truth));
    pen.label(area.left_bottom() + vec2(0.0, 2.0), Align2::LEFT_TOP, "going left", palette.left);
    pen.label(area.right_bottom() + vec2(0.0, 2.0), Align2::RIGHT_TOP, "going right", palette.right);
}

/// What Direction reads as a character that walks forward turns round. It should stay at 0.
pub fn by_yaw(pen: &Pen, lesson: &Playground) {
    let area = sweep(pen, lesson, lesson.world().character.yaw, |yaw| (yaw, Angle::ZERO));
    pen.label(
        area.center_bottom() + vec2(0.0, 2.0),
        Align2::CENTER_TOP,
        "as the body turns",
        pen.palette.muted,
    );
}

/// Plots Direction against an angle that goes all the way round, and returns the plot's area.
/// `pose` gives the body's yaw and the true direction at each value of that angle.
fn sweep(pen: &Pen, lesson: &Playground, now: Angle, pose: impl Fn(Angle) -> (Angle, Angle)) -> Rect {
    let (world, setup, palette) = (lesson.world(), &lesson.scene().setup, pen.palette);
    let area = pen.inside().with_max_y(pen.inside().bottom() - 10.0);
    // Up is the engine's positive.
    let top = 180.0 * lesson.scene().view.engine.right_sign();
    let at = axes(area, [-180.0, 180.0], [-top, top]);
    let should_read = |x: f64| at(x, pose(Angle::from_degrees(x)).1.degrees());
    let reads = |x: f64| {
        let ((yaw, truth), mut character) = (pose(Angle::from_degrees(x)), world.character.clone());
        character.velocity = ((yaw + truth).unit() * character.velocity.xy().length()).extend(0.0);
        character.yaw = yaw;
        at(x, DirectionSample::new(&character, setup, 0.0, 0.0).degrees)
    };
    pen.painter.hline(area.x_range(), area.center().y, Stroke::new(1.0, palette.line));
    pen.painter.vline(area.center().x, area.y_range(), Stroke::new(1.0, palette.line));
    pen.dashed(&[should_read(-179.0), should_read(179.0)], Stroke::new(1.5, palette.velocity));
    let curve: Vec<Pos2> = (-179..180).step_by(2).map(|x| reads(x.into())).collect();
    // Break the line at ±180, or it is drawn through 0.
    for piece in curve.chunk_by(|a, b| (a.y - b.y).abs() < area.height() / 2.0) {
        pen.painter.line(piece.to_vec(), Stroke::new(2.4, palette.enemy));
    }
    pen.painter.circle_filled(reads(now.degrees()), 4.5, palette.enemy);
    readings(pen, lesson);
    area
}

/// The enemy's heading over the last `seconds`, and the line that it should settle on.
pub fn heading(pen: &Pen, preview: &Preview, seconds: f64) {
    let (world, palette, area) = (preview.playground.world(), pen.palette, pen.inside());
    let headings = preview.recent(seconds).map(|moment| moment.heading);
    let (low, high) = (headings.clone().fold(f64::MAX, f64::min), headings.fold(f64::MIN, f64::max));
    let (Some(last), Some(enemy)) = (preview.history.back(), world.enemies.first()) else { return };
    let margin = 0.2 * (high - low) + 5.0;
    let at = axes(area, [world.time - seconds, world.time], [low - margin, high + margin]);
    let goal = at(world.time, last.heading + enemy.degrees_to_go().unwrap_or_default()).y;
    pen.dashed(&[pos2(area.left(), goal), pos2(area.right(), goal)], Stroke::new(1.5, palette.velocity));
    let curve = preview.recent(seconds).map(|moment| at(moment.time, moment.heading));
    pen.painter.line(curve.collect(), Stroke::new(1.8, palette.enemy));
    let swing = preview.playground.units().text(Quantity::Arc, high - low, 0);
    pen.caption(Align2::LEFT_TOP, &format!("Heading jumps by {swing}"), palette.muted);
}

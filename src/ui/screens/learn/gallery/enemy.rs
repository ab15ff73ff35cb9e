//! Tiles that show an enemy and its target.

use egui::{Align2, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::preview::{Moment, Preview};
use crate::playground::Playground;
use crate::sim::enemy::EnemyShape;
use crate::sim::frame_rates::RATES;
use crate::text::Quantity;
use crate::ui::arena::{Body, heading, on_screen, shapes};
use crate::ui::widgets::pen::Pen;

/// How much of its last turn is drawn behind it.
const TRAIL_SECONDS: f64 = 0.45;
/// A target this far away is at the picture's edge, and so is one further off.
const REACH_CM: f64 = 250.0;

pub fn from_above(pen: &Pen, preview: &Preview) {
    let (lesson, palette) = (&preview.playground, pen.palette);
    let (world, setup) = (lesson.world(), &lesson.scene().setup);
    let (Some(enemy), Some(placed)) = (world.enemies.first(), setup.enemies.placed.first()) else { return };
    let (centre, radius) = (pen.rect.center(), pen.rect.size().min_elem() / 2.0 - 16.0);
    let yaw = enemy.agent.heading();
    if let Some(arc) = placed.arc {
        let (from, sweep) = (enemy.body_yaw().degrees() + arc.min, arc.max - arc.min);
        pen.wedge(centre, radius, from, sweep, palette.enemy.gamma_multiply(0.1));
        let outline = [vec![centre], shapes::arc_points(centre, radius, from, sweep), vec![centre]];
        pen.painter.line(outline.concat(), Stroke::new(1.0, palette.enemy.gamma_multiply(0.6)));
    }
    if let Some(position) = world.target_position() {
        let offset = ((position - enemy.agent.position) / REACH_CM).clamp_length_max(1.0);
        let at = centre + on_screen(offset) * radius;
        pen.dashed(&[centre, at], Stroke::new(1.2, palette.muted));
        target(pen, at, if offset.length() < 0.2 { 0.45 * radius } else { 9.0 });
    }
    if world.frame_rate_copies.is_some() {
        frame_rate_copies(pen, lesson, centre, radius);
    } else {
        trail(pen, preview, centre, 0.72 * radius);
        pen.painter
            .line_segment([centre, centre + heading(yaw.degrees()) * 0.85 * radius], (1.5, palette.enemy));
    }
    let body = Body {
        shape: placed.shape,
        at: centre,
        facing: heading((yaw + placed.model_facing()).degrees()),
        hull: enemy.gun.map(|gun| heading(gun.hull.degrees())),
        colour: palette.enemy,
        detailed: true,
    };
    body.paint_with(&pen.painter, palette, 0.36 * radius / body.radius());
}

/// Its lean toward a target on a ledge.
pub fn from_the_side(pen: &Pen, lesson: &Playground) {
    let (world, setup, palette) = (lesson.world(), &lesson.scene().setup, pen.palette);
    let Some(enemy) = world.enemies.first() else { return };
    let (area, lean) = (pen.inside(), world.lean_of(setup, &enemy.agent).degrees());
    let (run, facing) = (0.6 * area.height(), heading(90.0 - lean));
    let at = pos2(area.center().x - 0.7 * run, area.bottom() - 20.0);
    let seen = at + vec2(run, run * facing.y / facing.x.max(0.1));
    let ledge = Rect::from_min_max(seen + vec2(-12.0, 10.0), area.right_bottom());
    pen.painter.rect_filled(ledge, 0, palette.line);
    pen.painter.hline(area.x_range(), area.bottom(), Stroke::new(1.5, palette.muted));
    pen.wedge(at, 0.7 * run, 90.0, -lean, palette.enemy.gamma_multiply(0.2));
    pen.dashed(&[at, seen], Stroke::new(1.2, palette.muted));
    target(pen, seen, 9.0);
    let body =
        Body { shape: EnemyShape::Dart, at, facing, hull: None, colour: palette.enemy, detailed: true };
    body.paint_with(&pen.painter, palette, 1.1);
    let lean = lesson.units().text(Quantity::Arc, lean.abs(), 0);
    pen.caption(Align2::LEFT_TOP, &format!("leans {lean}"), palette.enemy);
}

fn target(pen: &Pen, at: Pos2, radius: f32) {
    pen.painter.circle(at, radius, pen.palette.panel, Stroke::new(1.8, pen.palette.ink));
    pen.painter.circle_filled(at, 3.0, pen.palette.ink);
}

/// The turn that it has just made, as a curved arrow in the colour of its side.
fn trail(pen: &Pen, preview: &Preview, centre: Pos2, radius: f32) {
    let moments: Vec<Moment> = preview.recent(TRAIL_SECONDS).collect();
    let (Some(first), Some(last)) = (moments.first(), moments.last()) else { return };
    let sweep = last.heading - first.heading;
    if sweep.abs() < 15.0 {
        return;
    }
    let stroke = Stroke::new(2.0, pen.palette.turn(sweep.signum()));
    pen.wedge(centre, radius, first.heading, sweep, stroke.color.gamma_multiply(0.14));
    pen.painter.line(shapes::arc_points(centre, radius, first.heading, sweep), stroke);
    let on_arc = |degrees: f64| centre + heading(degrees) * radius;
    shapes::arrowhead(
        &pen.painter,
        on_arc(last.heading - 14.0 * sweep.signum()),
        on_arc(last.heading),
        stroke,
    );
}

fn frame_rate_copies(pen: &Pen, lesson: &Playground, centre: Pos2, radius: f32) {
    let copies = lesson.world().frame_rate_copies.iter().flat_map(|copies| &copies.enemies);
    for (index, (copy, rate)) in copies.zip(RATES).enumerate() {
        let colour = pen.palette.series(index);
        pen.arrow(centre, centre + heading(copy.agent.heading().degrees()) * 0.9 * radius, colour);
        let row = pen.rect.left_top() + vec2(9.0, 6.0) + Vec2::DOWN * 14.0 * index as f32;
        pen.label(row, Align2::LEFT_TOP, &format!("{rate} fps"), colour);
    }
}

//! What is drawn in the ring: the signed arc and the arrows.

use egui::{Color32, Pos2, Vec2};

use super::canvas::{Canvas, arc_points};
use super::dial::{AimArrow, Dial};
use super::input::HandleId;
use super::labels::{Label, Rank};
use crate::sim::character::Base;
use crate::text::{Side, signed};
use crate::ui::fonts;

const ARC_RADIUS: f32 = 0.44;
/// Inside a ring smaller than this there is no room for the number or a long name.
const SMALL_RING: f32 = 120.0;
const HANDLE_RADIUS: f32 = 19.0;

/// The arc is drawn from the number, not from the arrow, so a wrong number visibly misses the velocity.
pub fn arc(canvas: &mut Canvas<'_>, dial: &Dial) {
    let (playground, palette) = (canvas.playground, canvas.palette);
    let reading = &playground.world.direction;
    idle_threshold(canvas, dial);
    let (radius, font) =
        (ARC_RADIUS * dial.radius, fonts::bold(fonts::LARGE * canvas.view.mark_scale().max(0.85)));
    let verdict = playground.direction_label();
    if reading.call.is_none() {
        let label = Label::new(Rank::Answer, dial.centre, dial.spoke(90.0), 36.0);
        return canvas.labels.add(label.line(&verdict.number, font, palette.muted));
    }
    let hidden = canvas.hides_answers();
    let colour = palette.side(if hidden { Side::Neither } else { verdict.side });
    let (sweep, stroke) = (reading.degrees, canvas.stroke(2.8 * canvas.view.mark_scale(), colour));
    canvas.fan(
        dial.centre,
        &arc_points(dial.centre, radius, dial.base.degrees(), sweep),
        colour.gamma_multiply(0.18),
    );
    let head_degrees =
        f64::from(((5.0 + 3.0 * stroke.width) / radius).to_degrees()).min(sweep.abs()).copysign(sweep);
    let shaft = arc_points(dial.centre, radius, dial.base.degrees(), sweep - 0.8 * head_degrees);
    canvas.painter.line(shaft, stroke);
    let [neck, tip] = [sweep - head_degrees, sweep].map(|degrees| dial.centre + dial.spoke(degrees) * radius);
    canvas.arrowhead(neck, tip, stroke);

    let middle = dial.spoke(sweep / 2.0);
    let beside = if dial.radius < SMALL_RING { dial.radius } else { radius };
    let label = Label::new(Rank::Answer, dial.centre + middle * beside, middle, 10.0);
    canvas.labels.add(label.line(if hidden { "?" } else { &verdict.number }, font, colour));
    if reading.is_misleading() || reading.idle {
        let claimed = dial.centre + dial.spoke(sweep) * dial.radius;
        canvas.dashed([dial.centre, claimed], canvas.stroke(1.5, colour));
        canvas.labels.avoid_line(dial.centre, claimed);
        name(canvas, dial, claimed.lerp(dial.centre, 0.2), "as computed", colour, 1.0, 8.0);
    }
}

/// A quiz answer or a game's number, drawn where it points.
pub fn rival(canvas: &mut Canvas<'_>, dial: &Dial) {
    let Some((degrees, name)) = canvas.playground.rival_angle() else { return };
    let (tip, colour) = (dial.centre + dial.spoke(degrees) * dial.radius, canvas.palette.enemy);
    canvas.dashed_arrow(dial.centre, tip, canvas.stroke(2.0, colour));
    canvas.labels.avoid_line(dial.centre, tip);
    let label =
        Label::new(Rank::Answer, tip, dial.spoke(degrees), 8.0).line(name, fonts::bold(fonts::BODY), colour);
    canvas.labels.add(label.line(&canvas.units.turn(degrees), fonts::regular(fonts::BODY), colour));
}

fn idle_threshold(canvas: &mut Canvas<'_>, dial: &Dial) {
    let ground = canvas.playground.scene.setup.character.ground;
    let radius = dial.speed_radius(ground.idle_threshold).min(dial.radius);
    // The default, 3 cm/s, is a speck under the figure; the panel draws it magnified.
    if ground.gate && radius > 6.0 {
        let colour = canvas.palette.muted;
        canvas.painter.circle(dial.centre, radius, colour.gamma_multiply(0.12), canvas.stroke(1.0, colour));
        let label =
            Label::new(Rank::Detail, dial.centre + dial.spoke(180.0) * radius, dial.spoke(180.0), 4.0);
        canvas.labels.add(label.line("idle threshold", fonts::regular(fonts::SMALL), colour));
    }
}

/// The two dot products, as shadows of the unit velocity on the base's axes. The ring is the unit circle.
pub fn projections(canvas: &mut Canvas<'_>, dial: &Dial) {
    let playground = canvas.playground;
    let shown = playground.scene.view.projections && !canvas.hides_answers();
    let Some(steps) = playground.world.direction.steps().filter(|_| shown) else { return };
    let palette = canvas.palette;
    let unit_tip = dial.centre + super::camera::on_screen(steps.unit) * dial.radius;
    canvas.dashed([dial.centre, unit_tip], canvas.stroke(1.0, palette.velocity));
    canvas.painter.circle_filled(unit_tip, 4.0, palette.velocity);
    for (axis, name, dot, colour) in [
        (0.0, "forward · v", steps.forward_dot, palette.base),
        (90.0, "right · v", steps.right_dot, palette.turn(steps.right_dot * 90.0)),
    ] {
        let foot = dial.centre + dial.spoke(axis) * dial.radius * dot as f32;
        canvas.painter.line_segment([dial.centre, foot], canvas.stroke(10.0, colour.gamma_multiply(0.3)));
        canvas.dashed([unit_tip, foot], canvas.stroke(1.2, colour));
        let text = format!("{name} = {}", signed(dot, 2));
        let label = Label::new(Rank::Name, foot.lerp(dial.centre, 0.3), (foot - unit_tip).normalized(), 10.0);
        canvas.labels.add(label.line(&text, fonts::bold(fonts::SMALL), colour));
    }
}

pub fn arrows(canvas: &mut Canvas<'_>, dial: &Dial) {
    let (playground, palette) = (canvas.playground, canvas.palette);
    let (world, settings) = (&playground.world, &playground.scene.setup.character);
    // Names go on the outer sides of the two arrows, which leaves the arc's side to the number.
    let outer =
        if world.direction.true_direction().is_some_and(|angle| angle.degrees() < 0.0) { -1.0 } else { 1.0 };
    canvas.labels.avoid_disc(dial.centre, 30.0 * canvas.view.mark_scale());

    if let Some(apparent) = world
        .animator
        .apparent_velocity(&world.character)
        .filter(|pose| playground.scene.view.pose_arrow && pose.length() >= 1.0)
    {
        let tip = dial.tip_of(apparent);
        canvas.arrow(
            dial.centre,
            tip,
            canvas.stroke(7.0 * canvas.view.mark_scale(), palette.muted.gamma_multiply(0.4)),
        );
        canvas.labels.avoid_line(dial.centre, tip);
        name(canvas, dial, tip.lerp(dial.centre, 0.25), "pose seems to move", palette.muted, outer, 10.0);
    }
    if settings.driven && world.character.input != glam::DVec2::ZERO {
        let tip = dial.tip_of(world.character.input * settings.top_speed);
        canvas.dashed_arrow(dial.centre, tip, canvas.stroke(2.0, palette.ink));
        name(canvas, dial, tip.lerp(dial.centre, 0.3), "input", palette.ink, -outer, 8.0);
    }
    match dial.second {
        Some((AimArrow::Aim, tip)) => arrow(canvas, dial, HandleId::Aim, tip, "aim", palette.aim, -outer),
        Some((AimArrow::Body, tip)) => {
            arrow(canvas, dial, HandleId::Body, tip, "body", palette.muted, -outer)
        }
        None => {}
    }
    let base_name = match settings.base {
        Base::Actor if dial.radius < SMALL_RING => "base",
        Base::Actor => "base rotation",
        Base::Aim => "base: aim",
        Base::Mesh => "base: mesh",
    };
    arrow(canvas, dial, HandleId::Base, dial.base_tip, base_name, palette.base, -outer);
    let velocity_name = if settings.reports_no_velocity { "moves, reports 0" } else { "velocity" };
    arrow(canvas, dial, HandleId::Velocity, dial.velocity_tip, velocity_name, palette.velocity, outer);
}

fn arrow(
    canvas: &mut Canvas<'_>,
    dial: &Dial,
    grip: HandleId,
    tip: Pos2,
    text: &str,
    colour: Color32,
    side: f32,
) {
    let scale = canvas.view.mark_scale();
    let along = (tip - dial.centre).normalized();
    // A handle at the centre must show around the figure, so that a zero velocity can be pulled out.
    let radius = scale * if tip.distance(dial.centre) < 12.0 { 34.0 } else { HANDLE_RADIUS };
    canvas.handle(grip, tip, radius, colour);
    let width = if matches!(grip, HandleId::Velocity | HandleId::Base) { 4.5 } else { 3.0 };
    canvas.arrow(dial.centre, tip + along * 8.0 * scale, canvas.stroke(width * scale, colour));
    canvas.labels.avoid_line(dial.centre, tip);
    canvas.labels.avoid_disc(tip, radius);
    let anchor = tip - along * (34.0 * scale).min(tip.distance(dial.centre));
    name(
        canvas,
        dial,
        anchor,
        text,
        colour,
        side,
        if anchor.distance(dial.centre) < 20.0 { 38.0 } else { 13.0 } * scale,
    );
}

/// A name beside the ray from the centre to `anchor`: clockwise of it for a positive `side`.
fn name(
    canvas: &mut Canvas<'_>,
    dial: &Dial,
    anchor: Pos2,
    text: &str,
    colour: Color32,
    side: f32,
    gap: f32,
) {
    let beside: Vec2 = (anchor - dial.centre).normalized().rot90() * -side;
    let font = fonts::bold(fonts::BODY * canvas.view.mark_scale().max(0.88));
    canvas.labels.add(Label::new(Rank::Name, anchor, beside, gap).line(text, font, colour));
}

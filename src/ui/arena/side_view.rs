//! Small views from the side, shown only while something is out of the plane.

use egui::{Align2, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use glam::{DVec2, Vec3Swizzles as _, dvec2};

use super::canvas::Canvas;
use crate::math::Angle;
use crate::text::Quantity;
use crate::ui::{fonts, theme};

const SIZE: Vec2 = vec2(150.0, 118.0);

pub fn insets(canvas: &mut Canvas<'_>) {
    let (world, setup) = (&canvas.playground.world(), &canvas.playground.scene().setup);
    let mut corner = canvas.viewport.rect.left_top()
        + vec2(10.0, if canvas.playground.shows_headline() { 44.0 } else { 10.0 });
    let base = world.direction.base;
    let is_tilted = base.pitch != Angle::ZERO || base.roll != Angle::ZERO || !world.character.is_on_ground();
    if canvas.playground.shows_ring() && is_tilted {
        let (origin, reach) = inset(canvas, &mut corner, "From the side");
        character(canvas, origin, reach);
    }
    if canvas.playground.shows_enemies()
        && setup.target.height != 0.0
        && !world.enemies.is_empty()
        && world.target_position().is_some()
    {
        let (origin, reach) = inset(canvas, &mut corner, "Enemy, side on");
        enemy(canvas, origin, reach);
    }
}

/// Draws an empty inset and moves `corner` below it. Returns its middle and the room around that.
fn inset(canvas: &mut Canvas<'_>, corner: &mut Pos2, title: &str) -> (Pos2, f32) {
    let (rect, palette) = (Rect::from_min_size(*corner, SIZE * canvas.viewport.mark_scale()), canvas.palette);
    corner.y = rect.bottom() + 8.0;
    canvas.labels.avoid(rect);
    canvas.painter.rect(
        rect,
        theme::RADIUS,
        palette.panel,
        Stroke::new(1.0, palette.border),
        StrokeKind::Inside,
    );
    canvas.painter.text(
        rect.min + vec2(8.0, 5.0),
        Align2::LEFT_TOP,
        title,
        fonts::regular(fonts::TINY),
        palette.muted,
    );
    let origin = rect.center() + vec2(0.0, 8.0);
    canvas.painter.hline(rect.x_range().shrink(8.0), origin.y, Stroke::new(1.0, palette.border));
    (origin, rect.height() / 2.0 - 14.0)
}

/// Forward to the right, and up is up.
fn side_on(forward_and_up: DVec2) -> Vec2 {
    vec2(forward_and_up.x as f32, -forward_and_up.y as f32)
}

fn character(canvas: &Canvas<'_>, origin: Pos2, reach: f32) {
    let (playground, palette) = (canvas.playground, canvas.palette);
    let (body, base) = (&playground.world().character, playground.world().direction.base);
    let at = origin - vec2(0.0, (body.height as f32 * 0.25).min(reach / 2.0));
    let nose = at + side_on(base.pitch.unit()) * reach;
    // The shadow of the forward axis is all that the node's dot product sees.
    let shadow = Pos2::new(nose.x, origin.y);
    canvas.painter.line_segment([origin, shadow], canvas.stroke(5.0, palette.base.gamma_multiply(0.3)));
    canvas.dashed([nose, shadow], canvas.stroke(1.0, palette.base));
    canvas.arrow(at, nose, canvas.stroke(2.2, palette.base));
    let velocity = dvec2(body.velocity.xy().dot(base.yaw.unit()), body.velocity.z)
        / playground.scene().setup.blend.top_speed();
    canvas.arrow(
        at,
        at + side_on(velocity.clamp_length_max(1.0)) * reach,
        canvas.stroke(2.2, palette.velocity),
    );
    canvas.painter.circle_filled(at, 4.0, palette.ink);
    if base.roll != Angle::ZERO {
        let (middle, shoulders) =
            (origin + vec2(-1.05, 0.5) * reach, Vec2::angled(base.roll.radians() as f32) * reach * 0.28);
        canvas
            .painter
            .line_segment([middle - shoulders, middle + shoulders], canvas.stroke(2.5, palette.base));
        canvas.painter.circle_filled(middle + shoulders, 3.0, palette.right);
        let text = format!("roll {}", canvas.units.text(Quantity::Roll, base.roll.degrees(), 0));
        let below = origin + vec2(-0.6 * reach, reach + 3.0);
        canvas.painter.text(below, Align2::LEFT_BOTTOM, text, fonts::regular(fonts::TINY), palette.muted);
    }
}

fn enemy(canvas: &Canvas<'_>, origin: Pos2, reach: f32) {
    let (playground, palette) = (canvas.playground, canvas.palette);
    let agent = playground.world().enemies[playground.selected_enemy().unwrap_or(0)].agent;
    let distance = playground.world().target_position().map_or(0.0, |target| target.distance(agent.position));
    let toward = side_on(dvec2(distance, playground.scene().setup.target.height).normalize_or_zero());
    let at = origin - vec2(reach, 0.0);
    let target = at + toward * (2.0 * reach).min(0.85 * reach / toward.y.abs().max(0.01));
    canvas.dashed([at, target], canvas.stroke(1.0, palette.muted));
    canvas.painter.circle(target, 5.0, palette.panel, canvas.stroke(1.8, palette.ink));
    canvas.arrow(
        at,
        at + side_on(playground.world().lean_of(&playground.scene().setup, &agent).unit()) * reach,
        canvas.stroke(3.5, palette.enemy),
    );
}

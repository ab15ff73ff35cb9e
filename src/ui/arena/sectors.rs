//! Each sprite's sector of the ring, with the chosen one and its margin marked.

use super::canvas::Canvas;
use super::labels::{Label, Priority};
use super::ring::Ring;
use super::shapes::arc_points;
use crate::blend::space::Sector;
use crate::scene::value::shortened;
use crate::ui::fonts;

pub fn paint(canvas: &mut Canvas<'_>, ring: &Ring) {
    if canvas.hides_answers() {
        return;
    }
    let (palette, animator) = (canvas.palette, &canvas.playground.world().animator);
    let sectors = animator.sectors();
    for sector in &sectors {
        let is_chosen = animator.sprite() == Some(sector.clip);
        if sectors.len() > 1 {
            let border = [ring.centre, ring.centre + ring.spoke(sector.from) * ring.radius];
            canvas.painter.line_segment(border, canvas.stroke(1.0, palette.muted.gamma_multiply(0.6)));
        }
        if is_chosen {
            fill(canvas, ring, sector.from, sector.to, 0.17);
        }
        if is_chosen && sectors.len() > 1 {
            margins(canvas, ring, sector, animator.space.settings.sprite_margin);
        }
        name(canvas, ring, sector, is_chosen);
    }
}

fn fill(canvas: &Canvas<'_>, ring: &Ring, from: f64, to: f64, strength: f32) {
    let rim = arc_points(ring.centre, ring.radius, ring.base.degrees() + from, to - from);
    canvas.fan(ring.centre, &rim, canvas.palette.velocity.gamma_multiply(strength));
}

/// The velocity must pass a dashed line before the sprite changes.
fn margins(canvas: &mut Canvas<'_>, ring: &Ring, sector: &Sector<'_>, margin: f64) {
    if margin == 0.0 {
        return;
    }
    let colour = canvas.palette.velocity;
    for (border, limit) in [(sector.from, sector.from - margin), (sector.to, sector.to + margin)] {
        fill(canvas, ring, border, limit, 0.08);
        canvas
            .dashed([ring.centre, ring.centre + ring.spoke(limit) * ring.radius], canvas.stroke(1.2, colour));
    }
    let spoke = ring.spoke(sector.to + margin / 2.0);
    let label = Label::new(Priority::Detail, ring.centre + spoke * ring.radius, spoke, 6.0);
    canvas.labels.add(label.line("margin", fonts::regular(fonts::SMALL), colour));
}

fn name(canvas: &mut Canvas<'_>, ring: &Ring, sector: &Sector<'_>, is_chosen: bool) {
    let (spoke, scale) = (ring.spoke(sector.from.midpoint(sector.to)), canvas.viewport.mark_scale());
    let size = fonts::SMALL * scale.max(0.82);
    let (priority, font, colour) = if is_chosen {
        (Priority::Ring, fonts::bold(size), canvas.palette.velocity)
    } else {
        (Priority::Name, fonts::regular(size), canvas.palette.muted)
    };
    let label = Label::new(priority, ring.centre + spoke * ring.radius, -spoke, 14.0 * scale);
    // Two short lines fit a narrow sector better than one long one.
    canvas.labels.add(label.line(&shortened(sector.clip, 20).replacen(' ', "\n", 1), font, colour));
}

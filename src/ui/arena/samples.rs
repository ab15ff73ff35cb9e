//! The blend space's samples, each where the velocity's tip would play it alone. Those that play light up.

use egui::{Pos2, Shape, Stroke, Vec2};
use glam::DVec2;

use super::band::{Band, Spot};
use super::canvas::Canvas;
use super::labels::{Label, Priority};
use super::ring::Ring;
use crate::blend::space::BlendSpace;
use crate::scene::value::shortened_in_middle;
use crate::text::percents;
use crate::ui::fonts;

const MOST_SAMPLES: usize = 27;
/// Dots that are apart, but by fewer points than this, would run together.
const CLOSEST: f32 = 14.0;
/// More labels than this would hide the ring. The panel has every weight.
const MOST_LABELS: usize = 4;
const MOST_LETTERS: usize = 16;
/// The radius of a ring that can take the clips' names.
const ROOM_FOR_NAMES: f32 = 150.0;

struct Dot<'a> {
    clip: &'a str,
    spot: Spot,
    at: Pos2,
    weight: f64,
}

/// `None` on axes with no direction in them.
pub fn spot_of(space: &BlendSpace, point: DVec2) -> Option<Spot> {
    let axes = space.settings.axes;
    let velocity = axes.velocity(point).filter(|_| axes.has_direction_axis() || !axes.is_1d)?;
    // A direction axis tells −180 from +180, and gives an idle sample a direction too.
    let degrees = if axes.has_direction_axis() { point.x } else { velocity.to_angle().to_degrees() };
    Some(Spot { degrees, reach: (velocity.length() / space.settings.top_speed()) as f32 })
}

/// None at all where they would crowd or give an answer away. Sprites have their sectors instead.
fn dots<'a>(canvas: &Canvas<'a>, band: &Band) -> Vec<Dot<'a>> {
    let animator = &canvas.playground.world().animator;
    let space = &animator.space;
    if canvas.hides_answers() || space.picks_sprites() || space.samples.len() > MOST_SAMPLES {
        return Vec::new();
    }
    let dots = space.samples.iter().zip(&animator.weights).map(|(sample, &weight)| {
        let spot = spot_of(space, sample.position).filter(|spot| spot.reach <= 1.25)?;
        Some(Dot { clip: &sample.clip, spot, at: band.at(spot), weight })
    });
    dots.collect::<Option<_>>().unwrap_or_default()
}

pub fn on_ring(canvas: &mut Canvas<'_>, ring: &Ring) {
    let band = Band::rolled(ring.centre, ring.radius, ring.base);
    let dots = dots(canvas, &band);
    if dots.iter().all(|a| dots.iter().all(|b| !(0.5..CLOSEST).contains(&a.at.distance(b.at)))) {
        paint(canvas, &band, ring.velocity_tip, ring.radius >= ROOM_FOR_NAMES);
    }
}

/// A small picture has the weights without their clips' names.
pub fn paint(canvas: &mut Canvas<'_>, band: &Band, tip: Pos2, has_names: bool) {
    let (dots, palette, scale) = (dots(canvas, band), canvas.palette, canvas.viewport.mark_scale());
    for dot in dots.iter().filter(|dot| dot.weight == 0.0) {
        canvas.painter.circle_filled(dot.at, 3.5 * scale, palette.muted.lerp_to_gamma(palette.floor, 0.3));
        canvas.labels.avoid_disc(dot.at, 4.0);
    }
    let radius = |dot: &Dot<'_>| scale * (4.0 + 6.0 * dot.weight.sqrt() as f32);
    for dot in dots.iter().filter(|dot| dot.weight > 0.0) {
        canvas.painter.circle(dot.at, radius(dot), palette.velocity, Stroke::new(1.5, palette.floor));
        canvas.labels.avoid_disc(dot.at, radius(dot) + 1.0);
    }
    let playing = canvas.playground.world().animator.playing();
    if playing.len() > MOST_LABELS {
        return;
    }
    for ((clip, _), percent) in playing.iter().zip(percents(playing.iter().map(|(_, weight)| *weight))) {
        let of_clip = dots.iter().filter(|dot| dot.clip == *clip);
        let Some(dot) = of_clip.max_by(|a, b| a.weight.total_cmp(&b.weight)) else { continue };
        let text = if has_names {
            format!("{} {percent}", shortened_in_middle(clip, MOST_LETTERS))
        } else {
            percent
        };
        // The figure stands on the middle of the ring.
        let is_under_figure =
            dot.at.distance(band.at(Spot { degrees: dot.spot.degrees + 90.0, ..dot.spot })) < 1.0;
        let gap = if is_under_figure { 30.0 * scale } else { radius(dot) + 4.0 };
        let label = Label::new(Priority::Weight, dot.at, side(band, dot, tip), gap);
        canvas.labels.add(label.line(&text, fonts::bold(fonts::SMALL), palette.velocity));
    }
}

/// Away from the arrow, and off the rim, whose outside has the directions.
fn side(band: &Band, dot: &Dot<'_>, tip: Pos2) -> Vec2 {
    let away = (dot.at - tip).normalized();
    if dot.spot.reach > 0.95 { (0.6 * away - band.outward(dot.spot.degrees)).normalized() } else { away }
}

/// On a flat band, the triangle whose corners play.
pub fn triangle(canvas: &Canvas<'_>, band: &Band) {
    let corners: Vec<Pos2> =
        dots(canvas, band).iter().filter(|dot| dot.weight > 0.0).map(|dot| dot.at).collect();
    let method = canvas.playground.world().animator.space.settings.method;
    if corners.len() == 3 && method.plays_a_triangle() {
        canvas.painter.add(Shape::convex_polygon(
            corners,
            canvas.palette.velocity.gamma_multiply(0.16),
            Stroke::NONE,
        ));
    }
}

//! The bare picture of the walker.

use egui::{Painter, Rect};

use super::camera::{Camera, orbit};
use super::hints::Hints;
use super::{body, floor};
use crate::sim::animator::Animator;
use crate::sim::character::Character;
use crate::sim::pose::Skeleton;
use crate::ui::theme::Palette;

/// Paints on a background of the palette's `panel`, and stays inside `rect`.
pub fn paint(painter: &Painter, rect: Rect, character: &Character, animator: &Animator, palette: &Palette) {
    let painter = painter.with_clip_rect(rect);
    if !painter.clip_rect().is_positive() {
        return;
    }
    let camera = Camera::new(rect, orbit(painter.ctx()), animator.gait.height);
    let (skeleton, hints) = (Skeleton::of(&animator.gait), Hints::new(character, animator));

    let mut shapes = vec![floor::tiles(&camera, character, animator.footprints.travelled, palette)];
    for print in animator.footprints.iter() {
        floor::footprint(&mut shapes, &camera, character, print, palette);
    }
    shapes.push(floor::shadow(&camera, &skeleton));
    hints.on_floor(&mut shapes, &camera, palette);
    body::body(&mut shapes, &camera, &skeleton);
    painter.extend(shapes);
    hints.labels(&painter, rect, &camera, palette);
}

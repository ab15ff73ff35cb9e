//! The bare picture of the walker.

use egui::{Painter, Rect, Stroke, vec2};

use crate::sim::animator::Animator;
use crate::sim::character::Character;
use crate::ui::theme::Palette;

pub fn paint(painter: &Painter, rect: Rect, character: &Character, animator: &Animator, palette: &Palette) {
    let scale = rect.height() / 260.0;
    let hips = rect.center() - vec2(0.0, character.height as f32 * 0.3 * scale);
    for (side, colour) in [palette.left, palette.right].into_iter().enumerate() {
        let (foot, _) = animator.gait.foot(side, animator.pose_velocity().unwrap_or_default());
        let foot = hips + vec2(foot.y as f32, 85.0 - 0.3 * foot.x as f32) * scale;
        painter.line_segment([hips, foot], Stroke::new(12.0 * scale, colour));
    }
    painter.line_segment([hips, hips - vec2(0.0, 55.0 * scale)], Stroke::new(28.0 * scale, palette.muted));
    painter.circle_filled(hips - vec2(0.0, 72.0 * scale), 12.0 * scale, palette.muted);
}

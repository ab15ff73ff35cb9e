//! A simple figure seen from the side, facing right.

use egui::{Color32, Pos2, Stroke, Vec2, vec2};

use crate::math::Angle;
use crate::ui::widgets::pen::Pen;

#[derive(Clone, Copy)]
pub enum Legs {
    /// From −1 to 1 through a step. 0 stands.
    Striding(f32),
    Tucked,
}

pub struct SideFigure {
    pub eyes: Pos2,
    /// From the eyes to the soles.
    pub height: f32,
    pub pitch: Angle,
    pub legs: Legs,
}

impl SideFigure {
    pub fn paint(&self, pen: &Pen, opacity: f32) {
        let (palette, size) = (pen.palette, self.height);
        // Mixed with the background and not see-through, or the joints would show darker.
        let faded = |colour: Color32| palette.panel.lerp_to_gamma(colour, opacity);
        let limb = |joints: &[Vec2], width: f32, colour: Color32| {
            let points: Vec<Pos2> = joints.iter().map(|&joint| self.eyes + joint * size).collect();
            for pair in points.windows(2) {
                pen.painter.line_segment([pair[0], pair[1]], Stroke::new(width * size, faded(colour)));
            }
            for point in points {
                pen.painter.circle_filled(point, width * size / 2.0, faded(colour));
            }
        };
        // It arches its back to look up.
        let look = Vec2::angled(-self.pitch.radians() as f32);
        let (neck, hips) = (vec2(-0.05 * look.y, 0.17), vec2(-0.11 * look.y, 0.47));
        for (side, colour) in [(-1.0, palette.left), (1.0, palette.right)] {
            let [knee, foot] = match self.legs {
                Legs::Striding(stride) => {
                    let ahead = 0.2 * stride * side + 0.03 * side;
                    [vec2(0.6 * ahead + 0.04, 0.72), vec2(ahead, 0.96)]
                }
                Legs::Tucked => [vec2(0.17 + 0.05 * side, 0.62), vec2(0.09 + 0.07 * side, 0.82)],
            };
            limb(&[hips, knee, foot, foot + vec2(0.06, 0.0)], 0.075, colour);
        }
        limb(&[neck + vec2(0.0, 0.03), hips], 0.15, palette.border);
        limb(&[Vec2::ZERO], 0.2, palette.border);
        limb(&[look * 0.04, look * 0.1], 0.06, palette.ink);
    }
}

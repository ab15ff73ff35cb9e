//! What a tile's picture is drawn with.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use crate::ui::arena::shapes;
use crate::ui::fonts;
use crate::ui::theme::Palette;

/// The room for a line of text along the top or the bottom.
const CAPTION_HEIGHT: f32 = 22.0;

pub struct Pen {
    pub painter: Painter,
    pub rect: Rect,
    pub palette: &'static Palette,
}

impl Pen {
    /// The part that no caption reaches.
    pub fn inside(&self) -> Rect {
        self.rect.shrink(10.0).with_min_y(self.rect.top() + CAPTION_HEIGHT + 4.0)
    }

    pub fn caption(&self, corner: Align2, text: &str, colour: Color32) {
        let at = corner.pos_in_rect(&self.rect.shrink2(vec2(9.0, 6.0)));
        self.painter.text(at, corner, text, fonts::bold(fonts::TINY), colour);
    }

    pub fn label(&self, at: Pos2, anchor: Align2, text: &str, colour: Color32) {
        self.painter.text(at, anchor, text, fonts::regular(fonts::TINY), colour);
    }

    pub fn dashed(&self, points: &[Pos2], stroke: Stroke) {
        self.painter.extend(Shape::dashed_line(points, stroke, 5.0, 3.5));
    }

    pub fn arrow(&self, from: Pos2, to: Pos2, colour: Color32) {
        let stroke = Stroke::new(2.4, colour);
        if let Some(neck) = shapes::arrowhead(&self.painter, from, to, stroke) {
            self.painter.line_segment([from, neck], stroke);
        }
    }

    /// Dashed, so that colour is not the only cue.
    pub fn wrong_arrow(&self, from: Pos2, to: Pos2) {
        let stroke = Stroke::new(2.4, self.palette.enemy);
        if let Some(neck) = shapes::arrowhead(&self.painter, from, to, stroke) {
            self.dashed(&[from, neck], stroke);
        }
    }

    /// Fills a slice of a disc, from one yaw through a signed sweep in degrees.
    pub fn wedge(&self, centre: Pos2, radius: f32, from: f64, sweep: f64, colour: Color32) {
        shapes::fan(&self.painter, centre, &shapes::arc_points(centre, radius, from, sweep), colour);
    }

    pub fn hub(&self, at: Pos2) {
        self.painter.circle(at, 3.5, self.palette.panel, Stroke::new(2.0, self.palette.ink));
    }
}

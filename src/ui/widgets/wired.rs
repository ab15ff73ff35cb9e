//! Boxes joined by wires, as in a node graph.

use egui::epaint::CubicBezierShape;
use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use crate::ui::fonts;
use crate::ui::theme::{self, Palette};

pub const TITLE_HEIGHT: f32 = 30.0;
const PIN_RADIUS: f32 = 3.5;

pub struct Node<'a> {
    pub rect: Rect,
    pub title: &'a str,
    pub accent: Color32,
}

impl Node<'_> {
    /// Paints the box, and returns a `Ui` for what goes under its title.
    pub fn show(&self, ui: &mut Ui, border: Stroke) -> Ui {
        let (palette, painter, rect) = (Palette::of(ui), ui.painter(), self.rect);
        painter.rect(rect, theme::RADIUS, palette.panel, border, StrokeKind::Inside);
        painter.rect_filled(Rect::from_min_size(rect.min + vec2(1.0, 8.0), vec2(3.0, 16.0)), 1, self.accent);
        painter.text(
            rect.min + vec2(12.0, 16.0),
            Align2::LEFT_CENTER,
            self.title,
            fonts::bold(fonts::BODY),
            palette.ink,
        );
        let inside = Rect::from_min_max(rect.min + vec2(11.0, TITLE_HEIGHT + 2.0), rect.max - vec2(9.0, 4.0));
        ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(self.title)).max_rect(inside))
    }
}

/// From a pin on one box's right edge to a pin on another's left. `value` is written above its middle.
pub fn wire(painter: &Painter, [from, to]: [Pos2; 2], colour: Color32, value: &str) {
    let bend = vec2((to.x - from.x).abs() / 2.0, 0.0);
    let points = [from, from + bend, to - bend, to];
    painter.add(CubicBezierShape::from_points_stroke(
        points,
        false,
        Color32::TRANSPARENT,
        Stroke::new(1.8, colour),
    ));
    for pin in [from, to] {
        painter.circle_filled(pin, PIN_RADIUS, colour);
    }
    if !value.is_empty() {
        painter.text(
            from.lerp(to, 0.5) - vec2(0.0, 5.0),
            Align2::CENTER_BOTTOM,
            value,
            fonts::bold(fonts::SMALL),
            colour,
        );
    }
}

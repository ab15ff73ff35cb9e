//! Where the bar, the arena and the panel go.

use egui::{Rect, Stroke, Ui};

use super::theme::Palette;
use crate::scene::View;

const PANEL_WIDTH: f32 = 384.0;
const SLIM_PANEL_WIDTH: f32 = 330.0;
const NARROWEST_PANEL: f32 = 320.0;

pub struct Layout {
    pub top_bar: Option<Rect>,
    pub arena: Rect,
    pub transport: Rect,
    pub panel: Rect,
}

impl Layout {
    pub fn new(ui: &Ui, view: &View) -> Self {
        let embedded = view.embed;
        let screen = ui.max_rect();
        let bar = ui.spacing().interact_size.y + if super::theme::is_touch(ui) { 10.0 } else { 18.0 };
        let (top_bar, rest) = screen.split_top_bottom_at_y(screen.top() + if embedded { 0.0 } else { bar });
        let (stage, panel) = if screen.width() >= 900.0 || screen.width() >= screen.height().max(560.0) {
            let widest = if embedded || view.presenter { SLIM_PANEL_WIDTH } else { PANEL_WIDTH };
            rest.split_left_right_at_x(rest.right() - (0.4 * screen.width()).clamp(NARROWEST_PANEL, widest))
        } else {
            let share = if embedded { 0.62 } else { 0.5 };
            rest.split_top_bottom_at_y(
                rest.top() + (0.9 * screen.width() + bar).min(share * rest.height()).round(),
            )
        };
        let (arena, transport) = stage.split_top_bottom_at_y((stage.bottom() - bar).max(stage.top() + 1.0));
        // A window squeezed to nothing must still give rectangles the right way out.
        let [arena, transport, panel] = [arena, transport, panel]
            .map(|rect| Rect::from_min_size(rect.min, rect.size().max(egui::vec2(48.0, 1.0))));
        Self { top_bar: (!embedded).then_some(top_bar), arena, transport, panel }
    }

    pub fn paint_backgrounds(&self, ui: &Ui) {
        for rect in self.top_bar.into_iter().chain([self.transport, self.panel]) {
            ui.painter().rect_filled(rect, 0, Palette::of(ui).panel);
        }
    }

    pub fn paint_rules(&self, ui: &Ui) {
        let (painter, stroke) = (ui.painter(), Stroke::new(1.0, Palette::of(ui).line));
        painter.hline(ui.max_rect().x_range(), self.arena.top(), stroke);
        painter.hline(self.arena.x_range(), self.arena.bottom(), stroke);
        painter.hline(self.panel.x_range(), self.panel.top(), stroke);
        if self.panel.left() > self.arena.left() {
            painter.vline(self.panel.left(), self.panel.y_range(), stroke);
        }
    }
}

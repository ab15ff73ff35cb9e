//! Icons, painted because the font has none.

use std::f32::consts::PI;

use egui::{Button, Color32, Painter, Pos2, Response, Stroke, Ui, Vec2, vec2};

use crate::ui::theme::Palette;

#[derive(Clone, Copy)]
pub enum Icon {
    Down,
    Undo,
    Redo,
    Close,
    More,
}

pub fn paint(painter: &Painter, icon: Icon, centre: Pos2, colour: Color32) {
    let stroke = Stroke::new(1.5, colour);
    let at = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| centre + vec2(x, y)).collect::<Vec<_>>();
    let half_circle = |middle: Pos2, radius: f32, side: f32| {
        (0..=12u8).map(move |step| {
            middle + Vec2::angled(PI * (f32::from(step) / 12.0 - 0.5)) * vec2(side, 1.0) * radius
        })
    };
    match icon {
        Icon::Down => _ = painter.line(at(&[(-3.5, -1.5), (0.0, 2.0), (3.5, -1.5)]), stroke),
        Icon::Undo | Icon::Redo => {
            let side = if matches!(icon, Icon::Undo) { 1.0 } else { -1.0 };
            let bend = half_circle(centre + vec2(1.5 * side, 1.5), 4.0, side);
            let path = at(&[(-5.0 * side, -2.5)]).into_iter().chain(bend).chain(at(&[(-2.0 * side, 5.5)]));
            painter.line(path.collect(), stroke);
            painter.line(at(&[(-2.5 * side, -5.5), (-5.5 * side, -2.5), (-2.5 * side, 0.5)]), stroke);
        }
        Icon::Close => {
            painter.line(at(&[(-4.0, -4.0), (4.0, 4.0)]), stroke);
            painter.line(at(&[(-4.0, 4.0), (4.0, -4.0)]), stroke);
        }
        Icon::More => {
            for dot in at(&[(-5.0, 0.0), (0.0, 0.0), (5.0, 0.0)]) {
                painter.circle_filled(dot, 1.5, colour);
            }
        }
    }
}

pub fn button(ui: &mut Ui, icon: Icon, name: &str, enabled: bool) -> Response {
    let height = ui.spacing().interact_size.y;
    let response = ui.add_enabled(enabled, Button::new("").min_size(vec2(height + 4.0, height)));
    let palette = Palette::of(ui);
    paint(ui.painter(), icon, response.rect.center(), if enabled { palette.ink } else { palette.border });
    response.accessible_name(name).on_hover_text(name)
}

//! The floor, its walls and the compass.

use egui::{Align2, Rect, Stroke, Vec2, vec2};
use glam::{DVec3, dvec2};

use super::canvas::Canvas;
use super::handle_id::HandleId;
use super::labels::{Label, Priority};
use crate::playground::Selection;
use crate::text::trimmed;
use crate::ui::{fonts, theme};

const HEADLINE: &str = "Which way is it moving, seen from where it faces?";

/// Grid lines are a metre apart, or ten or a hundred where they would be closer than this.
const CLOSEST_LINES: f64 = 14.0;

pub fn grid(canvas: &Canvas<'_>) {
    let (painter, viewport) = (&canvas.painter, &canvas.viewport);
    let spacing = 10f64.powf((CLOSEST_LINES / viewport.scale).log10().ceil()).max(100.0);
    let stroke = Stroke::new(1.0, canvas.palette.grid);
    let floor = viewport.floor_in_view();
    let [low, high] = [floor.min, floor.max].map(|corner| (corner / spacing).ceil().as_i64vec2());
    for line in low.x..high.x {
        painter.hline(
            viewport.rect.x_range(),
            viewport.to_screen(dvec2(line as f64 * spacing, 0.0)).y,
            stroke,
        );
    }
    for line in low.y..high.y {
        painter.vline(
            viewport.to_screen(dvec2(0.0, line as f64 * spacing)).x,
            viewport.rect.y_range(),
            stroke,
        );
    }
}

pub fn walls(canvas: &Canvas<'_>) {
    for (index, wall) in canvas.playground.scene().setup.walls.iter().enumerate() {
        let selected = canvas.playground.selection() == Some(Selection::Wall(index));
        let is_hot = canvas.hot == Some(HandleId::Wall(index));
        let colour = if selected || is_hot { canvas.palette.ink } else { canvas.palette.muted };
        let [from, to] = wall.ends().map(|end| canvas.viewport.to_screen(end));
        canvas.painter.line_segment([from, to], canvas.stroke(6.0, colour));
        for (handle, at) in [(HandleId::WallEnd(index, 0), from), (HandleId::WallEnd(index, 1), to)] {
            let radius = if canvas.hot == Some(handle) { 8.0 } else { 5.0 };
            canvas.painter.circle(at, radius, canvas.palette.panel, canvas.stroke(2.0, colour));
        }
    }
}

pub fn compass(canvas: &mut Canvas<'_>) {
    if canvas.has_pad {
        return;
    }
    let length = 42.0 * canvas.viewport.mark_scale().powi(2);
    let corner = canvas.viewport.rect.left_bottom() + vec2(0.6, -0.6) * length + vec2(6.0, 0.0);
    let area = Rect::from_two_pos(corner + vec2(-14.0, 8.0), corner + vec2(length + 27.0, -length - 23.0));
    canvas.labels.paint_backing(&canvas.painter, area, canvas.palette);
    for (axis, side, align) in
        [(DVec3::X, Vec2::UP, Align2::CENTER_BOTTOM), (DVec3::Y, Vec2::RIGHT, Align2::LEFT_CENTER)]
    {
        let (tip, colour) = (corner + side * length, canvas.palette.muted);
        canvas.arrow(corner, tip, canvas.stroke(1.2, colour));
        let name = canvas.units.axis_name(axis);
        let text = canvas.painter.text(tip + side * 4.0, align, name, fonts::regular(fonts::SMALL), colour);
        canvas.labels.avoid(text.union(Rect::from_pos(corner)));
    }
}

pub fn slow_motion_note(canvas: &mut Canvas<'_>) {
    if canvas.playground.is_over_budget() {
        let (anchor, font) = (canvas.viewport.rect.center_bottom(), fonts::bold(fonts::SMALL));
        let fps = trimmed(canvas.playground.scene().fps(), 1);
        let text = format!("Slow motion: this scene is too much work for {fps} fps");
        canvas.labels.add(Label::new(Priority::Answer, anchor, Vec2::UP, 10.0).line(
            &text,
            font,
            canvas.palette.warning,
        ));
    }
}

/// Says what the page is for.
pub fn headline(canvas: &mut Canvas<'_>) {
    if !canvas.playground.shows_headline() {
        return;
    }
    let (rect, ink) = (canvas.viewport.rect, canvas.palette.ink);
    let font = fonts::bold(if rect.width() < 500.0 { fonts::BODY } else { fonts::LARGE });
    let galley = canvas.painter.layout_no_wrap(HEADLINE.to_owned(), font, ink);
    let corner = rect.min + if rect.width() < 500.0 { vec2(10.0, 7.0) } else { vec2(theme::PADDING, 14.0) };
    let area = Rect::from_min_size(corner, galley.size()).expand(3.0);
    if rect.contains_rect(area) {
        canvas.labels.paint_backing(&canvas.painter, area, canvas.palette);
        canvas.labels.avoid(area);
        canvas.painter.galley(corner, galley, ink);
    }
}

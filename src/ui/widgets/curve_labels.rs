//! Names written beside falling curves, clear of each other and, where there is room, of the curves.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::chart::Chart;
use crate::ui::fonts;
use crate::ui::theme::Palette;

/// The heights at which a label is tried, as shares of the chart from its top, best first.
const LEVELS: [f32; 8] = [0.45, 0.62, 0.28, 0.79, 0.54, 0.7, 0.88, 0.96];
/// A label with no room beside its curve moves right by this much at a time, and gets a line to it.
const SHIFT: f32 = 24.0;
const GAP: f32 = 7.0;

pub struct Curve {
    /// From left to right.
    pub points: Vec<Pos2>,
    pub label: String,
    pub colour: Color32,
}

impl Curve {
    /// Where it first falls to `y`, or its start if it never does.
    fn falls_to(&self, y: f32) -> Option<Pos2> {
        let crossing = self.points.array_windows().find(|[from, to]| from.y < y && y <= to.y);
        let crossing = crossing.map(|[from, to]| from.lerp(*to, (y - from.y) / (to.y - from.y)));
        crossing.or_else(|| Some(pos2(self.points.first()?.x, y)))
    }

    fn touches(&self, rect: Rect) -> bool {
        let first = self.points.partition_point(|point| point.x < rect.left()).saturating_sub(1);
        let mut pieces = self.points[first..].array_windows().take_while(|[from, _]| from.x <= rect.right());
        pieces.any(|[from, to]| Rect::from_two_pos(*from, *to).intersects(rect))
    }
}

pub fn paint(chart: &Chart, curves: &[Curve], palette: &Palette) {
    let (painter, mut taken) = (&chart.painter, Vec::new());
    for curve in curves {
        let galley = painter.layout_no_wrap(curve.label.clone(), fonts::bold(fonts::SMALL), curve.colour);
        let Some((anchor, rect)) = place(curve, galley.size(), chart.area, curves, &taken) else { continue };
        if rect.left() - anchor.x > SHIFT {
            painter.line_segment(
                [anchor, rect.left_center() - vec2(3.0, 0.0)],
                (1.0, curve.colour.gamma_multiply(0.5)),
            );
        }
        taken.push(rect);
        painter.rect_filled(rect, 2, palette.panel.gamma_multiply(0.85));
        painter.galley(rect.min, galley, curve.colour);
    }
}

/// A point on the curve, and the place for its label.
fn place(curve: &Curve, size: Vec2, area: Rect, curves: &[Curve], taken: &[Rect]) -> Option<(Pos2, Rect)> {
    let anchors = LEVELS.map(|level| curve.falls_to(area.top() + level * area.height()));
    let shifts = (0..(area.width() / SHIFT) as u16).map(|count| GAP + SHIFT * f32::from(count));
    let mut free = shifts
        .flat_map(|shift| anchors.into_iter().flatten().map(move |anchor| (anchor, shift)))
        .map(|(anchor, shift)| {
            let top = (anchor.y - size.y).max(area.top() - size.y / 2.0);
            (anchor, Rect::from_min_size(pos2(anchor.x + shift, top), size))
        })
        .filter(|(_, rect)| {
            rect.right() <= area.right() && !taken.iter().any(|other| other.intersects(*rect))
        });
    let clear = free.clone().find(|(_, rect)| !curves.iter().any(|curve| curve.touches(*rect)));
    clear.or_else(|| free.next())
}

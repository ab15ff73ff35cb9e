//! The walker in a titled card, where it can be turned.

use egui::{Align2, Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::picture::paint;
use crate::sim::animator::Animator;
use crate::sim::character::Character;
use crate::ui::fonts;
use crate::ui::theme::{Palette, RADIUS};

pub struct Card<'a> {
    pub character: &'a Character,
    pub animator: &'a Animator,
    pub title: &'a str,
    pub detail: &'a str,
    /// The colour of the title and the border.
    pub accent: Option<Color32>,
}

/// Fills `rect`, and takes no space in `ui`.
pub fn card(ui: &mut Ui, rect: Rect, card: &Card<'_>) -> Response {
    let (palette, painter) = (Palette::of(ui), ui.painter_at(rect));
    let response = ui.interact(rect, ui.scope_id().with(card.title), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("Walker: {}", card.title)));
    let border = Stroke::new(1.0, card.accent.unwrap_or(palette.line));
    painter.rect(rect, RADIUS, palette.panel, border, StrokeKind::Inside);
    paint(&painter, rect, card.character, card.animator, palette);
    let (text, font) = (rect.shrink2(vec2(11.0, 8.0)), fonts::regular(fonts::SMALL));
    painter.text(
        text.left_top(),
        Align2::LEFT_TOP,
        card.title,
        font.clone(),
        card.accent.unwrap_or(palette.muted),
    );
    painter.text(text.right_top(), Align2::RIGHT_TOP, card.detail, font, palette.ink);
    response
}

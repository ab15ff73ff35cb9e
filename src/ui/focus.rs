//! Keyboard focus: always visible, always in view, and able to leave the canvas.

use egui::{
    FocusDirection, Id, Key, LayerId, Order, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
};

use super::theme::{self, Palette};

pub fn paint_ring(ui: &Ui) {
    let Some(widget) = ui.memory(egui::Memory::focused).and_then(|id| ui.read_response(id)) else { return };
    let ring = widget.interact_rect.expand(2.0).intersect(ui.max_rect().shrink(2.0));
    if widget.interact_rect.is_positive() {
        let painter = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("focus ring")));
        painter.rect_stroke(
            ring,
            theme::RADIUS + 2,
            Stroke::new(2.0, Palette::of(ui).left),
            StrokeKind::Middle,
        );
    }
}

/// Call inside a scroll area, after its contents.
pub fn scroll_to_new(ui: &Ui) {
    let Some(widget) = ui.memory(egui::Memory::focused).and_then(|id| ui.read_response(id)) else { return };
    // A phone's keyboard comes up after the focus, and takes some of the room.
    let (slot, situation) = (ui.scope_id(), (widget.id, ui.clip_rect().height().round() as i32));
    if ui.data(|data| data.get_temp(slot)) != Some(situation)
        && widget.layer_id == ui.layer_id()
        && ui.min_rect().contains(widget.rect.center())
    {
        ui.data_mut(|data| data.insert_temp(slot, situation));
        ui.scroll_to_rect(widget.rect.expand(12.0), None);
    }
}

/// egui's Tab order is a loop. An unseen last stop turns its joint into an exit, in both directions.
/// Returns whether to leave backward, if it is time to leave.
pub fn way_out(ui: &Ui, escape_is_free: bool) -> Option<bool> {
    let exit = ui.interact(
        Rect::from_min_size(ui.max_rect().max, Vec2::ZERO),
        Id::unique("exit"),
        Sense::focusable_noninteractive(),
    );
    exit.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Leave the playground"));
    if exit.has_focus() {
        let direction = exit.focused_via();
        exit.surrender_focus();
        return matches!(direction, Some(FocusDirection::Next | FocusDirection::Previous))
            .then_some(direction == Some(FocusDirection::Previous));
    }
    (escape_is_free && ui.input(|input| input.key_pressed(Key::Escape))).then_some(false)
}

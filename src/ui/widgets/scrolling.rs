//! Scroll areas: how tall they may be, and how fingers and the wheel reach them.

use egui::scroll_area::{DragScroll, ScrollSource};
use egui::style::ScrollAnimation;
use egui::{Response, ScrollArea, Ui, vec2};

use crate::ui::theme;

/// egui waits to see a touch before it scrolls by dragging, and so would lose the first swipe.
pub fn scroll_area(ui: &Ui) -> ScrollArea {
    let drag = if theme::is_touch(ui) { DragScroll::Always } else { DragScroll::OnTouch };
    ScrollArea::vertical().scroll_source(ScrollSource { drag, ..ScrollSource::default() })
}

/// How tall a list may be, so that it fits above or below its button, which is at height `y`.
pub fn room_for_list(ui: &Ui, y: f32) -> f32 {
    let (window, button) = (ui.content_rect(), ui.spacing().interact_size.y);
    let frame = ui.spacing().menu_margin.sum().y + 4.0;
    ((y - window.top()).max(window.bottom() - y) - button - frame).max(button)
}

pub fn scroll_with_drag(ui: &Ui, control: &Response) {
    ui.scroll_with_delta_animation(vec2(0.0, control.drag_delta().y), ScrollAnimation::none());
}

/// A finger that goes up or down from a slider or a number means to scroll. If so this scrolls, and
/// returns true: the control's change is then to be dropped.
pub fn swipe_scrolls(ui: &Ui, control: &Response) -> bool {
    let is_swiping = control.is_pointer_button_down_on() || control.drag_stopped();
    let travel = ui.input(|input| input.pointer.total_drag_delta()).unwrap_or_default().abs();
    let scrolls = theme::is_touch(ui) && is_swiping && !control.clicked() && travel.x <= travel.y.max(8.0);
    if scrolls {
        scroll_with_drag(ui, control);
    }
    scrolls
}

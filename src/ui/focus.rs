//! Keyboard focus: always visible, always in view, never lost, and able to leave the canvas.

use egui::{
    FocusDirection, Id, Key, LayerId, Order, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetRect,
};

use super::theme::{self, Palette};

/// A press shows its effect in the next frame, and a dialog blocks the controls for one frame after it closes.
const FRAMES_TO_WATCH: u8 = 3;

/// Gives the focus back when a list or a dialog closes, or when Enter removes the control that had it.
#[derive(Default)]
pub struct Keeper {
    /// The last control outside any list or dialog to have the focus, and where it was.
    place: Option<(Id, Pos2)>,
    was_covered: bool,
    frames_left: u8,
}

impl Keeper {
    /// Call after every control is laid out. `covered` is whether a list or a dialog is open.
    pub fn keep(&mut self, ui: &Ui, covered: bool) {
        let covered = covered || ui.memory(|memory| memory.top_modal_layer().is_some());
        let was_covered = std::mem::replace(&mut self.was_covered, covered);
        let focused = ui.memory(egui::Memory::focused);
        let holder = ui.viewport(|viewport| viewport.this_pass.widgets.get(focused?).copied());
        if let Some(holder) = holder.filter(|holder| holder.layer_id == ui.layer_id()) {
            // A field gives the focus up on purpose, to put a phone's keyboard away.
            self.place = (!ui.text_edit_focused()).then_some((holder.id, holder.rect.center()));
        }
        let pressed = |keys: [Key; 2]| ui.input(|input| keys.into_iter().any(|key| input.key_pressed(key)));
        let pointed = ui.input(|input| input.pointer.any_pressed() || input.pointer.any_click());
        if !was_covered && (pointed || (holder.is_none() && pressed([Key::Escape, Key::Tab]))) {
            self.place = None;
        }
        let Some(place) = self.place else { return };
        if covered || was_covered || pressed([Key::Enter, Key::Space]) {
            self.frames_left = FRAMES_TO_WATCH;
        }
        if covered || self.frames_left == 0 {
            return;
        }
        self.frames_left -= 1;
        ui.request_repaint();
        if holder.is_none_or(|holder| !holder.enabled)
            && let Some(heir) = same_or_nearest(ui, place)
        {
            ui.memory_mut(|memory| memory.request_focus(heir));
        }
    }
}

fn same_or_nearest(ui: &Ui, (id, at): (Id, Pos2)) -> Option<Id> {
    let distance =
        |widget: &WidgetRect| if widget.id == id { -1.0 } else { widget.rect.center().distance(at) };
    let layer = ui.layer_id();
    ui.viewport(|viewport| {
        let widgets = viewport.this_pass.widgets.get_layer(layer);
        let controls = widgets.filter(|widget| widget.enabled && widget.sense.is_focusable());
        controls.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|widget| widget.id)
    })
}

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
    // Scrolled contents reach under other regions, whose controls are not theirs to scroll to.
    let shows_elsewhere =
        widget.interact_rect.is_positive() && !ui.clip_rect().intersects(widget.interact_rect);
    if ui.data(|data| data.get_temp(slot)) != Some(situation)
        && !shows_elsewhere
        && widget.layer_id == ui.layer_id()
        && ui.min_rect().contains(widget.rect.center())
    {
        ui.data_mut(|data| data.insert_temp(slot, situation));
        ui.scroll_to_rect(widget.rect.expand(12.0), None);
    }
}

fn exit_id() -> Id {
    Id::unique("exit")
}

/// Focuses the last control, as Shift+Tab from the exit would. Call just before [`way_out`].
pub fn enter_from_end(ui: &Ui) {
    ui.memory_mut(|memory| {
        memory.request_focus(exit_id());
        memory.move_focus(FocusDirection::Previous);
    });
    ui.request_repaint();
}

/// egui's Tab order is a loop. An unseen last stop turns its joint into an exit, in both directions.
/// Returns whether to leave backward, if it is time to leave.
pub fn way_out(ui: &Ui, escape_is_free: bool) -> Option<bool> {
    let exit = ui.interact(
        Rect::from_min_size(ui.max_rect().max, Vec2::ZERO),
        exit_id(),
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

//! In a window too low for both, the stage and the panel take turns, with a button to change over.

use egui::{Button, Context, Id, Rect, Ui};

use super::widgets::region;

pub const BUTTON_HEIGHT: f32 = 24.0;

fn slot() -> Id {
    Id::unique("low window shows panel")
}

pub fn shows_panel(ctx: &Context) -> bool {
    // A phone's keyboard can be what made the window so low, and the field must stay.
    ctx.text_edit_focused() || ctx.data(|data| data.get_temp(slot())).unwrap_or(false)
}

pub fn button(ui: &mut Ui, rect: Rect) {
    let (shows_panel, mut ui) = (shows_panel(ui), region(ui, "changeover", rect));
    ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
    let words = if shows_panel { "Show the picture" } else { "Show the controls" };
    if ui.place(rect, Button::new(words).corner_radius(0)).clicked() {
        ui.data_mut(|data| data.insert_temp(slot(), !shows_panel));
        ui.request_repaint();
    }
}

//! The walker, or a wrong one beside a correct one.

use egui::{Rect, Ui, vec2};

use crate::playground::Playground;
use crate::ui::widgets::block;

const HEIGHT_IN_PANEL: f32 = 200.0;

pub fn show(ui: &mut Ui, rect: Rect, playground: &Playground) {
    let _ = (ui, rect, playground);
}

/// For screens too small to have them over the arena.
pub fn in_panel(ui: &mut Ui, playground: &Playground) {
    if playground.walker_count() > 0 {
        block(ui, "walkers", |ui| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT_IN_PANEL));
            show(ui, rect, playground);
            ui.add_space(2.0);
        });
    }
}

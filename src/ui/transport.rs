//! The bar under the arena: time, and a hint.

use egui::{Align, Button, Label, Layout, OpenUrl, RichText, Ui, UiBuilder, vec2};

use super::theme::{self, Palette};
use super::widgets::pick;
use crate::playground::{Activity, Playground};
use crate::text::trimmed;

const TIME_SCALES: [f64; 4] = [1.0, 0.5, 0.25, 0.1];

pub fn show(ui: &mut Ui, playground: &mut Playground, page: Option<&str>) {
    let roomy = ui.available_width() > 460.0;
    let inside = ui.max_rect().shrink2(vec2(if roomy { theme::PADDING } else { 10.0 }, 0.0));
    let ui =
        &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(Layout::left_to_right(Align::Center)));
    let view = &mut playground.scene.view;
    let paused = view.paused;
    let pause = Button::new(if paused { "Resume" } else { "Pause" }).selected(paused);
    view.paused ^= ui.add_sized([76.0, ui.spacing().interact_size.y], pause).clicked();
    if !view.embed {
        if ui.button("Step").on_hover_text("Run one frame").clicked() {
            playground.step_once();
        }
        let scale = &mut playground.scene.view.time_scale;
        pick(ui, "Slow motion", scale, TIME_SCALES, |scale| format!("{}×", trimmed(scale, 2)));
    }
    if playground.scene.setup.character.driven && !playground.scene.view.embed {
        playground.scene.setup.character.driven = !ui.button("Stop driving").clicked();
    } else if ui.button("Restart").on_hover_text("Put everything back at its starting place").clicked() {
        playground.restart();
    }
    if let Some(page) = page.filter(|_| playground.scene.view.embed) {
        if ui.button("Open in full").clicked() {
            ui.open_url(OpenUrl::new_tab(playground.link(page, false)));
        }
        return;
    }
    if !matches!(playground.activity, Activity::Play | Activity::LessonList) {
        return;
    }
    let hint = match (playground.scene.setup.character.driven, theme::is_touch(ui)) {
        (true, false) => "WASD or the arrows move, the pointer aims, Space jumps.",
        (true, true) => "Touch the floor to aim.",
        (false, false) => "Drag an arrow or the target. Double-click the floor to spawn an enemy.",
        (false, true) => "Drag an arrow or the target.",
    };
    // Half a hint is worse than none.
    let fits = |text: &&str| 6.6 * text.len() as f32 + 12.0 <= ui.available_width();
    if let Some(hint) = [hint, hint.split_inclusive('.').next().unwrap_or(hint)].into_iter().find(fits) {
        ui.add_space(10.0);
        ui.add(Label::new(RichText::new(hint).color(Palette::of(ui).muted)).truncate());
    }
}

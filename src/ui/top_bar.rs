//! The name, the three activities, and what applies to the whole scene.

use egui::{Align, Layout, Popup, RichText, Ui, UiBuilder, vec2};

use super::dialogs::{Dialog, Dialogs};
use super::widgets::icons::{self, Icon};
use super::widgets::{self, checkbox, tab};
use super::{fonts, theme};
use crate::math::Engine;
use crate::named::Named as _;
use crate::playground::{Playground, Tab};

/// Narrower than this, the controls on the right fold into the menu.
const ROOMY: f32 = 780.0;

pub fn show(ui: &mut Ui, playground: &mut Playground, dialogs: &mut Dialogs) {
    let roomy = ui.available_width() >= ROOMY;
    let inside = ui.max_rect().shrink2(vec2(if roomy { theme::PADDING } else { 10.0 }, 0.0));
    let ui =
        &mut ui.new_child(UiBuilder::new().max_rect(inside).layout(Layout::left_to_right(Align::Center)));
    if inside.width() >= 330.0 {
        ui.label(RichText::new("Yaw Lab").font(fonts::bold(fonts::LARGE + if roomy { 1.0 } else { -1.0 })));
        ui.add_space(if roomy { 24.0 } else { 2.0 });
    }
    for &choice in Tab::ALL {
        if tab(ui, choice.label(), playground.activity.tab() == choice).clicked() {
            playground.open_tab(choice);
        }
    }
    widgets::at_right(ui, |ui| {
        if roomy {
            undo_and_redo(ui, playground);
            engine(ui, playground, dialogs);
            reset_and_share(ui, playground, dialogs);
            if icons::button(ui, Icon::Theme, "Switch theme", true).clicked() {
                playground.saved.dark = Some(!ui.visuals().dark_mode);
            }
        }
        let more = icons::button(ui, Icon::More, "More", true);
        Popup::menu(&more).show(|ui| menu(ui, playground, dialogs, roomy));
    });
}

fn undo_and_redo(ui: &mut Ui, playground: &mut Playground) {
    if playground.can_undo() || playground.can_redo() {
        if icons::button(ui, Icon::Undo, "Undo", playground.can_undo()).clicked() {
            playground.undo();
        }
        if icons::button(ui, Icon::Redo, "Redo", playground.can_redo()).clicked() {
            playground.redo();
        }
    }
}

fn engine(ui: &mut Ui, playground: &mut Playground, dialogs: &mut Dialogs) {
    let picker = ui.add_enabled_ui(playground.activity.follows_engine(), |ui| {
        let picked = &mut playground.scene.view.engine;
        widgets::menu(ui, "Engine", picked.label(), |ui| {
            for &engine in Engine::ALL {
                if ui.selectable_value(picked, engine, engine.label()).clicked() {
                    ui.close();
                }
            }
            ui.separator();
            if ui.selectable_label(false, "Compare, or copy as code").clicked() {
                dialogs.open = Some(Dialog::Engines);
                ui.close();
            }
        });
    });
    picker.response.on_disabled_hover_text("Lessons use Unreal's convention");
}

fn reset_and_share(ui: &mut Ui, playground: &mut Playground, dialogs: &mut Dialogs) {
    if ui.button("Reset").on_hover_text("Start afresh. Undo brings your scene back.").clicked() {
        playground.reset();
    }
    if ui.button("Share").clicked() {
        dialogs.open = Some(Dialog::Share);
    }
}

fn menu(ui: &mut Ui, playground: &mut Playground, dialogs: &mut Dialogs, roomy: bool) {
    ui.spacing_mut().button_padding.x = 10.0;
    if !roomy {
        reset_and_share(ui, playground, dialogs);
        if ui.add_enabled(playground.can_undo(), egui::Button::new("Undo")).clicked() {
            playground.undo();
        }
        if ui.add_enabled(playground.can_redo(), egui::Button::new("Redo")).clicked() {
            playground.redo();
        }
        if ui.button("Switch theme").clicked() {
            playground.saved.dark = Some(!ui.visuals().dark_mode);
        }
    }
    for (name, dialog) in [("Engines and code", Dialog::Engines), ("Keys", Dialog::Keys)] {
        if ui.button(name).clicked() {
            dialogs.open = Some(dialog);
            ui.close();
        }
    }
    ui.separator();
    // A menu's style has no outlines, which leaves an empty box all but invisible.
    ui.visuals_mut().widgets.inactive.bg_stroke = egui::Stroke::new(1.0, theme::Palette::of(ui).border);
    checkbox(ui, &mut playground.scene.view.presenter, "Presenter mode");
    checkbox(ui, &mut playground.scene.view.readout_hidden, "Hide the readout");
}

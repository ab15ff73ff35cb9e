//! Turn: a list of the enemies, their settings on four tabs, and their curves side by side.

mod compare;
mod crowd;
mod gun;
mod list;
mod movement;
mod selected;
mod sight;
mod tuning;

use egui::Ui;

use crate::math::Engine;
use crate::named::{Named as _, named};
use crate::playground::{Playground, Selection};
use crate::ui::actions::{Actions, Dialog};
use crate::ui::widgets::{block, link, named_scope, tab};

named! {
    pub enum Tab {
        Turning = "turning", "Turning";
        Sight = "sight", "Sight";
        Movement = "movement", "Movement";
        Crowd = "crowd", "Crowd";
    }
}

#[derive(Default)]
pub struct State {
    tab: Tab,
    /// What was selected in the last frame, so that a new selection is brought into view once.
    selection: Option<Selection>,
    compare: compare::State,
}

pub fn panel(ui: &mut Ui, playground: &Playground, actions: &mut Actions, state: &mut State) {
    let selection = playground.selection();
    let is_new = std::mem::replace(&mut state.selection, selection) != selection;
    if is_new && matches!(selection, Some(Selection::Wall(_))) {
        state.tab = Tab::Sight;
    }
    block(ui, "enemies", |ui| list::show(ui, playground, actions, is_new));
    block(ui, "tabs", |ui| {
        tabs(ui, &mut state.tab);
        ui.add_space(4.0);
        named_scope(ui, state.tab.key(), |ui| match state.tab {
            Tab::Turning => tuning::settings(ui, playground, actions),
            Tab::Sight => sight::senses(ui, playground, actions),
            Tab::Movement => movement::enemies(ui, playground, actions),
            Tab::Crowd => crowd::show(ui, playground, actions),
        });
    });
    match state.tab {
        Tab::Turning => {
            block(ui, "code", |ui| {
                tuning::code(ui, playground, actions);
                if playground.scene().view.engine == Engine::Unreal
                    && link(ui, "As Blueprint nodes").clicked()
                {
                    actions.dialog = Some(Dialog::Blueprint);
                }
            });
            selected::show(ui, playground, actions);
            block(ui, "feel", |ui| tuning::feel(ui, playground));
        }
        Tab::Sight => block(ui, "walls", |ui| sight::walls(ui, playground, actions)),
        Tab::Movement => block(ui, "target", |ui| movement::target(ui, playground, actions)),
        Tab::Crowd => {}
    }
}

pub fn lower(ui: &mut Ui, playground: &Playground, actions: &mut Actions, state: &mut State) {
    compare::show(ui, playground, actions, &mut state.compare);
}

fn tabs(ui: &mut Ui, open: &mut Tab) {
    ui.horizontal_wrapped(|ui| {
        if ui.available_width() < 320.0 {
            (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (6.0, 3.0);
        }
        for &choice in Tab::ALL {
            if tab(ui, choice.label(), choice == *open).clicked() {
                *open = choice;
            }
        }
    });
}

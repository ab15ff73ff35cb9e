//! The scene's direction and turning as Blueprint nodes.

use egui::Ui;

use crate::playground::Playground;
use crate::snippets::blueprint;
use crate::ui::controls::blueprint::show as graph;
use crate::ui::widgets::{heading, note};

pub fn show(ui: &mut Ui, playground: &Playground) {
    let setup = playground.own_scene().setup;
    let enemy = playground.own_selected_enemy();
    let title = enemy.map_or_else(
        || "Turning".to_owned(),
        |index| format!("Turning, for {}", setup.enemies.name_of(index)),
    );
    note(
        ui,
        "These have your scene's settings. They follow Unreal's documentation, and were not built in it.",
    );
    match blueprint::turning(&setup, enemy) {
        Ok(turning) => graph(ui, &title, &turning),
        Err(why) => {
            heading(ui, &title);
            note(ui, why);
        }
    }
    ui.add_space(8.0);
    graph(ui, "Direction", &blueprint::direction(&setup));
}

//! The walker that the game's value gives, beside the correct one.

use egui::{Rect, Ui, vec2};

use crate::playground::Playground;
use crate::sim::World;
use crate::ui::controls::walkers::{HEIGHT_IN_PANEL, pair};
use crate::ui::walker::{self, Card, Viewpoint};
use crate::ui::widgets::block;

pub fn show(ui: &mut Ui, rect: Rect, playground: &Playground) {
    let (Some(diagnosis), world) = (playground.diagnosis(), playground.world()) else { return };
    // With no result of theirs, a second walker would only copy the correct one.
    if diagnosis.shown.is_none() {
        let World { character, animator, .. } = world;
        walker::card(
            ui,
            rect,
            &Card {
                character,
                animator,
                title: "Correct",
                detail: "",
                accent: None,
                viewpoint: Viewpoint::Behind,
            },
        );
        return;
    }
    let theirs = match diagnosis.code() {
        Some(_) => "Your code",
        None if playground.diagnose_input().is_blank() => "The example",
        None => "Your game",
    };
    let walkers =
        [(theirs, &world.character, &diagnosis.animator), ("Correct", &world.character, &world.animator)];
    pair(ui, rect, playground.units(), Viewpoint::Behind, walkers);
}

pub fn in_panel(ui: &mut Ui, playground: &Playground) {
    block(ui, "walkers", |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT_IN_PANEL));
        show(ui, rect, playground);
    });
}

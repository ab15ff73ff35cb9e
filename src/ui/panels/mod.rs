//! The side panel. The first screen is three short blocks; all depth is in collapsed sections.

mod blend;
mod diagnose;
mod direction;
mod enemies;
mod learn;

use egui::Ui;

use super::actions::Actions;
use super::focus;
use super::widgets::{block, scroll_area};
use crate::playground::{Page, Playground};
use crate::scene::Screen;

/// What the panels remember that is not part of the scene.
#[derive(Default)]
pub struct Panels {
    blend: blend::State,
    enemies: enemies::State,
}

impl Panels {
    pub fn show(&mut self, ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
        // Each page has its own scroll position.
        scroll_area(ui).id_salt(playground.page().name()).auto_shrink(false).show(ui, |ui| {
            match playground.page() {
                Page::Screen(Screen::Play) if playground.scene().view.embed => {
                    compact(ui, playground, actions);
                }
                Page::Screen(Screen::Play) => self.play(ui, playground, actions),
                Page::Screen(Screen::Learn) => learn::list::show(ui, playground, actions),
                Page::Screen(Screen::Diagnose) => diagnose::show(ui, playground, actions),
                Page::Lesson(_) => learn::lesson::show(ui, playground, actions, &mut self.blend.heat),
                Page::Quiz { .. } => learn::quiz::show(ui, playground, actions),
            }
            focus::scroll_to_new(ui);
            ui.add_space(8.0);
        });
    }

    fn play(&mut self, ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
        block(ui, "direction", |ui| direction::show(ui, playground, actions));
        block(ui, "blend", |ui| blend::show(ui, playground, actions, &mut self.blend));
        block(ui, "enemies", |ui| enemies::show(ui, playground, actions, &mut self.enemies));
    }
}

fn compact(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    block(ui, "direction", |ui| {
        direction::readout::show(ui, playground, actions);
        blend::weights::show(ui, playground);
    });
    if playground.world().enemy_count() > 0 {
        block(ui, "enemies", |ui| {
            enemies::turning::speed(ui, playground, actions);
            enemies::curves::half_turn(ui, playground);
        });
    }
}

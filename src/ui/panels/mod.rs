//! The side panel. The first screen is three short blocks; all depth is in collapsed sections.

pub mod blend;
mod diagnose;
pub mod direction;
pub mod enemies;
mod learn;

use egui::{Frame, Margin, Stroke, Ui};

use super::theme::{self, Palette};
use crate::playground::{Activity, Playground};

/// What the panels remember that is not part of the scene.
#[derive(Default)]
pub struct Panels {
    pub blend: blend::State,
    pub enemies: enemies::State,
}

impl Panels {
    pub fn show(&mut self, ui: &mut Ui, playground: &mut Playground) {
        self.blend.begin_frame();
        match playground.activity {
            Activity::Play if playground.scene.view.embed => Self::compact(ui, playground),
            Activity::Play => self.play(ui, playground),
            Activity::LessonList => learn::list(ui, playground),
            Activity::Lesson { .. } => learn::lesson::show(ui, playground, &mut self.blend),
            Activity::Quiz { .. } => learn::quiz::show(ui, playground),
            Activity::Diagnose => diagnose::show(ui, playground),
        }
    }

    fn compact(ui: &mut Ui, playground: &mut Playground) {
        block(ui, |ui| {
            direction::readout(ui, playground);
            blend::weights(ui, playground);
        });
        if playground.world.enemy_count() > 0 {
            block(ui, |ui| {
                enemies::speed(ui, playground);
                enemies::curves::half_turn(ui, playground);
            });
        }
    }

    fn play(&mut self, ui: &mut Ui, playground: &mut Playground) {
        block(ui, |ui| direction::show(ui, playground));
        block(ui, |ui| blend::show(ui, playground, &mut self.blend));
        block(ui, |ui| enemies::show(ui, playground, &mut self.enemies));
    }
}

/// One topic, with a rule above it.
pub fn block(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.painter().hline(
        ui.max_rect().x_range(),
        ui.cursor().top() - 1.0,
        Stroke::new(1.0, Palette::of(ui).line),
    );
    let padding = theme::PADDING as i8;
    Frame::new().inner_margin(Margin { left: padding, right: padding, top: 12, bottom: 5 }).show(ui, |ui| {
        ui.take_available_width();
        contents(ui);
    });
}

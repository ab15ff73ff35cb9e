//! The scene in every engine's terms.

use egui::{Grid, RichText, Ui};
use glam::DVec3;

use crate::math::Engine;
use crate::named::Named as _;
use crate::playground::{Playground, ViewEdit};
use crate::text::{Quantity, Units};
use crate::ui::actions::Actions;
use crate::ui::fonts;
use crate::ui::theme::Palette;
use crate::ui::widgets::{heading, note, segmented};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    segmented(ui, actions, playground.scene().view.engine, ViewEdit::Engine);
    ui.add_space(4.0);
    if playground.scene().view.readout_hidden {
        note(ui, "The numbers are hidden until the readout is revealed.");
    } else {
        table(ui, playground);
    }
}

fn table(ui: &mut Ui, playground: &Playground) {
    let (palette, sample) = (Palette::of(ui), &playground.world().direction);
    let columns = if ui.available_width() < 640.0 { 3 } else { 6 };
    Grid::new("engines").spacing([18.0, 4.0]).min_row_height(0.0).show(ui, |ui| {
        for title in ["Engine", "Direction", "Base yaw", "Velocity", "Up the screen", "Right is"]
            .into_iter()
            .take(columns)
        {
            heading(ui, title);
        }
        ui.end_row();
        for &engine in Engine::ALL {
            let units = Units(engine);
            let font = if engine == playground.scene().view.engine { fonts::bold } else { fonts::regular }(
                fonts::BODY,
            );
            let (direction, colour) = match sample.call {
                None => ("idle".to_owned(), palette.ink),
                Some(_) => (units.turn(sample.degrees), palette.turn(sample.degrees)),
            };
            for (text, colour) in [
                (engine.label().to_owned(), palette.ink),
                (direction, colour),
                (units.text(Quantity::Yaw, sample.base.yaw.degrees(), 1), palette.base),
                (units.vector(sample.velocity.round()) + units.suffix(Quantity::Speed), palette.velocity),
                (units.axis_name(DVec3::X), palette.ink),
                (units.sign_word(90.0).to_owned(), palette.ink),
            ]
            .into_iter()
            .take(columns)
            {
                ui.label(RichText::new(text).font(font.clone()).color(colour));
            }
            ui.end_row();
        }
    });
}

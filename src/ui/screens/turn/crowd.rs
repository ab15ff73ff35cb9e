//! The crowd's size.

use egui::Ui;

use crate::playground::{CharacterEdit, EnemyEdit, Playground};
use crate::scene::limits::MAX_CROWD;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Field, log_slider, note, seed_field};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let setup = &playground.scene().setup;
    let (size, sizes) = (setup.enemies.crowd as f64, 0.0..=MAX_CROWD as f64);
    let resize = |size: f64| EnemyEdit::CrowdSize(size.round() as usize);
    let field = Field::new("Crowd size", Quantity::Plain, playground.units()).within(sizes.clone());
    field.step(10.0).row(ui, actions, size, resize);
    if let Some(size) = log_slider(ui, "Crowd size slider", size, sizes, Palette::of(ui).enemy) {
        actions.edit(resize(size));
    }
    note(
        ui,
        "Up to 100,000 more enemies under the same rules, orange while they have a right turn to make and blue for a left.",
    );
    if size > 0.0 {
        seed_field(ui, actions, setup.seed, CharacterEdit::Seed);
    }
}

//! The enemies: spawning them, and how they turn.

pub mod selected;
mod senses;
mod tuning;

use egui::Ui;

use crate::playground::{CharacterEdit, EnemyEdit, Playground};
use crate::scene::limits::MAX_CROWD;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::controls::{curves, turning};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Field, at_right, heading, log_slider, note, section, seed_field};

#[derive(Default)]
pub struct State {
    /// The enemy whose card was last scrolled into view.
    revealed: Option<usize>,
}

pub fn lower(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    tuning::laws(ui, playground, actions);
}

pub fn panel(ui: &mut Ui, playground: &Playground, actions: &mut Actions, state: &mut State) {
    ui.horizontal(|ui| {
        heading(ui, "Enemies");
        at_right(ui, |ui| turning::spawn_and_clear(ui, playground, actions));
    });
    turning::speed(ui, playground, actions);
    ui.horizontal_wrapped(|ui| {
        turning::law(ui, playground, actions);
        turning::target_motion(ui, playground, actions);
    });
    curves::half_turn(ui, playground);
    selected::card(ui, playground, actions, &mut state.revealed);
    section(ui, "Sight and movement", |ui| senses::show(ui, playground, actions));
    section(ui, "Laws, frame rates and the crowd", |ui| {
        section(ui, "Tune by feel", |ui| tuning::by_feel(ui, playground, actions));
        section(ui, "Compare frame rates", |ui| tuning::frame_rates(ui, playground, actions));
        section(ui, "One enemy", |ui| selected::picker(ui, playground, actions));
        section(ui, "Crowd", |ui| crowd(ui, playground, actions));
    });
}

fn crowd(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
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

//! The enemies: spawning them, and how they turn.

pub mod curves;
pub mod selected;
pub mod senses;
pub mod tuning;

use egui::{RichText, Ui};

use crate::named::Named as _;
use crate::playground::Playground;
use crate::scene::limits::MAX_CROWD;
use crate::sim::rotation::{PRESETS, SPEEDS};
use crate::sim::target::Motion;
use crate::sim::tuning::TurnResponse;
use crate::text::{Quantity, laws};
use crate::ui::theme::Palette;
use crate::ui::widgets::{
    Field, at_right, checkbox, dropdown, heading, log_slider, note, pick, section, seed_field, tab, warning,
};

/// The slider covers the speeds that can be told apart. Higher ones can be typed.
const SLIDER_SPEEDS: std::ops::RangeInclusive<f64> = 0.1..=60.0;

#[derive(Default)]
pub struct State {
    wish: tuning::Wish,
    /// The enemy whose card was last scrolled into view.
    revealed: Option<usize>,
}

pub fn show(ui: &mut Ui, playground: &mut Playground, state: &mut State) {
    ui.horizontal(|ui| {
        heading(ui, "Enemies");
        at_right(ui, |ui| spawn_and_clear(ui, playground));
    });
    speed(ui, playground);
    ui.horizontal_wrapped(|ui| {
        law(ui, playground);
        target(ui, playground);
    });
    curves::half_turn(ui, playground);
    selected::card(ui, playground, &mut state.revealed);
    section(ui, "Sight and movement", |ui| senses::show(ui, playground));
    section(ui, "Laws, frame rates and the crowd", |ui| {
        section(ui, "The five laws", |ui| tuning::laws(ui, playground));
        section(ui, "Tune by feel", |ui| tuning::by_feel(ui, playground, &mut state.wish));
        section(ui, "Compare frame rates", |ui| tuning::frame_rates(ui, playground));
        section(ui, "One enemy", |ui| selected::picker(ui, playground));
        section(ui, "Crowd", |ui| crowd(ui, playground));
    });
}

fn spawn_and_clear(ui: &mut Ui, playground: &mut Playground) {
    if ui.button("+ Spawn").clicked() {
        playground.spawn(None);
    }
    if ui.add_enabled(playground.world.enemy_count() > 0, egui::Button::new("Clear")).clicked() {
        playground.clear_enemies();
    }
}

pub fn speed(ui: &mut Ui, playground: &mut Playground) {
    let (units, palette) = (playground.units(), Palette::of(ui));
    let turning = &mut playground.scene.setup.enemies.turning;
    ui.add_enabled_ui(turning.smooth, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        Field::new("Rotation speed", Quantity::Plain, units)
            .within(SPEEDS)
            .step(0.1)
            .row(ui, &mut turning.speed);
        log_slider(ui, "Rotation speed slider", &mut turning.speed, SLIDER_SPEEDS, palette.enemy);
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        for (name, speed) in PRESETS {
            if tab(ui, RichText::new(format!("{name} {speed}")), turning.speed == speed).clicked() {
                turning.speed = speed;
            }
        }
        ui.add_space(4.0);
        checkbox(ui, &mut turning.smooth, "Smooth");
    });
}

pub fn law(ui: &mut Ui, playground: &mut Playground) {
    dropdown(ui, "Turn law", &mut playground.scene.setup.enemies.turning.law);
}

pub fn target(ui: &mut Ui, playground: &mut Playground) {
    let mut motion = playground.world.target_position().map(|_| playground.scene.setup.target.motion);
    let choices = Motion::ALL.iter().copied().map(Some).chain([None]);
    let label = |motion: Option<Motion>| format!("Target: {}", motion.map_or("none", Motion::label));
    if pick(ui, "Target motion", &mut motion, choices, label) {
        playground.set_target_motion(motion);
    }
}

pub fn saturation(ui: &mut Ui, response: TurnResponse) {
    if let Some(why) = laws::why_it_snaps(response) {
        warning(ui, why);
    }
}

fn crowd(ui: &mut Ui, playground: &mut Playground) {
    let mut size = playground.scene.setup.enemies.crowd as f64;
    let sizes = 0.0..=MAX_CROWD as f64;
    Field::new("Crowd size", Quantity::Plain, playground.units())
        .within(sizes.clone())
        .step(10.0)
        .row(ui, &mut size);
    log_slider(ui, "Crowd size slider", &mut size, sizes, Palette::of(ui).enemy);
    playground.scene.setup.enemies.crowd = size.round() as usize;
    note(
        ui,
        "Up to 100,000 more enemies under the same rules, orange while they have a right turn to make and blue for a left.",
    );
    if size > 0.0 {
        seed_field(ui, &mut playground.scene.setup.seed);
    }
}

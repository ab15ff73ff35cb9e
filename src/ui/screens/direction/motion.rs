//! Driving the character, and what can disturb its velocity.

use egui::Ui;

use crate::named::Named as _;
use crate::playground::{CharacterEdit, Playground, WallEdit};
use crate::scene::limits;
use crate::sim::character::Body;
use crate::sim::mistake::Mistake;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::widgets::{Field, button, checkbox, dropdown, labelled, note, pick, seed_field};

pub fn driving(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, settings) = (playground.units(), &playground.scene().setup.character);
    checkbox(ui, actions, "Drive the character", settings.driven, CharacterEdit::Driven);
    note(
        ui,
        "WASD or the arrow keys move, the pointer aims and Space jumps. On a touch screen a stick appears.",
    );
    body(ui, playground, actions);
    if settings.driven {
        let top_speed = Field::new("Top speed", Quantity::Speed, units).within(limits::SPEED);
        top_speed.row(ui, actions, settings.top_speed, CharacterEdit::TopSpeed);
        let rate = |name: &str| Field::new(name, Quantity::Acceleration, units).within(limits::ACCELERATION);
        rate("Acceleration").row(ui, actions, settings.acceleration, CharacterEdit::Acceleration);
        rate("Braking").row(ui, actions, settings.braking, CharacterEdit::Braking);
        button(ui, actions, "Add a wall to run into", WallEdit::Add);
    }
}

pub fn body(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let settings = &playground.scene().setup.character;
    labelled(ui, "Body", |ui| dropdown(ui, actions, "Body mode", settings.body, CharacterEdit::Body));
    if settings.body == Body::OrientToMovement {
        let rate =
            Field::new("Rotation rate", Quantity::ArcRate, playground.units()).within(limits::BODY_RATE);
        rate.row(ui, actions, settings.body_rate, CharacterEdit::BodyRate);
    }
}

pub fn disturbances(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let setup = &playground.scene().setup;
    let settings = &setup.character;
    checkbox(ui, actions, "Idle jitter", settings.jitter, CharacterEdit::Jitter);
    if settings.jitter {
        note(ui, "With the gate on, the jitter is hidden. Switch it off to see the twitch.");
        checkbox(ui, actions, "Gate on the idle threshold", settings.ground.gate, CharacterEdit::Gate);
    }
    backing_up(ui, playground, actions);
    velocity_source(ui, playground, actions);
    if settings.jitter || settings.wobble {
        seed_field(ui, actions, setup.seed, CharacterEdit::Seed);
    }
    let bugs = Mistake::ALL.iter().copied().filter(|mistake| mistake.is_arithmetic()).map(Some);
    let label = |bug: Option<Mistake>| bug.map_or("Calculate Direction", Mistake::label).to_owned();
    let choices = [None].into_iter().chain(bugs);
    if let Some(bug) = labelled(ui, "Code", |ui| pick(ui, "Direction code", settings.bug, choices, label)) {
        actions.edit(CharacterEdit::Bug(bug));
    }
}

pub fn backing_up(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    checkbox(
        ui,
        actions,
        "Back up across the seam",
        playground.scene().setup.character.wobble,
        CharacterEdit::Wobble,
    );
}

pub fn velocity_source(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let on = playground.scene().setup.character.reports_no_velocity;
    checkbox(ui, actions, "Movement reports no velocity", on, CharacterEdit::ReportsNoVelocity);
}

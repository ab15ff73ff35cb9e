//! Driving the character, and what can disturb its velocity.

use egui::Ui;
use glam::DVec2;

use crate::math::Angle;
use crate::named::Named as _;
use crate::playground::Playground;
use crate::scene::limits;
use crate::sim::character::Body;
use crate::sim::mistake::Mistake;
use crate::text::Quantity;
use crate::ui::widgets::{Field, checkbox, dropdown, labelled, note, pick, seed_field};

/// The speed at which a character that stood still starts to back up.
const BACKING_SPEED: f64 = 300.0;

pub fn driving(ui: &mut Ui, playground: &mut Playground) {
    let units = playground.units();
    checkbox(ui, &mut playground.scene.setup.character.driven, "Drive the character");
    note(
        ui,
        "WASD or the arrow keys move, the pointer aims and Space jumps. On a touch screen a stick appears.",
    );
    body(ui, playground);
    let settings = &mut playground.scene.setup.character;
    if settings.driven {
        Field::new("Top speed", Quantity::Speed, units)
            .within(limits::SPEED)
            .row(ui, &mut settings.top_speed);
        for (name, value) in
            [("Acceleration", &mut settings.acceleration), ("Braking", &mut settings.braking)]
        {
            Field::new(name, Quantity::Acceleration, units).within(limits::ACCELERATION).row(ui, value);
        }
        if ui.button("Add a wall to run into").clicked() {
            playground.add_wall();
        }
    }
}

pub fn body(ui: &mut Ui, playground: &mut Playground) {
    let units = playground.units();
    let settings = &mut playground.scene.setup.character;
    labelled(ui, "Body", |ui| dropdown(ui, "Body mode", &mut settings.body));
    if settings.body == Body::OrientToMovement {
        Field::new("Rotation rate", Quantity::ArcRate, units)
            .within(limits::BODY_RATE)
            .row(ui, &mut settings.body_rate);
    }
}

/// Switching a disturbance on also sets up the motion that it disturbs.
pub fn disturbances(ui: &mut Ui, playground: &mut Playground) {
    let mut jitter = playground.scene.setup.character.jitter;
    if checkbox(ui, &mut jitter, "Idle jitter").changed() && jitter {
        playground.set_ground_velocity(DVec2::ZERO);
    }
    playground.scene.setup.character.jitter = jitter;
    if jitter && playground.world.direction.call.is_none() {
        note(ui, "The gate is hiding it. Switch the gate off to see it twitch.");
        checkbox(ui, &mut playground.scene.setup.character.ground.gate, "Gate on the idle threshold");
    }
    backing_up(ui, playground);
    velocity_source(ui, playground);
    let settings = &playground.scene.setup.character;
    if settings.jitter || settings.wobble {
        seed_field(ui, &mut playground.scene.setup.seed);
    }
    arithmetic(ui, playground);
}

pub fn backing_up(ui: &mut Ui, playground: &mut Playground) {
    let mut wobble = playground.scene.setup.character.wobble;
    if checkbox(ui, &mut wobble, "Back up across the seam").changed() && wobble {
        playground.set_direction(Angle::HALF_TURN, playground.ground_velocity().length().max(BACKING_SPEED));
    }
    playground.scene.setup.character.wobble = wobble;
}

pub fn velocity_source(ui: &mut Ui, playground: &mut Playground) {
    checkbox(ui, &mut playground.scene.setup.character.reports_no_velocity, "Movement reports no velocity");
}

fn arithmetic(ui: &mut Ui, playground: &mut Playground) {
    let bugs = Mistake::ALL.iter().copied().filter(|mistake| mistake.is_arithmetic()).map(Some);
    let label = |bug: Option<Mistake>| bug.map_or("Calculate Direction", Mistake::label).to_owned();
    let bug = &mut playground.scene.setup.character.bug;
    labelled(ui, "Code", |ui| pick(ui, "Direction code", bug, [None].into_iter().chain(bugs), label));
}

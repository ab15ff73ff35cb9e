//! The two inputs as numbers, and the choice of base.

use egui::Ui;

use crate::math::Angle;
use crate::named::Named as _;
use crate::playground::Playground;
use crate::scene::limits;
use crate::sim::character::Base;
use crate::sim::direction_sample::base_rotation;
use crate::text::Quantity;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Field, checkbox, fact, note, segmented, vector_fields};

pub fn typed(ui: &mut Ui, playground: &mut Playground) {
    let units = playground.units();
    let mut velocity = playground.world.character.velocity;
    if vector_fields(ui, "Velocity", units, &mut velocity, false) {
        playground.set_velocity(velocity);
    }
    let ground = playground.ground_velocity();
    let (mut heading, mut speed) = (Angle::of(ground).unwrap_or_default(), ground.length());
    if Field::new("Velocity's yaw", Quantity::Yaw, units).angle_row(ui, &mut heading)
        | Field::new("Ground speed", Quantity::Speed, units).within(limits::DISTANCE).row(ui, &mut speed)
    {
        playground.set_ground_velocity(heading.unit() * speed);
    }
    let mut base = playground.world.direction.base.yaw;
    if Field::new("Base yaw", Quantity::Yaw, units).angle_row(ui, &mut base) {
        playground.set_base_yaw(base);
    }
}

pub fn base(ui: &mut Ui, playground: &mut Playground) {
    let units = playground.units();
    base_choice(ui, playground);
    let mut yaw = playground.world.character.yaw;
    if Field::new("Actor yaw", Quantity::Yaw, units).angle_row(ui, &mut yaw) {
        playground.set_body_yaw(yaw);
    }
    let mut aim = playground.world.character.aim;
    if Field::new("Aim yaw", Quantity::Yaw, units).angle_row(ui, &mut aim) {
        (playground.scene.setup.character.aim, playground.scene.view.aim_arrow) = (aim, true);
    }
    Field::new("Mesh offset", Quantity::Turn, units)
        .angle_row(ui, &mut playground.scene.setup.character.mesh_offset);
    if playground.scene.setup.character.base != Base::Aim {
        checkbox(ui, &mut playground.scene.view.aim_arrow, "Show the aim arrow");
    }
}

/// The three bases, and the answer that each gives.
pub fn base_choice(ui: &mut Ui, playground: &mut Playground) {
    let (units, palette) = (playground.units(), Palette::of(ui));
    let (settings, world) = (&mut playground.scene.setup.character, &playground.world);
    segmented(ui, &mut settings.base);
    note(
        ui,
        match settings.base {
            Base::Actor => "Relative to the body. This is what a strafing blend space wants.",
            Base::Aim => "Relative to the control rotation: where the player looks.",
            Base::Mesh => "The actor's yaw plus the mesh's own offset, often a quarter turn.",
        },
    );
    for &base in Base::ALL.iter().filter(|_| !playground.scene.view.readout_hidden) {
        let answer = settings
            .ground
            .direction(world.direction.velocity, base_rotation(base, &world.character, settings));
        let name = format!("From the {}", base.key());
        match answer.map(Angle::degrees) {
            Some(degrees) => fact(ui, &name, units.turn(degrees), palette.turn(degrees)),
            None => fact(ui, &name, "idle", palette.muted),
        }
    }
}

//! The two inputs as numbers, and the choice of base.

use egui::Ui;
use glam::Vec3Swizzles as _;

use crate::math::Angle;
use crate::named::Named as _;
use crate::playground::{CharacterEdit, Playground, ViewEdit};
use crate::scene::limits;
use crate::sim::character::Base;
use crate::sim::direction_sample::base_rotation;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Field, checkbox, fact, note, segmented, vector_fields};

pub fn typed(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, world) = (playground.units(), playground.world());
    let (velocity, heading) = (world.character.velocity, world.character.heading);
    ui.horizontal_wrapped(|ui| {
        ui.label("Velocity");
        vector_fields(ui, actions, ("Velocity", units), &velocity.to_array(), CharacterEdit::VelocityAxis);
    });
    Field::new("Velocity's yaw", Quantity::Yaw, units).angle_row(
        ui,
        actions,
        heading,
        CharacterEdit::Heading,
    );
    let speed = Field::new("Ground speed", Quantity::Speed, units).within(limits::DISTANCE);
    speed.row(ui, actions, velocity.xy().length(), CharacterEdit::GroundSpeed);
    Field::new("Base yaw", Quantity::Yaw, units).angle_row(
        ui,
        actions,
        world.direction.base.yaw,
        CharacterEdit::BaseYaw,
    );
}

pub fn base(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, scene, character) = (playground.units(), playground.scene(), &playground.world().character);
    base_choice(ui, playground, actions);
    Field::new("Actor yaw", Quantity::Yaw, units).angle_row(
        ui,
        actions,
        character.yaw,
        CharacterEdit::BodyYaw,
    );
    Field::new("Aim yaw", Quantity::Yaw, units).angle_row(ui, actions, character.aim, CharacterEdit::AimYaw);
    let offset = Field::new("Mesh offset", Quantity::Turn, units);
    offset.angle_row(ui, actions, scene.setup.character.mesh_offset, CharacterEdit::MeshOffset);
    if scene.setup.character.base != Base::Aim {
        checkbox(ui, actions, "Show the aim arrow", scene.view.aim_arrow, ViewEdit::AimArrow);
    }
}

/// The three bases, and the answer that each gives.
pub fn base_choice(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, palette) = (playground.units(), Palette::of(ui));
    let (settings, world) = (&playground.scene().setup.character, playground.world());
    segmented(ui, actions, settings.base, CharacterEdit::Base);
    note(
        ui,
        match settings.base {
            Base::Actor => "Relative to the body. This is what a strafing blend space wants.",
            Base::Aim => "Relative to the control rotation: where the player looks.",
            Base::Mesh => "The actor's yaw plus the mesh's own offset, often a quarter turn.",
        },
    );
    for &base in Base::ALL.iter().filter(|_| !playground.scene().view.readout_hidden) {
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

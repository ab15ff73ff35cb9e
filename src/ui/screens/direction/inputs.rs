//! The two inputs explained, with every setting that bears on them.

use egui::Ui;
use glam::Vec3Swizzles as _;

use crate::playground::{CharacterEdit, Playground, ViewEdit, WallEdit};
use crate::scene::limits;
use crate::sim::character::Base;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::controls::character;
use crate::ui::widgets::{Field, button, checkbox, paragraph};

pub fn velocity(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, body) = (playground.units(), &playground.world().character);
    let settings = &playground.scene().setup.character;
    paragraph(
        ui,
        "The velocity is where the character goes, in world space. It does not change when the character turns.",
    );
    Field::new("Velocity's yaw", Quantity::Yaw, units).angle_row(
        ui,
        actions,
        body.heading,
        CharacterEdit::Heading,
    );
    let speed = Field::new("Ground speed", Quantity::Speed, units).within(limits::DISTANCE);
    speed.row(ui, actions, body.velocity.xy().length(), CharacterEdit::GroundSpeed);
    character::velocity_source(ui, playground, actions);
    checkbox(ui, actions, "Drive the character", settings.driven, CharacterEdit::Driven)
        .on_hover_text("W A S D move, the pointer aims and Space jumps. On a touch screen a stick appears.");
    if settings.driven {
        let top_speed = Field::new("Top speed", Quantity::Speed, units).within(limits::SPEED);
        top_speed.row(ui, actions, settings.top_speed, CharacterEdit::TopSpeed);
        let rate = |name: &str| Field::new(name, Quantity::Acceleration, units).within(limits::ACCELERATION);
        rate("Acceleration").row(ui, actions, settings.acceleration, CharacterEdit::Acceleration);
        rate("Braking").row(ui, actions, settings.braking, CharacterEdit::Braking);
        button(ui, actions, "Add a wall to run into", WallEdit::Add);
    }
}

pub fn base(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, scene, body) = (playground.units(), playground.scene(), &playground.world().character);
    paragraph(
        ui,
        "The base is what counts as forward. There are three to choose from, and each gives its own answer.",
    );
    character::base_answers(ui, playground);
    Field::new("Actor yaw", Quantity::Yaw, units).angle_row(ui, actions, body.yaw, CharacterEdit::BodyYaw);
    Field::new("Aim yaw", Quantity::Yaw, units).angle_row(ui, actions, body.aim, CharacterEdit::AimYaw);
    let offset = Field::new("Mesh offset", Quantity::Turn, units);
    offset.angle_row(ui, actions, scene.setup.character.mesh_offset, CharacterEdit::MeshOffset);
    character::body(ui, playground, actions);
    if scene.setup.character.base != Base::Aim {
        checkbox(ui, actions, "Show the aim arrow", scene.view.aim_arrow, ViewEdit::AimArrow);
    }
}

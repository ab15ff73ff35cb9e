//! The nodes that Calculate Direction is mistaken for, each with its value now.

use egui::Ui;

use crate::math::{DirectionSteps, Engine, Rotator};
use crate::playground::Playground;
use crate::text::{Quantity, signed};
use crate::ui::theme::Palette;
use crate::ui::widgets::{fact, note};

pub fn show(ui: &mut Ui, playground: &Playground) {
    if playground.scene().view.readout_hidden {
        return note(ui, "Hidden until the readout is revealed.");
    }
    let (units, world) = (playground.units(), playground.world());
    let (sample, character) = (&world.direction, &world.character);
    let is_2d = units.0.is_2d();
    let actor = Rotator { yaw: character.yaw, ..sample.base };
    let aim_from_body = Rotator { yaw: character.aim, ..actor }.delta(actor).yaw.degrees();
    let local =
        sample.base.to_local(sample.velocity).to_array().map(|speed| units.number(Quantity::Speed, speed, 0));
    let dot = DirectionSteps::of(sample.velocity, sample.base).map_or(0.0, |steps| steps.forward_dot);
    let look_at = world.target_position().map_or_else(
        || "no target".to_owned(),
        |target| {
            let rise = playground.scene().setup.target.height - character.height;
            let Rotator { yaw, pitch, .. } =
                Rotator::looking_along((target - character.position).extend(rise));
            let yaw = units.text(Quantity::Yaw, yaw.degrees(), 0);
            if is_2d { yaw } else { format!("{yaw}, {}", units.text(Quantity::Pitch, pitch.degrees(), 0)) }
        },
    );
    let input = units.unit_vector(character.input.extend(0.0));
    for (name, value, use_for) in [
        (
            "Vector Length XY",
            units.speed(sample.ground_speed),
            "Ground speed. Use it for the speed axis and the idle test.",
        ),
        (
            "Normalized Delta Rotator",
            units.turn(aim_from_body),
            "Aim minus body, wrapped. Use it for an aim offset.",
        ),
        (
            "Inverse Transform Direction",
            local[..if is_2d { 2 } else { 3 }].join(", "),
            if is_2d {
                "Forward and right. Use it for the whole local vector."
            } else {
                "Forward, right and up. Use it for the whole local vector."
            },
        ),
        ("Dot Product", signed(dot, 3), "Forward · direction. Use it to tell front from back."),
        (
            "Find Look at Rotation",
            look_at,
            if is_2d {
                "The angle to the target. Use it to face a position."
            } else {
                "Yaw and pitch to the target. Use it to face a position."
            },
        ),
        (
            "Last Movement Input Vector",
            input,
            "What the player asks for. It differs from the velocity at a wall, or while braking.",
        ),
    ] {
        fact(ui, name, value, Palette::of(ui).ink);
        note(ui, use_for);
    }
    if units.0 != Engine::Unreal {
        note(ui, "The names are Unreal's; the numbers are in the picked engine's terms.");
    }
}

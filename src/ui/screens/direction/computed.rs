//! The node's steps with the current numbers in them, and the values that it is mistaken for.

use egui::Ui;

use crate::math::{DirectionSteps, Engine, Rotator};
use crate::playground::{Playground, ViewEdit};
use crate::text::{Quantity, signed, trimmed};
use crate::ui::actions::Actions;
use crate::ui::theme::Palette;
use crate::ui::widgets::{checkbox, fact, note};

const HIDDEN: &str = "Hidden until the readout is revealed.";

pub fn steps(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    if playground.scene().view.readout_hidden {
        return note(ui, HIDDEN);
    }
    checkbox(
        ui,
        actions,
        "Draw the dot products in the arena",
        playground.scene().view.projections,
        ViewEdit::Projections,
    );
    let (units, palette, sample) = (playground.units(), Palette::of(ui), &playground.world().direction);
    let Some((velocity, _)) = sample.call else {
        return note(ui, "The ground speed is not above the idle threshold, so the node is not called.");
    };
    fact(ui, "1. Velocity", units.vector(velocity), palette.velocity);
    let Some(steps) = sample.steps() else {
        return note(ui, "That is nearly zero, so the node stops here and gives 0.");
    };
    let unit = steps.unit.extend(0.0) * units.0.centimetres_per_unit();
    let [x, y, z] = units.0.vector_from_world(unit).to_array().map(|value| trimmed(value, 2));
    fact(ui, "2. Flat, length 1: v", format!("({x}, {y}, {z})"), palette.velocity);
    fact(ui, "3. forward · v", signed(steps.forward_dot, 3), palette.base);
    fact(ui, "4. Size: acos of that", units.text(Quantity::Arc, steps.size_degrees(), 1), palette.ink);
    let degrees = steps.direction().degrees();
    fact(ui, "5. right · v", signed(steps.right_dot, 3), palette.turn(degrees));
    let side = if steps.right_dot < 0.0 { "6. Below 0, so left" } else { "6. Not below 0, so right" };
    fact(ui, side, units.turn(degrees), palette.turn(degrees));
    if playground.scene().setup.character.bug.is_some() {
        note(ui, "These are the node's steps. The readout uses the faulty code that is switched on.");
    }
}

pub fn lookalikes(ui: &mut Ui, playground: &Playground) {
    if playground.scene().view.readout_hidden {
        return note(ui, HIDDEN);
    }
    let (units, world) = (playground.units(), playground.world());
    let (sample, character) = (&world.direction, &world.character);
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
            format!(
                "{}, {}",
                units.text(Quantity::Yaw, yaw.degrees(), 0),
                units.text(Quantity::Pitch, pitch.degrees(), 0)
            )
        },
    );
    let input = units.vector(character.input.extend(0.0) * units.0.centimetres_per_unit());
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
            local.join(", "),
            "Forward, right and up. Use it for the whole local vector.",
        ),
        ("Dot Product", signed(dot, 3), "Forward · direction. Use it to tell front from back."),
        ("Find Look at Rotation", look_at, "Yaw and pitch to the target. Use it to face a position."),
        (
            "Last Movement Input Vector",
            input,
            "What the driver asks for. Use it for intent: walls and braking part it from velocity.",
        ),
    ] {
        fact(ui, name, value, Palette::of(ui).ink);
        note(ui, use_for);
    }
    if units.0 != Engine::Unreal {
        note(ui, "The names are Unreal's; the numbers are in the picked engine's terms.");
    }
}

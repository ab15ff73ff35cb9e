//! The selected enemy: its own settings, this frame's arithmetic, and its own Direction.

use egui::{Frame, Margin, Stroke, Ui};

use super::senses::place_fields;
use crate::math::{Angle, TurnLaw};
use crate::named::Named as _;
use crate::playground::{Playground, Selection};
use crate::sim::enemy::Enemy;
use crate::sim::rotation::SPEEDS;
use crate::sim::tuning::TurnResponse;
use crate::text::{Quantity, fixed, signed};
use crate::ui::panels::blend::bars;
use crate::ui::region::shows_motion;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{Field, checkbox, dropdown, ends, fact, heading, labelled, note, pick};

pub fn picker(ui: &mut Ui, playground: &mut Playground) {
    note(ui, "Click an enemy, or pick one here, to give it its own settings and see its arithmetic.");
    let mut selected = playground.selected_enemy();
    let choices = [None].into_iter().chain((0..playground.world.enemies.len()).map(Some));
    let label = |index: Option<usize>| {
        index.map_or_else(|| "None selected".to_owned(), |index| format!("Enemy {}", index + 1))
    };
    if pick(ui, "Selected enemy", &mut selected, choices, label) {
        playground.selection = selected.map(Selection::Enemy);
    }
}

pub fn card(ui: &mut Ui, playground: &mut Playground, revealed: &mut Option<usize>) {
    playground.sync();
    let Some(index) = playground.selected_enemy() else { return *revealed = None };
    let frame = Frame::new().stroke(Stroke::new(1.0, Palette::of(ui).enemy)).corner_radius(theme::RADIUS);
    let card = frame.inner_margin(Margin::same(10)).show(ui, |ui| {
        let delete =
            ends(ui, |ui| heading(ui, &format!("Enemy {}", index + 1)), |ui| ui.button("Delete").clicked());
        own_turning(ui, playground, index);
        model(ui, playground, index);
        placement(ui, playground, index);
        if !playground.scene.view.readout_hidden {
            shows_motion(ui);
            let enemy = playground.world.enemies[index];
            arithmetic(ui, playground, &enemy);
            direction(ui, playground, &enemy);
        }
        if delete {
            playground.delete_selection();
        }
    });
    // Dragging an enemy is not a wish to read about it, and must not scroll the readout away.
    if ui.input(|input| input.pointer.is_decidedly_dragging()) {
        *revealed = Some(index);
    } else if *revealed != Some(index) && !ui.input(|input| input.pointer.any_down()) {
        *revealed = Some(index);
        card.response.scroll_to_me(None);
    }
}

fn own_turning(ui: &mut Ui, playground: &mut Playground, index: usize) {
    let (units, fps) = (playground.units(), playground.scene.fps());
    let enemies = &mut playground.scene.setup.enemies;
    let mut turning = enemies.turning_of(&enemies.placed[index]);
    let placed = &mut enemies.placed[index];
    if Field::new("Its rotation speed", Quantity::Plain, units)
        .within(SPEEDS)
        .step(0.1)
        .row(ui, &mut turning.speed)
    {
        placed.speed = Some(turning.speed);
    }
    ui.horizontal_wrapped(|ui| {
        if dropdown::<TurnLaw>(ui, "Its law", &mut turning.law) {
            placed.law = Some(turning.law);
        }
        if checkbox(ui, &mut turning.smooth, "Smooth").accessible_name("Its Smooth").changed() {
            placed.smooth = Some(turning.smooth);
        }
        if (placed.speed, placed.law, placed.smooth) != (None, None, None)
            && ui.button("Like the rest").clicked()
        {
            (placed.speed, placed.law, placed.smooth) = (None, None, None);
        }
    });
    if turning != enemies.turning {
        super::saturation(ui, TurnResponse { turning, fps });
    }
}

pub fn model(ui: &mut Ui, playground: &mut Playground, index: usize) {
    let units = playground.units();
    let Some(placed) = playground.scene.setup.enemies.placed.get_mut(index) else { return };
    labelled(ui, "Model faces its local", |ui| dropdown(ui, "Model forward axis", &mut placed.model));
    Field::new("Rotation offset", Quantity::Turn, units).angle_row(ui, &mut placed.offset);
    let off = placed.model_facing().degrees();
    if off.abs() > 0.05 {
        note(
            ui,
            format!(
                "The node aims local −Y, so the model ({}) looks {} off.",
                placed.model.label(),
                units.text(Quantity::Arc, off.abs(), 0)
            ),
        );
    }
}

fn placement(ui: &mut Ui, playground: &mut Playground, index: usize) {
    let (units, mut placed) = (playground.units(), playground.scene.setup.enemies.placed[index]);
    if place_fields(ui, "Starts at", units, &mut placed.position) {
        playground.place_enemy(index, placed.position, None);
    }
    if Field::new("Starting yaw", Quantity::Yaw, units).angle_row(ui, &mut placed.yaw) {
        playground.place_enemy(index, placed.position, Some(placed.yaw));
    }
}

fn arithmetic(ui: &mut Ui, playground: &Playground, enemy: &Enemy) {
    let (units, palette) = (playground.units(), Palette::of(ui));
    heading(ui, "This frame");
    let Some(turn) = playground.selected_enemy().and_then(|index| {
        playground.world.next_turn(&playground.scene.setup, index, 1.0 / playground.scene.fps())
    }) else {
        let why = if enemy.agent.to_go.is_some() {
            "No frame has run yet."
        } else {
            "It has nothing to face, so it holds its heading."
        };
        return note(ui, why);
    };
    let ((cross, dot), error) = (turn.cross_and_dot(), turn.error.degrees());
    fact(ui, "cross", signed(cross * units.0.right_sign(), 3), palette.turn(error));
    fact(ui, "dot", signed(dot, 3), palette.ink);
    fact(ui, "angle = atan2(cross, dot)", units.turn(error), palette.turn(error));
    fact(ui, "factor", turn.factor().map_or_else(|| "–".to_owned(), |factor| fixed(factor, 3)), palette.ink);
    fact(
        ui,
        "step = angle × factor",
        units.text(Quantity::Turn, turn.step_degrees, 2),
        palette.turn(turn.step_degrees),
    );
}

fn direction(ui: &mut Ui, playground: &Playground, enemy: &Enemy) {
    if !playground.scene.setup.enemies.movement.enabled {
        return;
    }
    let (units, palette, space) = (playground.units(), Palette::of(ui), &playground.world.animator.space);
    let (direction, speed) = (enemy.agent.direction().map(Angle::degrees), enemy.agent.velocity.length());
    let text = direction.map_or_else(
        || "idle".to_owned(),
        |degrees| format!("{} at {}", units.turn(degrees), units.speed(speed)),
    );
    fact(ui, "Its Direction", text, palette.turn(direction.unwrap_or(0.0)));
    bars(ui, &space.playing(&space.weights(space.input(direction.unwrap_or(0.0), speed))));
}

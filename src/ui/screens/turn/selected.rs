//! The selected enemy: its own settings, this frame's arithmetic, and its own Direction.

use egui::{Frame, Margin, Stroke, Ui};

use crate::math::Angle;
use crate::named::Named as _;
use crate::playground::{Edit, EnemyEdit, OneEnemyEdit, Playground, Selection};
use crate::sim::enemy::Enemy;
use crate::sim::rotation::SPEEDS;
use crate::sim::tuning::TurnResponse;
use crate::text::laws::why_it_snaps;
use crate::text::{Quantity, fixed, signed};
use crate::ui::actions::Actions;
use crate::ui::controls::weights::bars;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{
    Field, button, checkbox, dropdown, ends, fact, heading, labelled, note, pick, place_fields, warnings,
};

pub fn picker(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    note(ui, "Click an enemy, or pick one here, to give it its own settings and see its arithmetic.");
    let choices = [None].into_iter().chain((0..playground.world().enemies.len()).map(Some));
    let label = |index: Option<usize>| {
        index.map_or_else(|| "None selected".to_owned(), |index| format!("Enemy {}", index + 1))
    };
    if let Some(picked) = pick(ui, "Selected enemy", playground.selected_enemy(), choices, label) {
        actions.edit(Edit::Select(picked.map(Selection::Enemy)));
    }
}

pub fn card(ui: &mut Ui, playground: &Playground, actions: &mut Actions, revealed: &mut Option<usize>) {
    let Some(index) = playground.selected_enemy() else { return *revealed = None };
    let frame = Frame::new().stroke(Stroke::new(1.0, Palette::of(ui).enemy)).corner_radius(theme::RADIUS);
    let contents = |ui: &mut Ui| {
        let title = format!("Enemy {}", index + 1);
        ends(ui, |ui| heading(ui, &title), |ui| button(ui, actions, "Delete", EnemyEdit::Delete(index)));
        own_turning(ui, playground, actions, index);
        model(ui, playground, actions, index);
        placement(ui, playground, actions, index);
        if !playground.scene().view.readout_hidden {
            arithmetic(ui, playground, index);
            direction(ui, playground, &playground.world().enemies[index]);
        }
    };
    let card = ui.push_id(("enemy", index), |ui| frame.inner_margin(Margin::same(10)).show(ui, contents));
    // A drag selects the enemy too, and must not scroll the readout away.
    if ui.input(|input| input.pointer.is_decidedly_dragging()) {
        *revealed = Some(index);
    } else if *revealed != Some(index) && !ui.input(|input| input.pointer.any_down()) {
        *revealed = Some(index);
        card.response.scroll_to_me(None);
    }
}

fn own_turning(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize) {
    let (enemies, own) = (&playground.scene().setup.enemies, move |edit| EnemyEdit::One(index, edit));
    let placed = &enemies.placed[index];
    let turning = enemies.turning_of(placed);
    let speed =
        Field::new("Its rotation speed", Quantity::Plain, playground.units()).within(SPEEDS).step(0.1);
    speed.row(ui, actions, turning.speed, move |speed| own(OneEnemyEdit::TurnSpeed(speed)));
    ui.horizontal_wrapped(|ui| {
        dropdown(ui, actions, "Its law", turning.law, |law| own(OneEnemyEdit::TurnLaw(law)));
        checkbox(ui, actions, "Smooth", turning.smooth, |on| own(OneEnemyEdit::Smooth(on)))
            .accessible_name("Its Smooth");
        if (placed.speed, placed.law, placed.smooth) != (None, None, None) {
            button(ui, actions, "Like the rest", own(OneEnemyEdit::UseSharedTurning));
        }
    });
    let response = TurnResponse { turning, fps: playground.scene().fps() };
    warnings(ui, why_it_snaps(response).filter(|_| turning != enemies.turning));
}

pub fn model(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize) {
    let (units, own) = (playground.units(), move |edit| EnemyEdit::One(index, edit));
    let Some(placed) = playground.scene().setup.enemies.placed.get(index) else { return };
    labelled(ui, "Model faces its local", |ui| {
        dropdown(ui, actions, "Model forward axis", placed.model, |axis| own(OneEnemyEdit::ModelAxis(axis)));
    });
    let offset = Field::new("Rotation offset", Quantity::Turn, units);
    offset.angle_row(ui, actions, placed.offset, move |offset| own(OneEnemyEdit::ModelOffset(offset)));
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

fn placement(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize) {
    let (units, placed) = (playground.units(), playground.scene().setup.enemies.placed[index]);
    let own = move |edit| EnemyEdit::One(index, edit);
    place_fields(ui, actions, ("Starts at", units), placed.position, move |place| {
        own(OneEnemyEdit::Position(place))
    });
    let yaw = Field::new("Starting yaw", Quantity::Yaw, units);
    yaw.angle_row(ui, actions, placed.yaw, move |yaw| own(OneEnemyEdit::Yaw(yaw)));
}

fn arithmetic(ui: &mut Ui, playground: &Playground, index: usize) {
    let (units, palette, scene) = (playground.units(), Palette::of(ui), playground.scene());
    heading(ui, "This frame");
    let Some(turn) = playground.world().next_turn(&scene.setup, index, 1.0 / scene.fps()) else {
        return note(ui, "It has nothing to face, so it holds its heading.");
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
    if !playground.scene().setup.enemies.movement.enabled {
        return;
    }
    let (units, palette, space) = (playground.units(), Palette::of(ui), &playground.world().animator.space);
    let (direction, speed) = (enemy.agent.direction().map(Angle::degrees), enemy.agent.velocity.length());
    let text = direction.map_or_else(
        || "idle".to_owned(),
        |degrees| format!("{} at {}", units.turn(degrees), units.speed(speed)),
    );
    fact(ui, "Its Direction", text, palette.turn(direction.unwrap_or(0.0)));
    bars(ui, &space.playing(&space.weights(space.input(direction.unwrap_or(0.0), speed))));
}

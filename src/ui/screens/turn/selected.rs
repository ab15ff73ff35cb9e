//! The rest of what one enemy has: its name, its art, where it starts, and this frame's arithmetic.

use egui::Ui;

use crate::math::Angle;
use crate::playground::{EnemyEdit, OneEnemyEdit, Playground};
use crate::scene::limits;
use crate::sim::gun::LIMITS;
use crate::sim::placed_enemy::Enemy;
use crate::text::{Quantity, fixed, signed};
use crate::ui::actions::Actions;
use crate::ui::controls::turning;
use crate::ui::controls::weights::bars;
use crate::ui::theme::Palette;
use crate::ui::widgets::{
    Field, at_right, block, dropdown, fact, heading, name_field, named_scope, note, place_fields,
};

const ROOM_FOR_SHAPE: f32 = 96.0;

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let Some(index) = playground.tuned().index else { return };
    block(ui, &format!("enemy {index}"), |ui| {
        name_and_shape(ui, playground, actions, index);
        turning::model(ui, playground, actions, index);
        named_scope(ui, "start", |ui| placement(ui, playground, actions, index));
    });
    if !playground.scene().view.readout_hidden {
        block(ui, "this frame", |ui| {
            arithmetic(ui, playground, index);
            direction(ui, playground, &playground.world().enemies[index]);
        });
    }
}

fn name_and_shape(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize) {
    let enemies = &playground.scene().setup.enemies;
    ui.horizontal(|ui| {
        ui.label("Name");
        let field = ("Name", ui.available_width() - ROOM_FOR_SHAPE);
        name_field(ui, actions, field, &enemies.name_of(index), move |name| EnemyEdit::Rename(index, name));
        let reshape = |shape| EnemyEdit::One(index, OneEnemyEdit::Shape(shape));
        at_right(ui, |ui| dropdown(ui, actions, "Shape", enemies.placed[index].shape, reshape));
    });
}

fn placement(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize) {
    let (units, placed) = (playground.units(), &playground.scene().setup.enemies.placed[index]);
    let own = move |edit| EnemyEdit::One(index, edit);
    place_fields(ui, actions, ("Starts at", units), placed.position, move |place| {
        own(OneEnemyEdit::Position(place))
    });
    let yaw = Field::new(
        if placed.arc.is_some() { "Hull's starting yaw" } else { "Starting yaw" },
        Quantity::Yaw,
        units,
    );
    yaw.angle_row(ui, actions, placed.yaw, move |yaw| own(OneEnemyEdit::Yaw(yaw)));
    if let Some(arc) = placed.arc {
        let start = Field::new("Gun's starting angle", Quantity::Turn, units).within(LIMITS);
        start.row(ui, actions, arc.start, move |start| own(OneEnemyEdit::ArcStart(start)));
        let rate = Field::new("Hull turn rate", Quantity::TurnRate, units).within(limits::HULL_RATE);
        rate.row(ui, actions, placed.hull_rate, move |rate| own(OneEnemyEdit::HullRate(rate)));
    }
}

fn arithmetic(ui: &mut Ui, playground: &Playground, index: usize) {
    let (units, palette, scene) = (playground.units(), Palette::of(ui), playground.scene());
    heading(ui, "This frame");
    let Some((turn, aim)) = playground.world().next_turn(&scene.setup, index, 1.0 / scene.fps()) else {
        return note(ui, "It has nothing to face, so it holds its heading.");
    };
    let error = turn.error_degrees;
    if let Some(aim) = aim {
        let steps = [
            ("bearing from the hull", aim.bearing.degrees()),
            ("goal, within the arc", aim.goal),
            ("gun, from the hull", aim.goal - error),
            ("angle = goal − gun", error),
        ];
        for (name, degrees) in steps {
            fact(ui, name, units.unwrapped_turn(degrees, 1), palette.turn(degrees));
        }
    } else {
        let (cross, dot) = turn.cross_and_dot();
        fact(ui, "cross", signed(cross * units.0.right_sign(), 3), palette.turn(error));
        fact(ui, "dot", signed(dot, 3), palette.ink);
        fact(ui, "angle = atan2(cross, dot)", units.turn(error), palette.turn(error));
    }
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
    let (direction, speed) = (enemy.direction().map(Angle::degrees), enemy.agent.velocity.length());
    let text = direction.map_or_else(
        || "idle".to_owned(),
        |degrees| format!("{} at {}", units.turn(degrees), units.speed(speed)),
    );
    fact(ui, "Its Direction", text, palette.turn(direction.unwrap_or(0.0)));
    bars(ui, &space.playing(&space.weights(space.input(direction.unwrap_or(0.0), speed))));
}

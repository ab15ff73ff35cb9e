//! What the enemies see, where they go, and the target and walls around them.

use egui::Ui;

use crate::playground::{Edit, EnemyEdit, Playground, Selection, TargetEdit, WallEdit};
use crate::scene::limits;
use crate::sim::perception::Sight;
use crate::sim::target::Motion;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::widgets::{
    Field, button, checkbox, dropdown, ends, heading, labelled, named_scope, note, pick, place_fields,
    segmented,
};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    note(ui, "Each frame runs perception, then movement, then rotation.");
    sight(ui, playground, actions);
    movement(ui, playground, actions);
    target(ui, playground, actions);
    named_scope(ui, "walls", |ui| walls(ui, playground, actions));
}

fn sight(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, perception) = (playground.units(), playground.scene().setup.enemies.perception);
    segmented(ui, actions, perception.sight, EnemyEdit::Sight);
    if perception.sight == Sight::Cone {
        let distance =
            |name: &str| Field::new(name, Quantity::Length, units).within(limits::DISTANCE).step(5.0);
        distance("View distance").row(ui, actions, perception.view_distance, EnemyEdit::ViewDistance);
        let cone = Field::new("Cone", Quantity::Arc, units).within(limits::CONE);
        cone.row(ui, actions, perception.cone_degrees, EnemyEdit::ConeDegrees);
        distance("Aggro radius").row(ui, actions, perception.aggro_radius, EnemyEdit::AggroRadius);
        let memory = Field::new("Memory", Quantity::Seconds, units).within(limits::MEMORY);
        memory.row(ui, actions, perception.memory_seconds, EnemyEdit::MemorySeconds);
    }
}

fn movement(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, enemies) = (playground.units(), &playground.scene().setup.enemies);
    let movement = enemies.movement;
    checkbox(ui, actions, "Enemies move", movement.enabled, EnemyEdit::Moves);
    if !movement.enabled && movement.goal.is_none() {
        return;
    }
    checkbox(ui, actions, "Go to a goal, not to the target", movement.goal.is_some(), EnemyEdit::HasGoal);
    if let Some(goal) = movement.goal {
        place_fields(ui, actions, ("Goal", units), goal, EnemyEdit::Goal);
    }
    checkbox(ui, actions, "Go to where the target was last seen", movement.searches, EnemyEdit::Searches);
    let speed = Field::new("Move speed", Quantity::Speed, units).within(limits::SPEED);
    speed.row(ui, actions, movement.speed, EnemyEdit::MoveSpeed);
    let stop = Field::new("Stop radius", Quantity::Length, units).within(limits::DISTANCE);
    stop.row(ui, actions, movement.stop_radius, EnemyEdit::StopRadius);
    labelled(ui, "Face", |ui| dropdown(ui, actions, "What enemies face", enemies.faces, EnemyEdit::Faces));
}

fn target(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    if playground.world().target_position().is_none() {
        return;
    }
    let (units, target) = (playground.units(), playground.scene().setup.target);
    heading(ui, "Target");
    if let Some(start) = target.start.filter(|_| target.motion != Motion::Character) {
        place_fields(ui, actions, ("Starts at", units), start, TargetEdit::Start);
    }
    Field::new("Height", Quantity::Length, units).step(5.0).row(
        ui,
        actions,
        target.height,
        TargetEdit::Height,
    );
    if target.motion == Motion::Orbit {
        place_fields(ui, actions, ("Orbits", units), target.orbit_centre, TargetEdit::OrbitCentre);
        let rate = Field::new("Orbit rate", Quantity::TurnRate, units).within(limits::ORBIT_RATE);
        rate.row(ui, actions, target.orbit_rate, TargetEdit::OrbitRate);
    }
}

fn walls(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, setup) = (playground.units(), &playground.scene().setup);
    ends(ui, |ui| heading(ui, "Walls"), |ui| button(ui, actions, "Add a wall", WallEdit::Add));
    if setup.walls.is_empty() {
        return;
    }
    if setup.enemies.perception.sight == Sight::Always {
        note(ui, "Walls block sight only with the sight cone on.");
    }
    let selected = if let Some(Selection::Wall(index)) = playground.selection() { Some(index) } else { None };
    ui.horizontal(|ui| {
        let label = |index: Option<usize>| {
            index.map_or_else(|| "Pick a wall".to_owned(), |index| format!("Wall {}", index + 1))
        };
        if let Some(picked) = pick(ui, "Wall", selected, (0..setup.walls.len()).map(Some), label) {
            actions.edit(Edit::Select(picked.map(Selection::Wall)));
        }
        if let Some(index) = selected {
            button(ui, actions, "Delete wall", WallEdit::Delete(index));
        }
    });
    if let Some(index) = selected {
        let wall = setup.walls[index];
        ui.push_id(index, |ui| {
            place_fields(ui, actions, ("From", units), wall.from, move |end| WallEdit::From(index, end));
            place_fields(ui, actions, ("To", units), wall.to, move |end| WallEdit::To(index, end));
        });
    }
}

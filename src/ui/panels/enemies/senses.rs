//! What the enemies see, where they go, and the target and walls around them.

use egui::Ui;
use glam::{DVec2, Vec3Swizzles as _};

use crate::playground::{Playground, Selection};
use crate::scene::limits;
use crate::sim::perception::Sight;
use crate::sim::target::Motion;
use crate::text::{Quantity, Units};
use crate::ui::widgets::{
    Field, checkbox, dropdown, ends, heading, labelled, note, pick, segmented, vector_fields,
};

pub fn show(ui: &mut Ui, playground: &mut Playground) {
    note(ui, "Each frame runs perception, then movement, then rotation.");
    sight(ui, playground);
    movement(ui, playground);
    target(ui, playground);
    walls(ui, playground);
}

/// A place on the floor, as two typed numbers.
pub fn place_fields(ui: &mut Ui, name: &str, units: Units, place: &mut DVec2) -> bool {
    let mut vector = place.extend(0.0);
    let changed = vector_fields(ui, name, units, &mut vector, true);
    *place = vector.xy();
    changed
}

fn sight(ui: &mut Ui, playground: &mut Playground) {
    let units = playground.units();
    let perception = &mut playground.scene.setup.enemies.perception;
    segmented(ui, &mut perception.sight);
    if perception.sight == Sight::Cone {
        let distance = |name| Field::new(name, Quantity::Length, units).within(limits::DISTANCE).step(5.0);
        distance("View distance").row(ui, &mut perception.view_distance);
        Field::new("Cone", Quantity::Arc, units).within(limits::CONE).row(ui, &mut perception.cone_degrees);
        distance("Aggro radius").row(ui, &mut perception.aggro_radius);
        Field::new("Memory", Quantity::Seconds, units)
            .within(limits::MEMORY)
            .row(ui, &mut perception.memory_seconds);
    }
}

fn movement(ui: &mut Ui, playground: &mut Playground) {
    let units = playground.units();
    let mut has_goal = playground.scene.setup.enemies.movement.goal.is_some();
    checkbox(ui, &mut playground.scene.setup.enemies.movement.enabled, "Enemies move");
    if !playground.scene.setup.enemies.movement.enabled && !has_goal {
        return;
    }
    if checkbox(ui, &mut has_goal, "Go to a goal, not to the target").changed() {
        playground.scene.setup.enemies.movement.goal = has_goal.then(|| playground.free_spot());
    }
    let enemies = &mut playground.scene.setup.enemies;
    let movement = &mut enemies.movement;
    if let Some(goal) = &mut movement.goal {
        place_fields(ui, "Goal", units, goal);
    }
    checkbox(ui, &mut movement.searches, "Go to where the target was last seen");
    Field::new("Move speed", Quantity::Speed, units).within(limits::SPEED).row(ui, &mut movement.speed);
    Field::new("Stop radius", Quantity::Length, units)
        .within(limits::DISTANCE)
        .row(ui, &mut movement.stop_radius);
    labelled(ui, "Face", |ui| dropdown(ui, "What enemies face", &mut enemies.faces));
}

fn target(ui: &mut Ui, playground: &mut Playground) {
    if playground.world.target_position().is_none() {
        return;
    }
    let units = playground.units();
    let target = &mut playground.scene.setup.target;
    heading(ui, "Target");
    if let Some(start) = target.start.as_mut().filter(|_| target.motion != Motion::Character) {
        place_fields(ui, "Starts at", units, start);
    }
    Field::new("Height", Quantity::Length, units).step(5.0).row(ui, &mut target.height);
    if target.motion == Motion::Orbit {
        place_fields(ui, "Orbits", units, &mut target.orbit_centre);
        Field::new("Orbit rate", Quantity::TurnRate, units)
            .within(limits::ORBIT_RATE)
            .row(ui, &mut target.orbit_rate);
    }
}

fn walls(ui: &mut Ui, playground: &mut Playground) {
    let units = playground.units();
    if ends(ui, |ui| heading(ui, "Walls"), |ui| ui.button("Add a wall").clicked()) {
        playground.add_wall();
    }
    let count = playground.scene.setup.walls.len();
    if count == 0 {
        return;
    }
    if playground.scene.setup.enemies.perception.sight == Sight::Always {
        note(ui, "Walls block sight only with the sight cone on.");
    }
    let mut selected =
        if let Some(Selection::Wall(index)) = playground.selection { Some(index) } else { None };
    let mut delete = false;
    ui.horizontal(|ui| {
        let label = |index: Option<usize>| {
            index.map_or_else(|| "Pick a wall".to_owned(), |index| format!("Wall {}", index + 1))
        };
        if pick(ui, "Wall", &mut selected, (0..count).map(Some), label) {
            playground.selection = selected.map(Selection::Wall);
        }
        delete = selected.is_some() && ui.button("Delete wall").clicked();
    });
    if let Some(crate::math::Segment { from, to }) =
        selected.and_then(|index| playground.scene.setup.walls.get_mut(index))
    {
        place_fields(ui, "From", units, from);
        place_fields(ui, "To", units, to);
    }
    if delete {
        playground.delete_selection();
    }
}

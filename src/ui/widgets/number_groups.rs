//! Number fields for a seed, a vector and a place.

use egui::Ui;
use glam::{DVec2, DVec3};

use super::numbers::Field;
use crate::math::Engine;
use crate::playground::Edit;
use crate::text::{Quantity, Units};
use crate::ui::actions::Actions;

pub fn seed_field<E: Into<Edit> + 'static>(
    ui: &mut Ui,
    actions: &mut Actions,
    seed: u32,
    edit: fn(u32) -> E,
) {
    let field = Field::new("Seed", Quantity::Plain, Units(Engine::default())).within(0.0..=u32::MAX.into());
    field.step(1.0).row(ui, actions, seed.into(), move |seed| edit(seed.round() as u32));
}

/// A world vector, or only its x and y, as the engine's own X, Y and Z. `edit` gets a world axis and its new value.
pub fn vector_fields<E: Into<Edit>>(
    ui: &mut Ui,
    actions: &mut Actions,
    (name, units): (&str, Units),
    world: &[f64],
    edit: impl Fn(usize, f64) -> E + Copy + 'static,
) {
    ui.spacing_mut().button_padding.x = 7.0;
    for (engine_axis, prefix) in
        ["X ", "Y ", "Z "].into_iter().enumerate().take(if units.0.is_2d() { 2 } else { 3 })
    {
        let along = units.0.vector_to_world(DVec3::AXES[engine_axis]);
        let axis = along.abs().max_position();
        let Some(&value) = world.get(axis) else { continue };
        let sign = along[axis].signum();
        let field = Field::new(format!("{name} {}", prefix.trim()), Quantity::Length, units).prefix(prefix);
        field.show(ui, actions, sign * value, move |value| edit(axis, sign * value));
    }
}

/// A place on the floor, as a name and two numbers.
pub fn place_fields<E: Into<Edit>>(
    ui: &mut Ui,
    actions: &mut Actions,
    (name, units): (&str, Units),
    place: DVec2,
    edit: impl Fn(DVec2) -> E + Copy + 'static,
) {
    ui.horizontal_wrapped(|ui| {
        ui.label(name);
        vector_fields(ui, actions, (name, units), &place.to_array(), move |axis, value| {
            let mut moved = place;
            moved[axis] = value;
            edit(moved)
        });
    });
}

//! The units of the space's axes, as the plot, the table and the settings show them.

use crate::blend::axes::AxisKind;
use crate::playground::Playground;
use crate::scene::value::shortened;
use crate::text::Quantity;
use crate::ui::widgets::Field;

pub fn axis_quantity(playground: &Playground, axis: usize) -> Quantity {
    match playground.scene().setup.blend.axes.kind {
        AxisKind::Direction => [Quantity::Turn, Quantity::Speed][axis],
        AxisKind::Local | AxisKind::Free => Quantity::Plain,
    }
}

/// A field for a value along the axis.
pub fn axis_field(name: &str, playground: &Playground, axis: usize) -> Field {
    Field::new(name, axis_quantity(playground, axis), playground.units())
}

/// The name, with the unit if there is one.
pub fn axis_title(playground: &Playground, axis: usize) -> String {
    let name = shortened(playground.scene().setup.blend.axis_name(axis), 24);
    match playground.units().suffix(axis_quantity(playground, axis)).trim() {
        "" => name,
        unit => format!("{name}, {unit}"),
    }
}

//! The blend space's range, the meaning of its axes, and the method that weighs it.

use egui::Ui;

use crate::blend::Method;
use crate::blend::axes::{AxisKind, HalfAxis};
use crate::blend::space::{MAX_GRID_CELLS, MIN_RANGE};
use crate::named::Named as _;
use crate::playground::Playground;
use crate::scene::limits;
use crate::scene::value::shortened;
use crate::text::Quantity;
use crate::ui::widgets::{Field, dropdown, labelled, note, pick};

pub fn show(ui: &mut Ui, playground: &mut Playground) {
    method(ui, playground);
    heat(ui, playground);
    axes(ui, playground);
    range(ui, playground);
}

/// A field for a value along one of the space's axes.
pub fn axis_field<'a>(name: &'a str, playground: &Playground, axis: usize) -> Field<'a> {
    let quantity = match playground.scene.setup.blend.axes.kind {
        AxisKind::Direction => [Quantity::Turn, Quantity::Speed][axis],
        AxisKind::Local | AxisKind::Free => Quantity::Plain,
    };
    Field::new(name, quantity, playground.units())
}

fn method(ui: &mut Ui, playground: &mut Playground) {
    let units = playground.units();
    let blend = &mut playground.scene.setup.blend;
    let kind = blend.axes.kind;
    let suited = Method::ALL.iter().copied().filter(|&method| kind.suits(method));
    let label = |method: Method| method.label().to_owned();
    labelled(ui, "Method", |ui| pick(ui, "Method", &mut blend.method, suited, label));
    note(
        ui,
        match blend.method {
            Method::Triangles => "Unreal's default, as documented: three samples at most.",
            Method::Grid => "Unreal's grid, as documented: triangle weights baked at the nodes, then mixed.",
            Method::UnscaledTriangles => "Godot's BlendSpace2D, checked against Godot 3.2.3.",
            Method::Nearest => "Godot's discrete modes: the nearest sample alone.",
            Method::CartesianBands => "The published basis of Unity's Freeform Cartesian, not exactly Unity.",
            Method::PolarBands => "The published basis of Unity's Freeform Directional, not exactly Unity.",
            Method::SimpleDirectional => "After Unity's Simple Directional, not checked against Unity.",
        },
    );
    if blend.method == Method::Grid {
        for (axis, name) in ["Cells across", "Cells up"].into_iter().enumerate() {
            let mut cells = f64::from(blend.grid_cells[axis]);
            Field::new(name, Quantity::Plain, units)
                .within(1.0..=MAX_GRID_CELLS.into())
                .step(1.0)
                .row(ui, &mut cells);
            blend.grid_cells[axis] = cells.round() as u32;
        }
    }
    if blend.method == Method::UnscaledTriangles && !blend.triangles.is_empty() {
        note(ui, "The triangles are the file's own, so a new sample plays no part.");
        if ui.button("Triangulate automatically").clicked() {
            blend.triangles.clear();
        }
    }
}

fn heat(ui: &mut Ui, playground: &mut Playground) {
    let mut clips: Vec<&str> =
        playground.world.animator.space.samples.iter().map(|sample| &*sample.clip).collect();
    clips.sort_unstable();
    clips.dedup();
    let before = playground.scene.view.heat.clone();
    let mut clip = before.as_deref();
    let choices = [None].into_iter().chain(clips.into_iter().map(Some));
    let label = |clip: Option<&str>| shortened(clip.unwrap_or("Off"), 22);
    labelled(ui, "Heat map", |ui| pick(ui, "Heat map", &mut clip, choices, label));
    playground.scene.view.heat = clip.map(str::to_owned);
}

fn axes(ui: &mut Ui, playground: &mut Playground) {
    let units = playground.units();
    let blend = &mut playground.scene.setup.blend;
    let mut kind = blend.axes.kind;
    if labelled(ui, "Axes", |ui| dropdown(ui, "Axes", &mut kind)) {
        blend.read_axes_as(kind);
    }
    match kind {
        AxisKind::Direction => {}
        AxisKind::Free => {
            for axis in 0..2 {
                let name = blend.axis_name(axis).to_owned();
                Field::new(&name, Quantity::Plain, units).row(ui, &mut blend.free_point[axis]);
            }
        }
        AxisKind::Local => {
            let (before, axes) = (blend.axes, &mut blend.axes);
            labelled(ui, "Right is", |ui| dropdown::<HalfAxis>(ui, "Right axis", &mut axes.right));
            labelled(ui, "Forward is", |ui| dropdown::<HalfAxis>(ui, "Forward axis", &mut axes.forward));
            // Picking the other's axis makes the two trade places.
            if axes.right.is_along(axes.forward) && axes.right == before.right {
                axes.right = before.forward;
            } else if axes.right.is_along(axes.forward) {
                axes.forward = before.right;
            }
            Field::new("One unit is", Quantity::Speed, units)
                .within(limits::AXIS_SCALE)
                .row(ui, &mut axes.scale);
        }
    }
}

fn range(ui: &mut Ui, playground: &mut Playground) {
    let range = playground.scene.setup.blend.range();
    let mut range = [range.min, range.max];
    let first_axis = usize::from(playground.scene.setup.blend.axes.kind == AxisKind::Direction);
    for axis in first_axis..2 {
        let (low, high) = (range[0][axis], range[1][axis]);
        let gap = 1000.0 * MIN_RANGE;
        let ends = [
            ("from", -limits::MAX_COORDINATE..=low.max(high - gap)),
            ("to", high.min(low + gap)..=limits::MAX_COORDINATE),
        ];
        for (end, (word, limits)) in ends.into_iter().enumerate() {
            let name = format!("{} {word}", playground.scene.setup.blend.axis_name(axis));
            if axis_field(&name, playground, axis).within(limits).row(ui, &mut range[end][axis]) {
                playground.scene.setup.blend.range = Some(crate::math::Bounds::new(range[0], range[1]));
            }
        }
    }
}

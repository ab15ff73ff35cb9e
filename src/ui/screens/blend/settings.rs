//! The meaning of the axes, the method that weighs the space, its range and its smoothing.

use egui::{Atom, Button, Ui, vec2};

use super::axis::{axis_field, axis_quantity};
use super::popup;
use crate::blend::Method;
use crate::blend::axes::AxisKind;
use crate::blend::space::{MAX_GRID_CELLS, MIN_RANGE};
use crate::named::Named as _;
use crate::playground::{BlendEdit, Playground};
use crate::scene::limits::{self, MAX_COORDINATE};
use crate::text::{Quantity, methods, trimmed};
use crate::ui::actions::Actions;
use crate::ui::controls::{smoothing, sprites};
use crate::ui::widgets::{Field, button, dropdown, labelled, named_scope, note, pick};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let blend = &playground.scene().setup.blend;
    if !blend.are_axes_in_doubt {
        named_scope(ui, "axes", |ui| axes(ui, playground, actions));
    }
    // On a line these all blend the two neighbours, so there is nothing to choose.
    let is_linear = blend.method.plays_a_triangle() || blend.method == Method::CartesianBands;
    if !(blend.axes.is_1d && is_linear) {
        named_scope(ui, "method", |ui| method(ui, playground, actions));
    }
    if !(blend.axes.is_1d && blend.axes.has_direction_axis()) {
        popup_row(ui, "Range", &range_summary(playground), |ui| range(ui, playground, actions));
    }
    let is_smoothed =
        blend.direction_smoothing > 0.0 || blend.speed_smoothing > 0.0 || blend.weight_rate > 0.0;
    let summary = match (is_smoothed, blend.wrap) {
        (false, false) => "Off",
        (false, true) => "Off, with Wrap Input",
        (true, false) => "On",
        (true, true) => "On, with Wrap Input",
    };
    popup_row(ui, "Smoothing", summary, |ui| smoothing::show(ui, playground, actions));
}

fn popup_row(ui: &mut Ui, name: &str, summary: &str, contents: impl FnOnce(&mut Ui)) {
    let button = Button::new((Atom::grow(), summary, Atom::grow())).truncate().min_size(vec2(104.0, 0.0));
    let button = named_scope(ui, name, |ui| labelled(ui, name, |ui| ui.add(button)));
    popup::show(&button.accessible_name(name), contents);
}

fn range_summary(playground: &Playground) -> String {
    let range = playground.scene().setup.blend.range();
    let spans = (0..playground.scene().setup.blend.axes.count()).map(|axis| {
        let [low, high] = [range.min[axis], range.max[axis]]
            .map(|end| playground.units().shown(axis_quantity(playground, axis), end));
        format!("{} to {}", trimmed(low.min(high), 2), trimmed(low.max(high), 2))
    });
    spans.collect::<Vec<_>>().join(", ")
}

fn method(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let blend = &playground.scene().setup.blend;
    let suited = Method::ALL.iter().copied().filter(|&method| blend.axes.kind.suits(method));
    let label = |method: Method| methods::name(method, playground.scene().view.engine).to_owned();
    if let Some(method) = labelled(ui, "Method", |ui| pick(ui, "Method", blend.method, suited, label)) {
        actions.edit(BlendEdit::Method(method));
    }
    note(ui, methods::origin(blend.method));
    if playground.world().animator.space.picks_sprites() {
        sprites::margin(ui, playground, actions);
    }
    if blend.method == Method::Grid {
        for (axis, name) in ["Cells across", "Cells up"].into_iter().take(blend.axes.count()).enumerate() {
            let field =
                Field::new(name, Quantity::Plain, playground.units()).within(1.0..=MAX_GRID_CELLS.into());
            let edit = move |cells: f64| BlendEdit::GridCells { axis, cells: cells.round() as u32 };
            field.step(1.0).row(ui, actions, blend.grid_cells[axis].into(), edit);
        }
    }
    if blend.method.is_godots() && !blend.triangles.is_empty() {
        note(ui, "The triangles are the file's own.");
        button(ui, actions, "Triangulate automatically", BlendEdit::TriangulateAutomatically);
    }
}

fn axes(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, blend) = (playground.units(), &playground.scene().setup.blend);
    let axes = blend.axes;
    let label = |kind: AxisKind| match kind {
        AxisKind::Direction if axes.is_1d => "Direction".to_owned(),
        AxisKind::Local if axes.is_1d => "Speed".to_owned(),
        _ => kind.label().to_owned(),
    };
    let kinds = AxisKind::ALL.iter().copied();
    if let Some(kind) = labelled(ui, "Axes", |ui| pick(ui, "Axes", axes.kind, kinds, label)) {
        actions.edit(BlendEdit::Axes(kind));
    }
    match axes.kind {
        AxisKind::Direction | AxisKind::Local if axes.is_1d => {
            let name = if axes.has_direction_axis() { "The clips move at" } else { "One unit is" };
            let scale = Field::new(name, Quantity::Speed, units).within(limits::AXIS_SCALE);
            scale.row(ui, actions, axes.scale, BlendEdit::AxisScale);
        }
        AxisKind::Direction => {}
        AxisKind::Free => {
            for axis in 0..axes.count() {
                let field = Field::new(blend.axis_name(axis), Quantity::Plain, units);
                let edit = move |value| BlendEdit::FreePoint { axis, value };
                // The two axes may have one name.
                ui.push_id(axis, |ui| field.row(ui, actions, blend.free_point[axis], edit));
            }
        }
        AxisKind::Local => {
            labelled(ui, "Right is", |ui| {
                dropdown(ui, actions, "Right axis", axes.right, BlendEdit::RightAxis);
            });
            labelled(ui, "Forward is", |ui| {
                dropdown(ui, actions, "Forward axis", axes.forward, BlendEdit::ForwardAxis);
            });
            let scale = Field::new("One unit is", Quantity::Speed, units).within(limits::AXIS_SCALE);
            scale.row(ui, actions, axes.scale, BlendEdit::AxisScale);
        }
    }
}

fn range(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let blend = &playground.scene().setup.blend;
    let (range, gap) = (blend.range(), 1000.0 * MIN_RANGE);
    if blend.axes.kind == AxisKind::Direction {
        note(ui, "Only the speed axis has a range to set.");
    }
    for axis in usize::from(blend.axes.kind == AxisKind::Direction)..blend.axes.count() {
        let (low, high) = (range.min[axis], range.max[axis]);
        let field = |end: &str| axis_field(&format!("{} {end}", blend.axis_name(axis)), playground, axis);
        ui.push_id(("range", axis), |ui| {
            let start = field("from").within(-MAX_COORDINATE..=low.max(high - gap));
            start.row(ui, actions, low, move |value| BlendEdit::RangeStart { axis, value });
            let end = field("to").within(high.min(low + gap)..=MAX_COORDINATE);
            end.row(ui, actions, high, move |value| BlendEdit::RangeEnd { axis, value });
        });
    }
}

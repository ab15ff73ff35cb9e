//! The blend space as a picture, with its input point and its samples to drag.

use egui::{Margin, Sense, Shape, Stroke, Ui};
use glam::{DVec2, dvec2};

use super::heat_map::HeatMap;
use crate::blend::Method;
use crate::blend::axes::AxisKind;
use crate::blend::space::{BlendSpace, Sample};
use crate::math::Bounds;
use crate::named::Named as _;
use crate::playground::{BlendEdit, CharacterEdit, Edit, Playground, SampleEdit, Selection, round_to};
use crate::scene::value::quoted;
use crate::ui::actions::Actions;

use crate::text::{Quantity, Units, signed, trimmed};
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::handles::{self, Handle, Move};
use crate::ui::widgets::{note, scroll_with_drag};

/// A dragged sample this many points from another's row or column joins it.
const MAGNET: f32 = 4.0;
/// An arrow key moves a point by this share of each axis: 5° and 10 cm/s in the presets.
const KEY_STEP: DVec2 = dvec2(1.0 / 72.0, 1.0 / 60.0);
/// At exactly ±180 rounding would pick the end, and the point would leap across.
const SHORT_OF_THE_SEAM: f64 = 179.999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum HandleId {
    Input,
    Sample(usize),
}

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions, editing: bool, heat: &mut HeatMap) {
    let space = &playground.world().animator.space;
    let bounds =
        space.samples.iter().fold(space.settings.range(), |bounds, sample| bounds.including(sample.position));
    let kind = space.settings.axes.kind;
    let height = if kind == AxisKind::Direction { if editing { 170.0 } else { 124.0 } } else { 190.0 };
    let margin = Margin { left: 36, right: 8, top: 8, bottom: 22 };
    let mut chart = Chart::new(ui, "Blend space plot", height, margin, bounds, Sense::CLICK | Sense::DRAG);
    if kind == AxisKind::Local {
        chart.make_square();
    }
    let hot = edit(ui, &chart, playground, actions, editing, bounds);
    heat.paint(ui, &chart, playground, bounds);
    lines(ui, &chart, space);
    ticks(ui, &chart, space, playground.units());
    points(ui, &chart, playground, hot);
    let (axes, [across, up]) =
        (space.settings.axes, [0, 1].map(|axis| quoted(space.settings.axis_name(axis))));
    match kind {
        AxisKind::Direction => {}
        AxisKind::Local => {
            note(ui, format!("Right is {} and forward is {}.", axes.right.label(), axes.forward.label()));
        }
        AxisKind::Free => note(ui, format!("{across} across, {up} up. Drag the point.")),
    }
}

fn edit(
    ui: &Ui,
    chart: &Chart,
    playground: &Playground,
    actions: &mut Actions,
    editing: bool,
    bounds: Bounds,
) -> Option<HandleId> {
    let animator = &playground.world().animator;
    let input = bounds.clamp(animator.input());
    let samples = animator.space.samples.iter().enumerate().filter(|_| editing).map(|(index, sample)| {
        let name =
            (playground.selection() == Some(Selection::Sample(index))).then(|| "Selected sample".to_owned());
        Handle::small(ui, HandleId::Sample(index), chart.to_screen(sample.position), name)
    });
    let point = Handle::small(ui, HandleId::Input, chart.to_screen(input), Some("Blend input".to_owned()));
    let all: Vec<_> = samples.chain([point]).collect();
    let gestures = handles::interact(ui, &chart.response, &all);
    let place = |movement: Move, now: DVec2| match movement {
        Move::To(pointer) => bounds.clamp(chart.to_value(pointer)),
        Move::Steps(steps) => {
            bounds.clamp(now + dvec2(steps.x.into(), (-steps.y).into()) * KEY_STEP * bounds.size())
        }
    };
    if let Some(HandleId::Sample(index)) = gestures.picked {
        actions.edit(Edit::Select(Some(Selection::Sample(index))));
    }
    let bare = chart.response.interact_pointer_pos().filter(|_| !gestures.holding);
    let moved = match bare {
        Some(pointer) if editing && chart.response.double_clicked() => {
            actions.edit(BlendEdit::AddSample(rounded(place(Move::To(pointer), input), bounds.size())));
            None
        }
        Some(_) if theme::is_touch(ui) && !chart.response.clicked() => {
            scroll_with_drag(ui, &chart.response);
            None
        }
        Some(pointer) if !editing => Some((HandleId::Input, Move::To(pointer))),
        _ => gestures.moved,
    };
    match moved {
        Some((HandleId::Input, movement)) => {
            let mut point = rounded(place(movement, input), bounds.size());
            if playground.scene().setup.blend.axes.kind == AxisKind::Direction {
                point = dvec2(point.x.clamp(-SHORT_OF_THE_SEAM, SHORT_OF_THE_SEAM), point.y.max(0.0));
            }
            match animator.space.settings.axes.velocity(point) {
                Some(local) => {
                    let velocity = playground.world().direction.base.yaw.unit().rotate(local);
                    actions.edit(CharacterEdit::GroundVelocity(velocity));
                }
                None => {
                    (0..2).for_each(|axis| actions.edit(BlendEdit::FreePoint { axis, value: point[axis] }));
                }
            }
        }
        Some((HandleId::Sample(index), movement)) => {
            let samples = &animator.space.samples;
            let mut point = rounded(place(movement, samples.get(index)?.position), bounds.size());
            let others = samples
                .iter()
                .enumerate()
                .filter(|(other, _)| *other != index && matches!(movement, Move::To(_)));
            for other in others.map(|(_, sample)| sample.position) {
                let gap = (chart.to_screen(other) - chart.to_screen(point)).abs();
                point = DVec2::select(glam::bvec2(gap.x < MAGNET, gap.y < MAGNET), other, point);
            }
            actions.edit(BlendEdit::Sample(index, SampleEdit::Position(point)));
        }
        None => {}
    }
    gestures.hot
}

/// To about a three-hundredth of each axis.
fn rounded(point: DVec2, size: DVec2) -> DVec2 {
    let decimals = |size: f64| (2.0 - size.log10().floor()) as i32;
    dvec2(round_to(point.x, decimals(size.x)), round_to(point.y, decimals(size.y)))
}

fn lines(ui: &Ui, chart: &Chart, space: &BlendSpace) {
    let stroke = Stroke::new(1.0, Palette::of(ui).line);
    let crate::math::Bounds { min, max } = space.settings.range();
    let cells = match space.settings.method {
        Method::Grid => space.settings.grid_cells,
        Method::Triangles | Method::UnscaledTriangles => {
            for edge in space.edges() {
                chart.painter.line_segment(edge.ends().map(|end| chart.to_screen(end)), stroke);
            }
            glam::UVec2::ONE
        }
        _ => glam::UVec2::splat(2),
    };
    for axis in 0..2 {
        for line in 0..=cells[axis] {
            let mut ends = [min, max];
            for end in &mut ends {
                end[axis] = min[axis] + (max[axis] - min[axis]) * f64::from(line) / f64::from(cells[axis]);
            }
            chart.painter.line_segment(ends.map(|end| chart.to_screen(end)), stroke);
        }
    }
}

fn ticks(ui: &Ui, chart: &Chart, space: &BlendSpace, units: Units) {
    let (palette, crate::math::Bounds { min, max }) = (Palette::of(ui), space.settings.range());
    let axes = space.settings.axes;
    let along = |axis: usize, parts: u8| {
        (0..=parts).map(move |part| min[axis] + (max[axis] - min[axis]) * f64::from(part) / f64::from(parts))
    };
    if axes.kind == AxisKind::Direction {
        for x in along(0, 4) {
            let text = signed(units.shown(Quantity::Turn, x), units.decimals(Quantity::Turn, 0));
            chart.x_tick(x, &text, if x == 0.0 { palette.muted } else { palette.turn(x.signum()) });
        }
        for y in along(1, 2) {
            chart.y_tick(y, &trimmed(units.shown(Quantity::Speed, y), 1), palette.muted);
        }
        return;
    }
    let colour = |point: DVec2| match axes.velocity(point).map(|velocity| velocity.y) {
        Some(sideways) if sideways != 0.0 => palette.turn(sideways.signum()),
        _ => palette.muted,
    };
    along(0, 2).for_each(|x| chart.x_tick(x, &trimmed(x, 2), colour(dvec2(x, 0.0))));
    along(1, 2).for_each(|y| chart.y_tick(y, &trimmed(y, 2), colour(dvec2(0.0, y))));
}

fn points(ui: &Ui, chart: &Chart, playground: &Playground, hot: Option<HandleId>) {
    let (palette, animator) = (Palette::of(ui), &playground.world().animator);
    let (space, hidden) = (&animator.space, playground.scene().view.readout_hidden);
    let weights = if hidden { vec![0.0; space.samples.len()] } else { space.weights(animator.input()) };
    let playing = space.samples.iter().zip(&weights).filter(|(_, weight)| **weight > 0.0);
    let corners: Vec<_> = playing.map(|(sample, _)| chart.to_screen(sample.position)).collect();
    let input = chart.area.clamp(chart.to_screen(animator.input()));
    let tint = palette.velocity.gamma_multiply(0.2);
    if corners.len() == 3 && matches!(space.settings.method, Method::Triangles | Method::UnscaledTriangles) {
        chart.painter.add(Shape::convex_polygon(corners, tint, Stroke::NONE));
    } else {
        for corner in corners {
            chart.painter.line_segment([input, corner], Stroke::new(3.0, tint));
        }
    }
    for (index, (sample, weight)) in space.samples.iter().zip(weights).enumerate() {
        let at = chart.to_screen(sample.position);
        if weight > 0.0 {
            chart.painter.circle_filled(at, 4.0 + 3.5 * weight.sqrt() as f32, palette.velocity);
        } else {
            chart.painter.circle_filled(at, 3.0, palette.muted.gamma_multiply(0.7));
        }
        if playground.selection() == Some(Selection::Sample(index)) || hot == Some(HandleId::Sample(index)) {
            chart.painter.circle_stroke(at, 7.0, Stroke::new(1.5, palette.ink));
        }
    }
    if !hidden {
        let radius = if hot == Some(HandleId::Input) { 6.5 } else { 5.0 };
        chart.painter.circle(input, radius, palette.panel, Stroke::new(2.0, palette.ink));
    }
    let near = |sample: &&Sample| {
        chart
            .response
            .hover_pos()
            .is_some_and(|pointer| chart.to_screen(sample.position).distance(pointer) < 8.0)
    };
    if let Some(sample) = space.samples.iter().find(near) {
        chart.response.clone().on_hover_text_at_pointer(&sample.clip);
    }
}

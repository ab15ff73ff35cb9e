//! Foot slide, foot gap or one clip's weight, over the whole blend space.

use egui::{Color32, Mesh, Ui};
use glam::{DVec2, dvec2};

use crate::blend::Method;
use crate::blend::axes::AxisKind;
use crate::blend::space::{BlendSpace, FootMap, HALF_TRACK};
use crate::math::Bounds;
use crate::playground::Playground;
use crate::ui::theme::Palette;
use crate::ui::widgets::chart::Chart;

const ACROSS: u32 = 72;
const UP: u32 = 24;
const NODES: usize = ((ACROSS + 1) * (UP + 1)) as usize;
/// Nodes times samples that one frame may weigh. A large space takes several frames, so a drag stays smooth.
const WORK_PER_FRAME: usize = 60_000;
/// How much more a sample costs in gradient bands and grids than in triangles.
const SLOW_METHOD_COST: usize = 6;

/// What a map shows.
#[derive(Clone, PartialEq)]
pub enum Measure {
    FootSlide,
    FootGap,
    Weight(String),
}

impl Measure {
    pub fn of_clip(playground: &Playground) -> Option<Self> {
        playground.heat_map_clip().map(|clip| Self::Weight(clip.to_owned()))
    }

    /// The one picked under "Colour by".
    pub fn chosen(playground: &Playground) -> Option<Self> {
        Self::of_clip(playground).or(match playground.scene().view.foot_map {
            _ if playground.scene().setup.blend.known_axes().kind == AxisKind::Free => None,
            FootMap::Off => None,
            FootMap::Slide => Some(Self::FootSlide),
            FootMap::Gap => Some(Self::FootGap),
        })
    }

    /// The values that get no colour and full colour.
    pub fn scale(&self, space: &BlendSpace) -> [f64; 2] {
        match self {
            Self::FootSlide => [0.0, space.settings.top_speed()],
            Self::FootGap => [HALF_TRACK, 0.0],
            Self::Weight(_) => [0.0, 1.0],
        }
    }

    /// `share` runs from 0 to 1 along the scale.
    pub fn colour(&self, palette: &Palette, share: f64) -> Color32 {
        let full = if matches!(self, Self::Weight(_)) { palette.base } else { palette.enemy };
        full.gamma_multiply(0.75 * share.clamp(0.0, 1.0) as f32)
    }

    fn at(&self, space: &BlendSpace, point: DVec2) -> Option<f64> {
        match self {
            Self::FootSlide => space.foot_slide_at(point),
            Self::FootGap => space.foot_gap_at(point),
            Self::Weight(clip) => Some(space.clip_weight(&space.weights(point), clip)),
        }
    }
}

/// The values at the nodes of a grid. After a change they are renewed in turn, a frame's share at a time.
#[derive(Default)]
pub struct HeatMap {
    measure: Option<Measure>,
    revision: Option<u64>,
    values: Vec<Option<f64>>,
    next_node: usize,
    stale_nodes: usize,
}

impl HeatMap {
    /// Does this frame's share of the work.
    pub fn update(&mut self, ui: &Ui, playground: &Playground, measure: Option<Measure>, bounds: Bounds) {
        if self.measure != measure {
            *self = Self { measure, values: vec![None; NODES], ..Self::default() };
        }
        let Some(measure) = &self.measure else { return };
        let (space, revision) = (&playground.world().animator.space, Some(playground.revisions().blend));
        if self.revision != revision {
            (self.revision, self.stale_nodes) = (revision, NODES);
        }
        for _ in 0..nodes_per_frame(space).min(self.stale_nodes) {
            let point = space.settings.axes.on_line(node_point(self.next_node, bounds));
            self.values[self.next_node] = measure.at(space, point);
            self.next_node = (self.next_node + 1) % NODES;
            self.stale_nodes -= 1;
        }
        if self.stale_nodes > 0 {
            ui.request_repaint();
        }
    }

    /// The place and value of the most slide or the least gap, once the map is whole. Of equals, the last wins.
    pub fn worst(&self, space: &BlendSpace, bounds: Bounds) -> Option<(DVec2, f64)> {
        let sign = match self.measure.as_ref().filter(|_| self.stale_nodes == 0)? {
            Measure::FootSlide => 1.0,
            Measure::FootGap => -1.0,
            Measure::Weight(_) => return None,
        };
        let known = self.values.iter().enumerate().filter_map(|(node, value)| Some((node, (*value)?)));
        let (node, value) = known.max_by_key(|(_, value)| (sign * value * 1e3).round() as i64)?;
        Some((space.settings.axes.on_line(node_point(node, bounds)), value))
    }

    pub fn paint(&self, ui: &Ui, chart: &Chart, space: &BlendSpace, bounds: Bounds) {
        let Some(measure) = &self.measure else { return };
        let ([none, full], palette) = (measure.scale(space), Palette::of(ui));
        let mut mesh = Mesh::default();
        for (node, value) in self.values.iter().enumerate() {
            let share = value.map_or(0.0, |value| (value - none) / (full - none));
            mesh.colored_vertex(chart.to_screen(node_point(node, bounds)), measure.colour(palette, share));
        }
        for corner in (0..UP).flat_map(|row| (0..ACROSS).map(move |column| row * (ACROSS + 1) + column)) {
            let above = corner + ACROSS + 1;
            // The diagonals mirror, so that a layout's left and right halves look alike.
            let is_left = corner % (ACROSS + 1) < ACROSS / 2;
            mesh.add_triangle(corner, corner + 1, if is_left { above + 1 } else { above });
            mesh.add_triangle(if is_left { corner } else { corner + 1 }, above, above + 1);
        }
        chart.painter.add(mesh);
    }
}

fn node_point(node: usize, bounds: Bounds) -> DVec2 {
    let (column, row) = (node as u32 % (ACROSS + 1), node as u32 / (ACROSS + 1));
    bounds.min + bounds.size() * dvec2(column.into(), row.into()) / dvec2(ACROSS.into(), UP.into())
}

fn nodes_per_frame(space: &BlendSpace) -> usize {
    let is_quick = space.settings.method.plays_a_triangle() || space.settings.method == Method::Nearest;
    WORK_PER_FRAME / (space.samples.len().max(1) * if is_quick { 1 } else { SLOW_METHOD_COST })
}

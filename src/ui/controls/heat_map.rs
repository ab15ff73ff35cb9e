//! One clip's weight over the whole blend space.

use egui::{Mesh, Ui};
use glam::{DVec2, dvec2};

use crate::math::Bounds;
use crate::playground::Playground;
use crate::ui::theme::Palette;
use crate::ui::widgets::chart::Chart;

const ACROSS: u32 = 48;
const UP: u32 = 24;

/// The weights at the nodes of a grid, kept until the blend space or the clip changes.
#[derive(Default)]
pub struct HeatMap {
    revision: Option<u64>,
    nodes: Vec<(DVec2, f64)>,
}

impl HeatMap {
    pub fn paint(&mut self, ui: &Ui, chart: &Chart, playground: &Playground, bounds: Bounds) {
        let Some(clip) = playground.heat_map_clip() else { return };
        let (space, revision) = (&playground.world().animator.space, Some(playground.revisions().blend));
        if self.revision != revision {
            self.revision = revision;
            let shares =
                (0..=UP).flat_map(|row| (0..=ACROSS).map(move |column| dvec2(column.into(), row.into())));
            let points =
                shares.map(|node| bounds.min + bounds.size() * node / dvec2(ACROSS.into(), UP.into()));
            self.nodes =
                points.map(|point| (point, space.clip_weight(&space.weights(point), clip))).collect();
        }
        let mut mesh = Mesh::default();
        for &(point, weight) in &self.nodes {
            mesh.colored_vertex(
                chart.to_screen(point),
                Palette::of(ui).base.gamma_multiply(0.75 * weight as f32),
            );
        }
        for corner in (0..UP).flat_map(|row| (0..ACROSS).map(move |column| row * (ACROSS + 1) + column)) {
            let above = corner + ACROSS + 1;
            mesh.add_triangle(corner, corner + 1, above);
            mesh.add_triangle(corner + 1, above, above + 1);
        }
        chart.painter.add(mesh);
    }
}

//! The crowd as one mesh, coloured by how far each member still has to turn.

use std::sync::Arc;

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Shape};

use super::camera::on_screen;
use super::canvas::Canvas;
use crate::math::Angle;
use crate::sim::crowd::FLOOR_SIZE;

/// Up to this many are darts; more are plain triangles.
const MOST_DARTS: usize = 3000;
/// How many corners a shape has, and the triangles over them.
const DART: (usize, &[u32]) = (4, &[0, 1, 3, 0, 3, 2]);
const TRIANGLE: (usize, &[u32]) = (3, &[0, 1, 2]);
const SHADES: usize = 32;
/// The turn, in degrees, at which the colour is full.
const FULL_COLOUR: f64 = 45.0;

#[derive(Default)]
pub struct CrowdMesh {
    /// Kept between frames so that its memory is used again.
    mesh: Arc<Mesh>,
    darts: bool,
}

impl CrowdMesh {
    pub fn paint(&mut self, canvas: &Canvas<'_>) {
        let (agents, palette, view) = (&canvas.playground.world.crowd.agents, canvas.palette, canvas.view);
        // Culling would measure every vertex, only to find that the mesh is in view.
        canvas
            .painter
            .ctx()
            .tessellation_options_mut(|options| options.coarse_tessellation_culling = agents.is_empty());
        if agents.is_empty() {
            *self = Self::default();
            return;
        }
        let spacing = view.length((FLOOR_SIZE.element_product() / agents.len() as f64).sqrt());
        let size = (0.55 * spacing).clamp(1.5, 11.0);
        let calm = palette.muted.lerp_to_gamma(palette.floor, 0.5);
        let shades: [[Color32; SHADES]; 2] = [palette.right, palette.left].map(|full| {
            std::array::from_fn(|shade| calm.lerp_to_gamma(full, shade as f32 / (SHADES - 1) as f32))
        });
        let (in_view, darts) = (view.rect.expand(size), agents.len() <= MOST_DARTS);

        let (corners, triangles) = if darts { DART } else { TRIANGLE };

        let mesh = Arc::make_mut(&mut self.mesh);
        mesh.vertices.resize(agents.len() * corners, Vertex::default());
        let mut filled = 0;
        for agent in agents {
            let at = view.to_screen(agent.position);
            if !in_view.contains(at) {
                continue;
            }
            let to_go = agent.to_go.unwrap_or(Angle::ZERO).degrees();
            let shade = ((to_go.abs() * (SHADES as f64 / FULL_COLOUR)) as usize).min(SHADES - 1);
            let colour = shades[usize::from(to_go < 0.0)][shade];
            let along = on_screen(agent.forward()) * size;
            let (tail, across) = (at - along * 0.7, along.rot90() * 0.5);
            let vertices = &mut mesh.vertices[filled..filled + corners];
            vertices[0] = Vertex::untextured(at + along, colour);
            vertices[1] = Vertex::untextured(tail + across, colour);
            vertices[2] = Vertex::untextured(tail - across, colour);
            if darts {
                vertices[3] = Vertex::untextured(at - along * 0.3, colour);
            }
            filled += corners;
        }
        mesh.vertices.truncate(filled);

        // The indices depend only on the count and the shape, so the last frame's are mostly still right.
        let kept = if darts == self.darts { filled / corners * triangles.len() } else { 0 };
        self.darts = darts;
        mesh.indices.truncate(kept);
        for first in (mesh.indices.len() / triangles.len() * corners..filled).step_by(corners) {
            mesh.indices.extend(triangles.iter().map(|corner| first as u32 + corner));
        }
        // A clip rectangle of its own keeps egui from copying the mesh again as later shapes join it.
        canvas.painter.with_clip_rect(view.rect.shrink(0.1)).add(Shape::Mesh(Arc::clone(&self.mesh)));
    }
}

//! The crowd as one mesh, coloured by how far each member still has to turn.

use std::sync::Arc;

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Shape};

use super::camera::on_screen;
use super::canvas::Canvas;
use crate::sim::crowd::FLOOR_SIZE;

/// Up to this many are darts; more are plain triangles.
const MOST_DARTS: usize = 3000;
const SHADES: usize = 32;
/// The turn, in degrees, at which the colour is full.
const FULL_COLOUR: f64 = 45.0;

#[derive(Default)]
pub struct CrowdMesh {
    /// Kept between frames so that its memory is used again.
    mesh: Arc<Mesh>,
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

        let mesh = Arc::make_mut(&mut self.mesh);
        mesh.vertices.clear();
        mesh.indices.clear();
        for agent in agents {
            let at = view.to_screen(agent.position);
            if !in_view.contains(at) {
                continue;
            }
            let to_go = agent.to_go.map_or(0.0, crate::math::Angle::degrees);
            let shade = ((to_go.abs() * (SHADES as f64 / FULL_COLOUR)) as usize).min(SHADES - 1);
            let vertex = |pos| Vertex::untextured(pos, shades[usize::from(to_go < 0.0)][shade]);
            let along = on_screen(agent.forward()) * size;
            let (tail, across) = (at - along * 0.7, along.rot90() * 0.5);
            let first = mesh.vertices.len() as u32;
            mesh.vertices.extend_from_slice(&[
                vertex(at + along),
                vertex(tail + across),
                vertex(tail - across),
            ]);
            if darts {
                mesh.vertices.push(vertex(at - along * 0.3));
                mesh.indices.extend_from_slice(&[first, first + 1, first + 3, first, first + 3, first + 2]);
            } else {
                mesh.indices.extend_from_slice(&[first, first + 1, first + 2]);
            }
        }
        // A clip rectangle of its own keeps egui from copying the mesh again as later shapes join it.
        canvas.painter.with_clip_rect(view.rect.shrink(0.1)).add(Shape::Mesh(Arc::clone(&self.mesh)));
    }
}

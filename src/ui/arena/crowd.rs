//! The crowd as one mesh, coloured by how far each member still has to turn.

use std::sync::Arc;

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Shape};

use super::camera::on_screen;
use super::canvas::Canvas;
use super::dart::Dart;
use crate::math::Angle;
use crate::sim::crowd::FLOOR_SIZE;

const SHADES: usize = 32;
/// The turn, in degrees, at which the colour is full.
const FULL_COLOUR: f64 = 45.0;

#[derive(Default)]
pub struct CrowdMesh {
    /// Kept between frames so that its memory is used again.
    mesh: Arc<Mesh>,
    dart: Option<Dart>,
}

impl CrowdMesh {
    pub fn paint(&mut self, canvas: &Canvas<'_>) {
        let (agents, palette, view) = (&canvas.playground.world.crowd.agents, canvas.palette, canvas.view);
        let ctx = canvas.painter.ctx();
        // Culling would measure every vertex, only to find that the mesh is in view.
        ctx.tessellation_options_mut(|options| options.coarse_tessellation_culling = agents.is_empty());
        if agents.is_empty() {
            *self = Self::default();
            return;
        }
        let spacing = view.length((FLOOR_SIZE.element_product() / agents.len() as f64).sqrt());
        let dart = Dart::sized(&mut self.dart, ctx, (0.55 * spacing).clamp(1.5, 11.0));
        let calm = palette.muted.lerp_to_gamma(palette.floor, 0.5);
        let shades: [[Color32; SHADES]; 2] = [palette.right, palette.left].map(|full| {
            std::array::from_fn(|shade| calm.lerp_to_gamma(full, shade as f32 / (SHADES - 1) as f32))
        });
        let (in_view, [nose, wing, _]) = (view.rect.expand(dart.corners[0].x), dart.corners);

        let mesh = Arc::make_mut(&mut self.mesh);
        mesh.texture_id = dart.texture.id();
        mesh.vertices.resize(3 * agents.len(), Vertex::default());
        let (triangles, mut drawn) = (mesh.vertices.as_chunks_mut().0, 0);
        for agent in agents {
            let at = view.to_screen(agent.position);
            if !in_view.contains(at) {
                continue;
            }
            let to_go = agent.to_go.unwrap_or(Angle::ZERO).degrees();
            let shade = ((to_go.abs() * (SHADES as f64 / FULL_COLOUR)) as usize).min(SHADES - 1);
            let color = shades[usize::from(to_go < 0.0)][shade];
            let along = on_screen(agent.forward());
            let (tail, across) = (at + along * wing.x, along.rot90() * wing.y);
            triangles[drawn] = [
                Vertex { pos: at + along * nose.x, uv: dart.uvs[0], color },
                Vertex { pos: tail + across, uv: dart.uvs[1], color },
                Vertex { pos: tail - across, uv: dart.uvs[2], color },
            ];
            drawn += 1;
        }
        mesh.vertices.truncate(3 * drawn);
        mesh.indices.truncate(3 * drawn);
        mesh.indices.extend(mesh.indices.len() as u32..3 * drawn as u32);
        canvas.painter.add(Shape::Mesh(Arc::clone(&self.mesh)));
    }
}

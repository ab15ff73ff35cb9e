//! The crowd, coloured by how far each member still has to turn.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use egui::Color32;

use super::canvas::Canvas;
use super::dart::Dart;
use super::stamps::{StampMesh, Stamper, Stamps, place};
use crate::math::{Angle, quick};
use crate::sim::crowd::FLOOR_SIZE;

const SHADES: usize = 32;
/// The turn, in degrees, at which the colour is full.
const FULL_COLOUR: f64 = 45.0;

#[derive(Default)]
pub struct CrowdLayer {
    /// Kept between frames so that its memory is used again.
    stamps: Option<Arc<Stamps>>,
    mesh: StampMesh,
}

impl CrowdLayer {
    pub fn paint(&mut self, canvas: &Canvas<'_>, stamper: Option<&mut Stamper>) {
        let (ctx, count) = (canvas.painter.ctx(), canvas.playground.world.crowd.agents.len());
        // Culling would measure every vertex, only to find that the meshes are in view.
        ctx.tessellation_options_mut(|options| options.coarse_tessellation_culling = count == 0);
        if count == 0 {
            *self = Self::default();
            return;
        }
        let spacing = canvas.view.length((FLOOR_SIZE.element_product() / count as f64).sqrt());
        let last = self.stamps.take().map(Arc::unwrap_or_clone);
        let (dart, mut places) = last.map(|last| (Some(last.dart), last.places)).unwrap_or_default();
        let dart = Dart::sized(dart, (0.55 * spacing).clamp(1.5, 11.0), ctx.pixels_per_point());
        place_members(canvas, dart.corners[0].x, &mut places);

        let stamps = self.stamps.insert(Arc::new(Stamps { dart, places }));
        let shape = stamper.and_then(|stamper| stamper(ctx, stamps));
        canvas.painter.add(shape.unwrap_or_else(|| self.mesh.shape(ctx, stamps)));
    }
}

/// Only those within `reach` of the view.
#[inline(never)]
fn place_members(canvas: &Canvas<'_>, reach: f32, places: &mut Vec<[u32; 4]>) {
    let (agents, palette, view) = (&canvas.playground.world.crowd.agents, canvas.palette, canvas.view);
    let calm = palette.muted.lerp_to_gamma(palette.floor, 0.5);
    let shades: [[Color32; SHADES]; 2] = [palette.right, palette.left].map(|full| {
        std::array::from_fn(|shade| calm.lerp_to_gamma(full, shade as f32 / (SHADES - 1) as f32))
    });
    let (middle, half) = (view.rect.center(), view.rect.expand(reach).size() / 2.0);
    places.resize(agents.len(), [0; 4]);
    let mut shown = 0;
    for agent in agents {
        let (at, to_go) = (view.to_screen(agent.position), agent.to_go.unwrap_or(Angle::ZERO).degrees());
        let shade = quick::nearest(to_go.abs() * ((SHADES - 1) as f64 / FULL_COLOUR)).1.min(SHADES - 1);
        let radians = agent.heading().radians() as f32 - FRAC_PI_2;
        places[shown] = place(at, radians, shades[usize::from(to_go < 0.0)][shade]);
        // Members come in no order, so a branch here would often be mispredicted.
        shown +=
            usize::from((at.x - middle.x).abs() <= half.x) & usize::from((at.y - middle.y).abs() <= half.y);
    }
    places.truncate(shown);
}

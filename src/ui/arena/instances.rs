//! One dart at many members, and the mesh of triangles that shows it.

use std::sync::Arc;

use egui::emath::Rot2;
use egui::epaint::Vertex;
use egui::{Color32, Context, Mesh, Pos2, Shape, TextureHandle, TextureOptions, pos2};

use super::dart::Dart;

#[derive(Clone)]
pub struct Instances {
    pub dart: Arc<Dart>,
    /// Each made by [`instance`].
    pub members: Vec<[u32; 4]>,
}

/// As the page's shader reads it. The angle is clockwise from the screen's x.
#[inline(always)]
pub fn instance(at: Pos2, radians: f32, colour: Color32) -> [u32; 4] {
    [at.x.to_bits(), at.y.to_bits(), radians.to_bits(), u32::from_le_bytes(colour.to_array())]
}

/// Has the graphics card work out the mesh's corners, where it can.
pub type CrowdRenderer = Box<dyn FnMut(&Context, &Arc<Instances>) -> Option<Shape>>;

/// The mesh as egui draws it, for the desktop and for WebGL 1.
#[derive(Default)]
pub struct InstanceMesh {
    /// Kept between frames so that its memory is used again.
    mesh: Arc<Mesh>,
    texture: Option<(Arc<Dart>, TextureHandle)>,
}

impl InstanceMesh {
    pub fn shape(&mut self, ctx: &Context, Instances { dart, members }: &Instances) -> Shape {
        self.texture.take_if(|(made_for, _)| !Arc::ptr_eq(made_for, dart));
        let (_, texture) = self.texture.get_or_insert_with(|| {
            (Arc::clone(dart), ctx.load_texture("dart", dart.image.clone(), TextureOptions::LINEAR))
        });
        let mesh = Arc::make_mut(&mut self.mesh);
        mesh.texture_id = texture.id();
        mesh.vertices.clear();
        for &[x, y, radians, colour] in members {
            let (at, turn) =
                (pos2(f32::from_bits(x), f32::from_bits(y)), Rot2::from_angle(f32::from_bits(radians)));
            let [red, green, blue, alpha] = colour.to_le_bytes();
            let color = Color32::from_rgba_premultiplied(red, green, blue, alpha);
            for (&corner, &uv) in dart.corners.iter().zip(&dart.uvs) {
                mesh.vertices.push(Vertex { pos: at + turn * corner, uv, color });
            }
        }
        mesh.indices.truncate(mesh.vertices.len());
        mesh.indices.extend(mesh.indices.len() as u32..mesh.vertices.len() as u32);
        Shape::Mesh(Arc::clone(&self.mesh))
    }
}

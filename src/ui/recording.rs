//! Shapes that were painted once, kept so that painting them again is little more than a copy.

use egui::epaint::{ClippedShape, Tessellator};
use egui::layers::ShapeIdx;
use egui::{Context, Mesh, Painter, Shape};

/// Runs `paint`, and returns what it added to the painter's layer.
pub fn shapes_of(painter: &Painter, paint: impl FnOnce()) -> Vec<ClippedShape> {
    let (ctx, layer) = (painter.ctx(), painter.layer_id());
    let ShapeIdx(first) = ctx.graphics_mut(|layers| layers.entry(layer).next_idx());
    paint();
    ctx.graphics_mut(|layers| layers.entry(layer).all_entries().skip(first).cloned().collect())
}

pub struct Recording(Vec<ClippedShape>);

impl Recording {
    pub fn new(ctx: &Context, shapes: &[ClippedShape]) -> Self {
        let options = ctx.tessellation_options(|options| *options);
        let mut tessellator = Tessellator::new(ctx.pixels_per_point(), options, [1, 1], Vec::new());
        let together = |a: &ClippedShape, b: &ClippedShape| {
            a.clip_rect == b.clip_rect && is_plain(&a.shape) && is_plain(&b.shape)
        };
        let joined = |run: &[ClippedShape]| {
            let mut first = run[0].clone();
            if is_plain(&first.shape) {
                let mut mesh = Mesh::default();
                tessellator.set_clip_rect(first.clip_rect);
                for clipped in run {
                    tessellator.tessellate_shape(clipped.shape.clone(), &mut mesh);
                }
                first.shape = mesh.into();
            }
            first
        };
        Self(shapes.chunk_by(together).map(joined).collect())
    }

    pub fn paint(&self, painter: &Painter) {
        painter.ctx().graphics_mut(|layers| {
            let list = layers.entry(painter.layer_id());
            for clipped in &self.0 {
                list.add(clipped.clip_rect, clipped.shape.clone());
            }
        });
    }
}

/// Whether its triangles can be kept. Text and discs are cut from the font atlas, which may grow in any frame.
fn is_plain(shape: &Shape) -> bool {
    matches!(shape, Shape::Noop | Shape::LineSegment { .. } | Shape::Path(_) | Shape::Rect(_))
}

//! A crowd member's shape as a small texture, so that one bare triangle draws it with smooth edges.

use std::sync::Arc;

use egui::{Color32, ColorImage, Pos2, Vec2, vec2};

/// The outline's upper half, pointing along x, in units of the nose's reach.
const NOSE: Vec2 = vec2(1.0, 0.0);
const WING: Vec2 = vec2(-0.7, 0.5);
const NOTCH: Vec2 = vec2(-0.3, 0.0);
/// The circle inside the nose and the wings. Growing about its centre moves all three sides out alike.
const INNER_CENTRE: Vec2 = vec2(-0.326, 0.0);
const INNER_RADIUS: f32 = 0.374;
/// With a reach of fewer pixels than this, the notch would only blur the shape.
const SMALLEST_NOTCHED: f32 = 6.0;
const TEXELS_PER_PIXEL: f32 = 2.0;

pub struct Dart {
    pub image: ColorImage,
    /// The triangle that holds it, in points from its position: the nose, then the two wings.
    pub corners: [Vec2; 3],
    pub uvs: [Pos2; 3],
    /// The reach in pixels, and the pixels in a point.
    made_for: (f32, f32),
}

impl Dart {
    /// The dart in `kept`, made anew if the nose should now reach another number of points.
    pub fn sized(kept: Option<Arc<Self>>, reach: f32, density: f32) -> Arc<Self> {
        let wanted = ((reach * density * 4.0).round().max(1.0) / 4.0, density);
        kept.filter(|dart| dart.made_for == wanted).unwrap_or_else(|| Arc::new(Self::new(wanted)))
    }

    fn new(made_for: (f32, f32)) -> Self {
        let (reach, density) = made_for;
        // The soft edge lies half a pixel outside the outline.
        let grown = |corner: Vec2| corner * reach + (corner - INNER_CENTRE) * (0.5 / INNER_RADIUS);
        let corners = [NOSE, WING, WING * vec2(1.0, -1.0)].map(grown);
        let texels = (2.0 * corners[0].x * TEXELS_PER_PIXEL).ceil() as usize;
        let width = texels as f32 / TEXELS_PER_PIXEL;
        let shade = |index: usize| {
            let texel = vec2((index % texels) as f32, (index / texels) as f32) + Vec2::splat(0.5);
            let pixel = texel / TEXELS_PER_PIXEL - Vec2::splat(width / 2.0);
            Color32::from_white_alpha((255.0 * coverage(pixel, reach)) as u8)
        };
        Self {
            image: ColorImage::new([texels; 2], (0..texels * texels).map(shade).collect()),
            corners: corners.map(|corner| corner / density),
            uvs: corners.map(|corner| Pos2::new(0.5, 0.5) + corner / width),
            made_for,
        }
    }
}

/// How much of the pixel at this offset the dart covers.
fn coverage(pixel: Vec2, reach: f32) -> f32 {
    let mirrored = vec2(pixel.x, pixel.y.abs());
    let depth = |from: Vec2, to: Vec2| (from * reach - mirrored).dot((to - from).normalized().rot90());
    let back = if reach < SMALLEST_NOTCHED { vec2(WING.x, 0.0) } else { NOTCH };
    (0.5 + depth(NOSE, WING).min(depth(WING, back))).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shades_add_up_to_the_area_of_the_outline() {
        // Half of the wingspan times the length, from the nose to the wings or to the notch.
        for (reach, area) in [(5.0, 0.5 * 5.0 * 8.5), (20.0, 0.5 * 20.0 * 26.0)] {
            let pixels = (-40..40_i8).flat_map(|x| (-40..40_i8).map(move |y| vec2(x.into(), y.into())));
            let covered: f32 = pixels.map(|pixel| coverage(pixel, reach)).sum();
            assert!((covered / area - 1.0).abs() < 0.08, "{covered} is not {area}");
        }
    }
}

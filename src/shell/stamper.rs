//! Hands the crowd to the page's shader, which needs under a quarter of the bytes of egui's mesh.

use std::sync::Arc;

use eframe::egui_glow::CallbackFn;
use egui::{PaintCallback, Shape};
use wasm_bindgen::prelude::*;

use crate::ui::arena::stamps::Stamper;

#[wasm_bindgen(typescript_custom_section)]
const SHADER: &str = "
export interface StampShader {
  setPicture(side: number, rgba: Uint8Array, corners: Float32Array): boolean;
  draw(places: Uint32Array, width: number, height: number): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "StampShader")]
    #[derive(Clone)]
    pub type StampShader;
    /// Returns whether the shader works.
    #[wasm_bindgen(method, js_name = setPicture)]
    fn set_picture(this: &StampShader, side: usize, rgba: &[u8], corners: &[f32]) -> bool;
    #[wasm_bindgen(method)]
    fn draw(this: &StampShader, places: &[u32], width: f32, height: f32);
}

pub fn stamper(shader: StampShader) -> Stamper {
    let (mut sent, mut works) = (None, false);
    Box::new(move |ctx, stamps| {
        let dart = &stamps.dart;
        if !sent.as_ref().is_some_and(|sent| Arc::ptr_eq(sent, dart)) {
            let corners =
                [0, 1, 2].map(|at| [dart.corners[at].x, dart.corners[at].y, dart.uvs[at].x, dart.uvs[at].y]);
            works = shader.set_picture(dart.image.width(), dart.image.as_raw(), corners.as_flattened());
            sent = Some(Arc::clone(dart));
        }
        let (shader, stamps) = (shader.clone(), Arc::clone(stamps));
        let draw = CallbackFn::new(move |info, _| {
            let [width, height] = info.screen_size_px.map(|pixels| pixels as f32 / info.pixels_per_point);
            shader.draw(stamps.places.as_flattened(), width, height);
        });
        works.then(|| Shape::Callback(PaintCallback { rect: ctx.viewport_rect(), callback: Arc::new(draw) }))
    })
}

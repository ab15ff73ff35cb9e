//! Hands the crowd to the page's shader, which needs under a quarter of the bytes of egui's mesh.

use std::sync::Arc;

use eframe::egui_glow::CallbackFn;
use egui::{PaintCallback, Shape};
use wasm_bindgen::prelude::*;

use crate::ui::arena::instances::CrowdRenderer;

#[wasm_bindgen(typescript_custom_section)]
const SHADER: &str = "
export interface CrowdShader {
  setSprite(side: number, rgba: Uint8Array, corners: Float32Array): boolean;
  draw(instances: Uint32Array, width: number, height: number): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "CrowdShader")]
    #[derive(Clone)]
    pub type CrowdShader;
    /// Returns whether the shader works.
    #[wasm_bindgen(method, js_name = setSprite)]
    fn set_sprite(this: &CrowdShader, side: usize, rgba: &[u8], corners: &[f32]) -> bool;
    #[wasm_bindgen(method)]
    fn draw(this: &CrowdShader, instances: &[u32], width: f32, height: f32);
}

pub fn crowd_renderer(shader: CrowdShader) -> CrowdRenderer {
    let (mut uploaded, mut works) = (None, false);
    Box::new(move |ctx, instances| {
        let dart = &instances.dart;
        if !uploaded.as_ref().is_some_and(|uploaded| Arc::ptr_eq(uploaded, dart)) {
            let corners =
                [0, 1, 2].map(|at| [dart.corners[at].x, dart.corners[at].y, dart.uvs[at].x, dart.uvs[at].y]);
            works = shader.set_sprite(dart.image.width(), dart.image.as_raw(), corners.as_flattened());
            uploaded = Some(Arc::clone(dart));
        }
        let (shader, instances) = (shader.clone(), Arc::clone(instances));
        let draw = CallbackFn::new(move |info, _| {
            let [width, height] = info.screen_size_px.map(|pixels| pixels as f32 / info.pixels_per_point);
            shader.draw(instances.members.as_flattened(), width, height);
        });
        works.then(|| Shape::Callback(PaintCallback { rect: ctx.viewport_rect(), callback: Arc::new(draw) }))
    })
}

//! Tells the browser tests what is on the canvas, and where. No part of `window.yawlab`.

use egui::accesskit::{Node, NodeId, Role};
use egui::{Context, FullOutput, Plugin};
use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;

use super::lab::Lab;

/// Added by the first question. egui names its widgets only in a frame for which someone waits.
#[derive(Default)]
struct NamedControls {
    waiting: Vec<Function>,
}

impl Plugin for NamedControls {
    fn debug_name(&self) -> &'static str {
        "NamedControls"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(tree) = output.platform_output.accesskit_update.take() else { return };
        ctx.disable_accesskit();
        let zoom = ctx.zoom_factor().into();
        let controls: Array =
            tree.nodes.iter().filter_map(|(_, node)| row(node, &tree.nodes, zoom)).collect();
        for resolve in self.waiting.drain(..) {
            resolve.call1(&JsValue::NULL, &controls).ok();
        }
    }
}

fn own_name(node: &Node) -> Option<&str> {
    if node.role() == Role::Label { node.value() } else { node.label() }
}

fn row(node: &Node, nodes: &[(NodeId, Node)], zoom: f64) -> Option<Array> {
    let label = || nodes.iter().find(|(id, _)| node.labelled_by().contains(id));
    let name = own_name(node).or_else(|| own_name(&label()?.1))?;
    let rect = node.bounds()?;
    let row = Array::of2(&name.into(), &(node.role() == Role::Label).into());
    for edge in [rect.x0, rect.y0, rect.x1, rect.y1] {
        row.push(&(edge * zoom).into());
    }
    Some(row)
}

#[wasm_bindgen]
impl Lab {
    /// Each named widget of the next frame, as `[name, isText, left, top, right, bottom]` in CSS pixels
    /// from the canvas's corner.
    #[wasm_bindgen(js_name = namedControls)]
    pub fn named_controls(&self) -> Promise {
        let ctx = &self.shared().ctx;
        ctx.add_plugin(NamedControls::default());
        ctx.enable_accesskit();
        ctx.request_repaint();
        Promise::new(&mut |resolve, _| {
            ctx.with_plugin(|plugin: &mut NamedControls| plugin.waiting.push(resolve));
        })
    }
}

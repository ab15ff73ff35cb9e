//! The playground on a canvas, and what the page's own scripts ask of it.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use egui::{Context, Event};
use glam::dvec2;
use wasm_bindgen::prelude::*;

use super::stamper::{StampShader, stamper};
use crate::formats::refuse_if_too_big;
use crate::math::Angle;
use crate::playground::{Playground, Saved, round_to};
use crate::sim::rotation::SPEEDS;
use crate::text::Quantity;
use crate::ui::{App, Request, Surroundings};

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
export interface Host {
  drawn(): void;
  keepLink(text: string): void;
  keepSaved(text: string): void;
  leaveCanvas(backward: boolean): void;
  savePicture(width: number, height: number, rgba: Uint8Array): void;
  pickFile(): void;
}";

#[wasm_bindgen]
extern "C" {
    /// What the page does for the playground.
    #[wasm_bindgen(typescript_type = "Host")]
    #[derive(Clone)]
    pub type Host;
    #[wasm_bindgen(method)]
    fn drawn(this: &Host);
    #[wasm_bindgen(method, js_name = keepLink)]
    fn keep_link(this: &Host, text: &str);
    #[wasm_bindgen(method, js_name = keepSaved)]
    fn keep_saved(this: &Host, text: &str);
    #[wasm_bindgen(method, js_name = leaveCanvas)]
    fn leave_canvas(this: &Host, backward: bool);
    #[wasm_bindgen(method, js_name = savePicture)]
    fn save_picture(this: &Host, width: usize, height: usize, rgba: &[u8]);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Host);
}

/// The state that outlives a canvas, so that a lost WebGL context loses nothing.
pub(super) struct Shared {
    pub app: App,
    pub ctx: Context,
}

#[wasm_bindgen]
pub struct Lab {
    shared: Rc<RefCell<Shared>>,
    runner: eframe::WebRunner,
    touch: bool,
}

impl Lab {
    pub(super) fn read(&self) -> std::cell::Ref<'_, Shared> {
        self.shared.borrow()
    }

    /// The playground to change. A frame follows, to show the change.
    pub(super) fn edit(&self) -> RefMut<'_, Playground> {
        let shared = self.shared.borrow_mut();
        shared.ctx.request_repaint();
        RefMut::map(shared, |shared| &mut shared.app.playground)
    }
}

#[wasm_bindgen]
impl Lab {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, saved: &str, page: String, touch: bool, reduced_motion: bool) -> Self {
        let mut playground = Playground::new(link, Saved::parse(saved));
        playground.scene.view.paused |= reduced_motion;
        let app = App::new(playground, Surroundings { page: Some(page), touch });
        Self {
            shared: Rc::new(RefCell::new(Shared { app, ctx: Context::default() })),
            runner: eframe::WebRunner::new(),
            touch,
        }
    }

    /// Starts drawing on `canvas`, and stops drawing on any earlier one.
    pub async fn start(
        &self,
        canvas: web_sys::HtmlCanvasElement,
        host: Host,
        shader: Option<StampShader>,
    ) -> Result<(), JsValue> {
        self.shared.borrow_mut().app.arena.use_canvas(shader.map(stamper));
        let options = eframe::WebOptions {
            // Ctrl and the wheel stay the browser's zoom.
            should_prevent_default: Box::new(
                |event| !matches!(event, Event::MouseWheel { modifiers, .. } if modifiers.ctrl),
            ),
            dithering: false,
            ..Default::default()
        };
        let (shared, touch) = (Rc::clone(&self.shared), self.touch);
        let create: eframe::AppCreator<'_> = Box::new(move |context| {
            App::install(&context.egui_ctx, touch);
            shared.borrow_mut().ctx = context.egui_ctx.clone();
            Ok(Box::new(Canvas { shared, host }))
        });
        self.runner.start(canvas, options, create).await
    }

    pub fn stop(&self) {
        self.runner.destroy();
    }

    pub fn wake(&self) {
        self.edit();
    }

    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&self, link: &str) {
        if self.edit().follow_link(link) {
            self.shared.borrow_mut().app.link_is_kept();
        }
    }

    /// Asked before a file is read, so that a huge one never is.
    #[wasm_bindgen(js_name = admitsFileOf)]
    pub fn admits_file_of(&self, bytes: f64) -> bool {
        refuse_if_too_big(bytes as u64).map_err(|cause| self.refuse_import(&cause)).is_ok()
    }

    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(&self, bytes: &[u8]) {
        self.edit().import_file(bytes);
    }

    #[wasm_bindgen(js_name = refuseImport)]
    pub fn refuse_import(&self, cause: &str) {
        self.edit().refuse_import(cause);
    }

    #[wasm_bindgen(js_name = isEmbedded)]
    pub fn is_embedded(&self) -> bool {
        self.read().app.playground.scene.view.embed
    }

    /// In CSS pixels from the canvas's corner.
    #[wasm_bindgen(js_name = hasControlAt)]
    pub fn has_control_at(&self, x: f32, y: f32) -> bool {
        let shared = self.read();
        shared.app.has_control_at(&shared.ctx, egui::pos2(x, y) / shared.ctx.zoom_factor())
    }

    pub fn summary(&self) -> String {
        self.read().app.playground.summary()
    }

    pub fn spawn(&self) {
        self.edit().spawn(None);
    }

    /// The value of one of the page's HTML controls, in the picked engine's units.
    pub fn control(&self, name: &str) -> f64 {
        let playground = &self.read().app.playground;
        let (quantity, world) = control(playground, name);
        round_to(playground.units().shown(quantity, world), 3)
    }

    #[wasm_bindgen(js_name = controlUnit)]
    pub fn control_unit(&self, name: &str) -> String {
        let playground = &self.read().app.playground;
        playground.units().suffix(control(playground, name).0).trim().to_owned()
    }

    #[wasm_bindgen(js_name = setControl)]
    pub fn set_control(&self, name: &str, shown: f64) -> Result<(), JsError> {
        let playground = &mut *self.edit();
        let value = playground.units().world(control(playground, name).0, shown);
        let velocity = playground.ground_velocity();
        match name {
            _ if !shown.is_finite() => return Err(JsError::new("That is not a number.")),
            "heading" => {
                playground.set_ground_velocity(Angle::from_degrees(value).unit() * velocity.length());
            }
            "speed" if value >= 0.0 => {
                playground.set_ground_velocity(velocity.normalize_or(dvec2(1.0, 0.0)) * value);
            }
            "base" => playground.set_base_yaw(Angle::from_degrees(value)),
            "turn" if SPEEDS.contains(&value) => playground.scene.setup.enemies.turning.speed = value,
            "speed" => return Err(JsError::new("A speed cannot be negative.")),
            _ => {
                return Err(JsError::new(&format!(
                    "Rotation speed runs from {} to {}.",
                    SPEEDS.start(),
                    SPEEDS.end()
                )));
            }
        }
        playground.sync();
        Ok(())
    }
}

fn control(playground: &Playground, name: &str) -> (Quantity, f64) {
    match name {
        "heading" => (Quantity::Yaw, Angle::of(playground.ground_velocity()).unwrap_or_default().degrees()),
        "speed" => (Quantity::Speed, playground.ground_velocity().length()),
        "base" => (Quantity::Yaw, playground.world.direction.base.yaw.degrees()),
        _ => (Quantity::Plain, playground.scene.setup.enemies.turning.speed),
    }
}

struct Canvas {
    shared: Rc<RefCell<Shared>>,
    host: Host,
}

impl eframe::App for Canvas {
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        App::floor_colour(visuals)
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let requests = {
            let app = &mut self.shared.borrow_mut().app;
            app.show(ui);
            std::mem::take(&mut app.requests)
        };
        // The page may call back in, so nothing stays borrowed while it runs.
        let text = |write: fn(&Playground) -> String| write(&self.shared.borrow().app.playground);
        for request in requests {
            match request {
                Request::KeepLink => self.host.keep_link(&text(Playground::link_text)),
                Request::KeepSaved => self.host.keep_saved(&text(|playground| playground.saved.to_text())),
                Request::PickFile => self.host.pick_file(),
                Request::LeaveCanvas { backward } => self.host.leave_canvas(backward),
                Request::SavePicture(picture) => {
                    self.host.save_picture(picture.width(), picture.height(), picture.as_raw());
                }
            }
        }
        self.host.drawn();
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        App::release_on_cancel(ctx, input);
    }
}

//! Taking a picture of the arena, which spans a few frames.

use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{ColorImage, Rect, Ui};

/// Frames to wait, so that the dialog is gone from the picture.
const CLEARING_FRAMES: u8 = 2;

#[derive(Default)]
pub struct Picture {
    countdown: Option<u8>,
    screen: Arc<Mutex<Option<Arc<ColorImage>>>>,
}

impl Picture {
    pub fn ask(&mut self) {
        self.countdown = Some(CLEARING_FRAMES);
    }

    pub fn is_wanted(&self) -> bool {
        self.countdown.is_some()
    }

    /// Call every frame. Returns the picture once it has been taken.
    pub fn take(&mut self, ui: &Ui, arena: Rect) -> Option<ColorImage> {
        if let Some(frames) = self.countdown {
            self.countdown = frames.checked_sub(1);
            ui.request_repaint();
            if frames == 0 {
                let (slot, ctx) = (Arc::clone(&self.screen), ui.ctx().clone());
                ui.request_screenshot(move |screen| {
                    *slot.lock() = Some(screen);
                    ctx.request_repaint();
                });
            }
        }
        let screen = self.screen.lock().take()?;
        let whole =
            Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(screen.width() as f32, screen.height() as f32));
        let pixels = (arena * ui.pixels_per_point()).intersect(whole);
        pixels.is_positive().then(|| screen.region(&pixels, None))
    }
}

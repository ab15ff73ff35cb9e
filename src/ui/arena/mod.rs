//! The top-down view: input first, then a stack of layers.

mod camera;
mod canvas;
mod crowd;
mod dart;
mod dial;
mod driving;
mod enemies;
mod face;
mod figure;
mod floor;
mod input;
mod labels;
mod ring;
mod side_view;
mod sight;
pub mod stamps;

use egui::{Align2, Button, Pos2, Rect, Ui, vec2};

pub use camera::Camera;
use canvas::Canvas;
use crowd::CrowdLayer;
use dial::Dial;
use face::Face;
use input::HandleId;
use stamps::Stamper;

use crate::playground::Playground;

/// Where the things that can be dragged were last drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Drawn {
    pub origin: Option<Pos2>,
    pub velocity: Option<Pos2>,
    pub base: Option<Pos2>,
    pub target: Option<Pos2>,
}

pub struct Arena {
    pub rect: Rect,
    pub camera: Camera,
    pub drawn: Drawn,
    /// Where a press would grab something.
    pub grips: Vec<Rect>,
    stamper: Option<Stamper>,
    hot: Option<HandleId>,
    crowd: CrowdLayer,
    pub(super) face: Face,
}

impl Default for Arena {
    fn default() -> Self {
        let (camera, drawn, grips, crowd, face) = Default::default();
        Self { rect: Rect::NOTHING, camera, drawn, grips, stamper: None, hot: None, crowd, face }
    }
}

impl Arena {
    /// Call for each new canvas: the last one's textures are gone.
    #[cfg(target_arch = "wasm32")]
    pub fn use_canvas(&mut self, stamper: Option<Stamper>) {
        (self.stamper, self.crowd) = (stamper, CrowdLayer::default());
    }

    pub fn interact(&mut self, ui: &Ui, rect: Rect, playground: &mut Playground) {
        self.camera.frame_new_scene(playground);
        self.rect = rect;
        let floor = input::floor(ui, rect);
        let view = self.camera.transform(rect);
        let handles = input::handles(ui, playground, &view);
        self.grips = handles.iter().map(super::widgets::handles::Handle::rect).collect();
        let gestures = input::edit(ui, &floor, &handles, playground, &view);
        self.hot = gestures.hot;
        let steering = driving::steer(ui, &floor, playground, &view, gestures.hot.is_some());
        if !gestures.holding && !steering {
            self.camera.pan_and_zoom(ui, &floor, playground.scene.view.embed);
        }
    }

    pub fn paint(&mut self, ui: &mut Ui, rect: Rect, playground: &mut Playground) {
        self.camera.frame_new_scene(playground);
        if playground.scene.setup.character.driven {
            self.camera.keep_in_sight(rect, playground.world.character.position);
        }
        let view = self.camera.transform(rect);
        playground.in_view = view.floor_in_view();
        let playground = &*playground;
        let dial = Dial::new(playground, &view);
        let on_screen = |at: Pos2| playground.shows_character().then_some(at);
        self.drawn = Drawn {
            origin: on_screen(dial.centre),
            velocity: on_screen(dial.velocity_tip),
            base: on_screen(dial.base_tip),
            target: playground.world.target_position().map(|target| view.to_screen(target)),
        };

        let mut canvas = Canvas::new(ui, ui.painter_at(rect), view, playground, self.hot);
        floor::grid(&canvas);
        self.crowd.paint(&canvas, self.stamper.as_mut());
        floor::compass(&mut canvas);
        sight::cones(&canvas);
        if playground.shows_character() {
            self.face.paint(&canvas, &dial);
            face::labels(&mut canvas, &dial);
            figure::footprints(&canvas);
            ring::arc(&mut canvas, &dial);
            ring::rival(&mut canvas, &dial);
            ring::projections(&mut canvas, &dial);
            ring::arrows(&mut canvas, &dial);
            figure::figure(&canvas);
        }
        floor::walls(&canvas);
        enemies::enemies(&mut canvas);
        enemies::target(&mut canvas);
        side_view::insets(&mut canvas);
        driving::touch_pad(ui, &canvas);
        canvas.labels.paint(&canvas.painter, rect, canvas.palette);

        if self.camera.has_moved(playground.world.character.position)
            && !playground.scene.setup.character.driven
        {
            let size = vec2(96.0, ui.spacing().interact_size.y);
            let corner = Align2::RIGHT_BOTTOM.align_size_within_rect(size, rect.shrink(10.0));
            if ui.place(corner, Button::new("Reset view")).clicked() {
                self.camera.go_home(playground.world.character.position);
            }
        }
    }
}

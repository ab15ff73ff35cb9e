//! Where the stick and the Jump button are, for driving by touch.

use egui::{Pos2, Rect, Ui, vec2};

use crate::playground::Playground;
use crate::ui::theme;

pub const STICK_RADIUS: f32 = 46.0;
pub const JUMP_RADIUS: f32 = 30.0;

pub fn pad_centres(arena: Rect) -> (Pos2, Pos2) {
    let inset = STICK_RADIUS + 14.0;
    (arena.left_bottom() + vec2(inset, -inset), arena.right_bottom() - vec2(JUMP_RADIUS + 18.0, inset))
}

pub fn shows_pad(ui: &Ui, playground: &Playground) -> bool {
    playground.scene().setup.character.driven && theme::is_touch(ui)
}

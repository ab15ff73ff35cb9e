//! The walker, or a wrong one beside a correct one.

use egui::{Color32, Rect, Ui, vec2};

use crate::playground::Playground;
use crate::scene::value::shortened;
use crate::sim::World;
use crate::sim::mistake::Mistake;
use crate::text::{Quantity, Units};
use crate::ui::theme::Palette;
use crate::ui::walker::{self, Card};
use crate::ui::widgets::block;

const GAP: f32 = 8.0;
const HEIGHT_IN_PANEL: f32 = 200.0;

pub fn show(ui: &mut Ui, rect: Rect, playground: &Playground) {
    let (palette, world) = (Palette::of(ui), playground.world());
    let card = |ui: &mut Ui, rect: Rect, world: &World, title: &str, accent: Option<Color32>| {
        let detail = if accent.is_some() { what_it_plays(world, playground.units()) } else { String::new() };
        walker::card(
            ui,
            rect,
            &Card { character: &world.character, animator: &world.animator, title, detail: &detail, accent },
        );
    };
    let Some(corrected) = playground.corrected() else {
        let sprite = world.animator.sprite().map(|clip| format!("Sprite: {}", shortened(clip, 22)));
        return card(ui, rect, world, sprite.as_deref().unwrap_or("How the weights look"), None);
    };
    // Turning to follow is a fair choice, and only a mistake if strafing was wanted.
    let [wrong, right] = if corrected.mistake == Mistake::OrientToMovement {
        ["Never strafes", "Strafes"]
    } else {
        ["Wrong", "Correct"]
    };
    let (left_half, right_half) = rect.split_left_right_at_fraction(0.5);
    card(ui, left_half.with_max_x(left_half.right() - GAP / 2.0), world, wrong, Some(palette.enemy));
    card(
        ui,
        right_half.with_min_x(right_half.left() + GAP / 2.0),
        &corrected.world,
        right,
        Some(palette.velocity),
    );
}

/// The direction that the blend space gets, and the clip that plays most.
fn what_it_plays(world: &World, units: Units) -> String {
    let playing = world.animator.playing();
    let strongest = playing.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or("no clip", |(clip, _)| clip);
    format!(
        "{}, {}",
        units.text(Quantity::Turn, world.animator.smoothed_direction(), 0),
        shortened(strongest, 18)
    )
}

/// For screens too small to have them over the arena.
pub fn in_panel(ui: &mut Ui, playground: &Playground) {
    if playground.walker_count() > 0 {
        block(ui, "walkers", |ui| {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT_IN_PANEL));
            show(ui, rect, playground);
            ui.add_space(2.0);
        });
    }
}

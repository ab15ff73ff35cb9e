//! The walker, or a wrong one beside a correct one.

use egui::{Rect, Ui, vec2};

use crate::learn::lessons::Part;
use crate::playground::Playground;
use crate::scene::value::shortened;
use crate::sim::World;
use crate::sim::animator::Animator;
use crate::sim::character::Character;
use crate::sim::mistake::Mistake;
use crate::text::{Quantity, Units};
use crate::ui::theme::Palette;
use crate::ui::walker::{self, Card, Viewpoint};
use crate::ui::widgets::block;

const GAP: f32 = 8.0;
pub const HEIGHT_IN_PANEL: f32 = 200.0;

pub fn show(ui: &mut Ui, rect: Rect, playground: &Playground) {
    let World { character, animator, .. } = playground.world();
    let viewpoint = if playground.shows_part(Part::SideView) { Viewpoint::Side } else { Viewpoint::Behind };
    let Some(corrected) = playground.corrected() else {
        let sprite = animator.sprite().map(|clip| format!("Sprite: {}", shortened(clip, 22)));
        let title = sprite.as_deref().unwrap_or(walker::view_name(ui, viewpoint));
        walker::card(ui, rect, &Card { character, animator, title, detail: "", accent: None, viewpoint });
        return;
    };
    // Turning to follow is a fair choice, and only a mistake if strafing was wanted.
    let [wrong, right] = if corrected.mistake == Mistake::OrientToMovement {
        ["Never strafes", "Strafes"]
    } else {
        ["Wrong", "Correct"]
    };
    let walkers =
        [(wrong, character, animator), (right, &corrected.world.character, &corrected.world.animator)];
    pair(ui, rect, playground.units(), viewpoint, walkers);
}

/// The wrong walker, then the correct one, each with its title.
pub fn pair(
    ui: &mut Ui,
    rect: Rect,
    units: Units,
    viewpoint: Viewpoint,
    walkers: [(&str, &Character, &Animator); 2],
) {
    let (palette, (left, right)) = (Palette::of(ui), rect.split_left_right_at_fraction(0.5));
    let places = [
        (left.with_max_x(left.right() - GAP / 2.0), palette.enemy),
        (right.with_min_x(right.left() + GAP / 2.0), palette.velocity),
    ];
    for ((title, character, animator), (rect, accent)) in walkers.into_iter().zip(places) {
        let detail = &what_it_plays(animator, units);
        walker::card(ui, rect, &Card { character, animator, title, detail, accent: Some(accent), viewpoint });
    }
}

/// The direction that the blend space gets, and the clip that plays most.
fn what_it_plays(animator: &Animator, units: Units) -> String {
    let playing = animator.playing();
    let strongest = playing.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or("no clip", |(clip, _)| clip);
    format!("{}, {}", units.text(Quantity::Turn, animator.smoothed_direction(), 0), shortened(strongest, 18))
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

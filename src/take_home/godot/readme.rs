//! The project's README, with what it lacks of this scene.

use crate::math::{Angle, GroundPattern};
use crate::sim::Setup;
use crate::sim::character::{Base, Body};

/// `blend_limits` are sentences about the exported blend space.
pub fn text(setup: &Setup, blend_limits: &[String]) -> String {
    let (character, ground) = (&setup.character, setup.character.ground);
    let is_tilted = character.pitch != Angle::ZERO || character.roll != Angle::ZERO;
    let uses_aim = character.base == Base::Aim || character.body == Body::FaceAim;
    let left_out = [
        (setup.enemies.crowd > 0, "The crowd. Only the enemies that you placed are here."),
        (
            character.bug.is_some() || setup.enemies.turning.bug.is_some(),
            "The mistake that is switched on. The scripts are the correct code.",
        ),
        (
            ground != GroundPattern { idle_threshold: ground.idle_threshold, ..GroundPattern::default() },
            "The parts of the ground pattern that are switched off. The direction is always flattened and gated.",
        ),
        (is_tilted, "The character's pitch and roll."),
        (
            character.jitter || character.wobble || character.reports_no_velocity,
            "The disturbances: jitter, wobble and a velocity that is not reported.",
        ),
        (
            character.driven,
            "Jumping. The character also slides along walls by Godot's physics, and not the page's.",
        ),
        (character.driven && uses_aim, "Aiming with the pointer. The aim stays where it is."),
        (
            setup.blend.weight_rate > 0.0,
            "Weight smoothing, which Godot's blend spaces do not have. The weights change at once, and end up the same.",
        ),
    ];
    let own = left_out.into_iter().filter(|(applies, _)| *applies).map(|(_, sentence)| sentence);
    let sentences = own.chain(blend_limits.iter().map(String::as_str));
    sentences.fold(include_str!("readme.md").to_owned(), |text, sentence| text + "- " + sentence + "\n")
}

//! The first file of a bundle: how to use the others, and what they leave out.

use super::file::File;
use crate::blend::space::BlendSpace;
use crate::formats::export::{EngineSpace, Export, Format};
use crate::math::Engine;
use crate::named::Named as _;
use crate::profile::profile;
use crate::sim::Setup;
use crate::text::trimmed;

pub fn readme(setup: &Setup, engine: Engine, steps: &[String]) -> File {
    let steps = steps.iter().zip(1..).map(|(step, number)| format!("{number}. {step}"));
    let mut paragraphs =
        vec![format!("Your Yaw Lab scene, for {}", engine.label()), profile(engine).how_checked.to_owned()];
    paragraphs.extend(steps);
    paragraphs.push(
        "The enemies' code only turns them. Sight, movement and a hull's own turning are left to you."
            .to_owned(),
    );
    paragraphs.extend(limits(setup, engine));
    File::new("README.txt", paragraphs.join("\n\n") + "\n")
}

/// The format in which a bundle holds the blend space.
pub fn format_for(engine: Engine) -> Format {
    match engine {
        Engine::Unreal => Format::Unreal,
        Engine::Unity | Engine::Unity2d => Format::Unity,
        Engine::Godot | Engine::Godot2d => Format::Godot,
        Engine::Bevy | Engine::Blender | Engine::Range => Format::Table,
    }
}

fn export(setup: &Setup, engine: Engine) -> Result<Export, String> {
    Export::of(&EngineSpace::new(&BlendSpace::new(setup.blend.clone()), engine), format_for(engine))
}

/// `None` for a space with no samples.
pub fn blend_space_file(setup: &Setup, engine: Engine) -> Option<File> {
    Some(File::new(format_for(engine).file_name(), export(setup, engine).ok()?.text))
}

/// What the bundle cannot hold of the blend space, as sentences.
pub fn limits(setup: &Setup, engine: Engine) -> Vec<String> {
    let mut limits = export(setup, engine).map_or_else(|cause| vec![cause], |export| export.limits);
    let rate = setup.blend.weight_rate;
    match format_for(engine) {
        Format::Unreal if rate > 0.0 => {
            limits.push(format!(
                "To smooth the weights, set the Blend Space's Weight Speed to {}.",
                trimmed(rate, 3)
            ));
        }
        Format::Unity if rate > 0.0 => {
            limits.push("Unity cannot smooth a tree's weights, so that is left out.".to_owned());
        }
        _ => {}
    }
    limits
}

/// Such as `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    match &items.into_iter().collect::<Vec<_>>()[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        alone => alone.concat(),
    }
}

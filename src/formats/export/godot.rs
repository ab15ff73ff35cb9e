//! A Godot `.tres` that holds one blend space.

use glam::DVec2;

use super::engine_space::EngineSpace;
use super::written::{Export, in_quotes};
use crate::blend::Method;
use crate::blend::space::{BlendSpace, Sample};
use crate::formats::draft::REVERSED;

const MAX_BLEND_POINTS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Three,
    Four,
}

pub fn write(exported: &EngineSpace, version: Version) -> Export {
    let space = &exported.space;
    let (settings, is_1d) = (&space.settings, space.settings.axes.is_1d);
    let place =
        |at: DVec2| if is_1d { format!("{:?}", at.x) } else { format!("Vector2({}, {})", at.x, at.y) };
    let id = |index: usize| match version {
        Version::Three => (index + 1).to_string(),
        Version::Four => format!("\"clip_{index}\""),
    };
    let mut lines = vec![format!(
        "[gd_resource type=\"AnimationNodeBlendSpace{}\" load_steps={} format={}]",
        if is_1d { "1D" } else { "2D" },
        space.samples.len() + 1,
        if version == Version::Four { 3 } else { 2 },
    )];
    for (index, sample) in space.samples.iter().enumerate() {
        lines.push(format!("\n[sub_resource type=\"AnimationNodeAnimation\" id={}]", id(index)));
        lines.push(animation(sample, version));
    }
    lines.push("\n[resource]".to_owned());
    let triangles = &settings.triangles;
    if !triangles.is_empty() {
        lines.push("auto_triangles = false".to_owned());
    }
    for (index, sample) in space.samples.iter().enumerate() {
        lines.push(format!("blend_point_{index}/node = SubResource({})", id(index)));
        lines.push(format!("blend_point_{index}/pos = {}", place(sample.position)));
    }
    if !triangles.is_empty() {
        let corners: Vec<String> = triangles.as_flattened().iter().map(usize::to_string).collect();
        let array = if version == Version::Four { "PackedInt32Array" } else { "PoolIntArray" };
        lines.push(format!("triangles = {array}({})", corners.join(", ")));
    }
    let range = settings.range();
    let mut ends = [format!("min_space = {}", place(range.min)), format!("max_space = {}", place(range.max))];
    // Godot keeps the minimum below the maximum that it has so far, which starts at 1.
    if range.min.max_element() >= 1.0 {
        ends.reverse();
    }
    lines.extend(ends);
    let labels: &[&str] = if is_1d { &["value_label"] } else { &["x_label", "y_label"] };
    for (key, parameter) in labels.iter().zip(&exported.parameters) {
        lines.push(format!("{key} = {}", in_quotes(&parameter.name)));
    }
    // Godot 3 has no discrete mode on one axis.
    if settings.method == Method::Nearest && !(is_1d && version == Version::Three) {
        lines.push("blend_mode = 1".to_owned());
    }
    // Without it a clip stands still while it has no weight, and comes back out of step.
    if version == Version::Four {
        lines.push("sync = true".to_owned());
    }
    Export {
        engine: Some(exported.engine),
        text: lines.join("\n") + "\n",
        limits: limits(space, version, !triangles.is_empty()),
    }
}

fn animation(sample: &Sample, version: Version) -> String {
    match version {
        Version::Three => format!("animation = {}", in_quotes(&sample.clip)),
        Version::Four if sample.play_rate < 0.0 => {
            let name = sample.clip.strip_suffix(REVERSED).unwrap_or(&sample.clip);
            format!("animation = &{}\nplay_mode = 1", in_quotes(name))
        }
        Version::Four => format!("animation = &{}", in_quotes(&sample.clip)),
    }
}

fn limits(space: &BlendSpace, version: Version, has_triangles: bool) -> Vec<String> {
    let (settings, samples) = (&space.settings, &space.samples);
    let limits = [
        (
            samples.len() > MAX_BLEND_POINTS,
            "Godot holds at most 64 points. Remove some before you use this file.",
        ),
        (
            !has_triangles && !settings.axes.is_1d && settings.method != Method::Nearest,
            "The samples make no triangle, so Godot plays nothing. Add one that is off their line.",
        ),
        (
            samples.iter().any(|sample| sample.play_rate.abs() != 1.0),
            "Play rates are left out. In Godot, put such a clip behind a TimeScale node.",
        ),
        (
            version == Version::Three && samples.iter().any(|sample| sample.play_rate < 0.0),
            "Godot 3 cannot play a blend point backward. Make a reversed copy of the animation.",
        ),
    ];
    limits.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_owned()).collect()
}

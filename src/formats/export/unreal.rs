//! Unreal's text for a blend space's `SampleData`, on one line, and then for its axes.

use percent_encoding::percent_encode_byte;

use super::engine_space::EngineSpace;
use super::written::{Export, in_quotes};
use crate::blend::Method;
use crate::blend::space::Sample;
use crate::formats::draft::REVERSED;

/// These would end a path, or split it.
const NOT_IN_PATHS: [char; 4] = ['"', '\'', '\\', '%'];

pub fn write(exported: &EngineSpace) -> Export {
    let space = &exported.space;
    let (settings, range) = (&space.settings, space.settings.range());
    let samples: Vec<String> = space.samples.iter().map(sample_text).collect();
    let mut lines = vec![format!("({})", samples.join(","))];
    for (axis, parameter) in exported.parameters.iter().enumerate() {
        lines.push(format!(
            "BlendParameters({axis})=(DisplayName={},Min={},Max={},GridNum={}{})",
            in_quotes(&parameter.name),
            range.min[axis],
            range.max[axis],
            settings.grid_cells[axis],
            if axis == 0 && settings.wrap { ",bWrapInput=True" } else { "" },
        ));
    }
    if settings.method == Method::Grid {
        lines.push("bInterpolateUsingGrid=True".to_owned());
    }
    let mut limits = Vec::new();
    if !settings.axes.is_1d && settings.method != exported.page.settings.method {
        limits.push("Unreal does not have this method, and will make its own triangles.".to_owned());
    }
    let unknown = space.samples.iter().filter(|sample| known_path(sample).is_none()).count();
    if unknown > 0 {
        limits.push(format!(
            "No Unreal asset is known for {unknown} of the {} samples. Correct their paths, or pick their animations in the editor.",
            samples.len()
        ));
    }
    Export { engine: Some(exported.engine), text: lines.join("\n") + "\n", limits }
}

fn known_path(sample: &Sample) -> Option<&str> {
    let is_path = |path: &&str| {
        path.starts_with('/') && !path.contains(NOT_IN_PATHS) && !path.contains(char::is_control)
    };
    sample.source.as_deref().filter(is_path)
}

fn sample_text(sample: &Sample) -> String {
    let (x, y, rate) = (sample.position.x, sample.position.y, sample.play_rate);
    // An import adds the ending again.
    let name = sample.clip.strip_suffix(REVERSED).filter(|_| rate < 0.0).unwrap_or(&sample.clip);
    let path = known_path(sample).map_or_else(|| made_up_path(name), str::to_owned);
    let mirror =
        if known_path(sample).is_some() && name.contains("(mirrored") { ",bMirror=True" } else { "" };
    format!(
        "(Animation=\"/Script/Engine.AnimSequence'{path}'\",SampleValue=(X={x},Y={y},Z=0),RateScale={rate}{mirror})"
    )
}

fn made_up_path(clip: &str) -> String {
    let mut name = String::new();
    for letter in clip.chars() {
        if NOT_IN_PATHS.contains(&letter) || matches!(letter, '.' | '/') || letter.is_ascii_control() {
            name.push_str(percent_encode_byte(letter as u8));
        } else {
            name.push(letter);
        }
    }
    format!("/Game/Animations/{name}.{name}")
}

//! What looks wrong in a blend space's layout.

use glam::DVec2;

use super::settings::{BlendSettings, Sample};
use crate::blend::Method;
use crate::blend::axes::AxisKind;
use crate::blend::names::words_of;
use crate::math::{Angle, Bounds};

pub fn warnings(settings: &BlendSettings, samples: &[Sample]) -> Vec<String> {
    if samples.is_empty() {
        return vec!["There are no samples, so nothing plays. Add one, or pick a preset.".to_owned()];
    }
    let mut found = Vec::new();
    if settings.axes.kind == AxisKind::Direction {
        seam(samples, &mut found);
        found.extend(short_idle_row(settings, samples));
    }
    found.extend(unsuited_method(settings, samples));
    found.extend(duplicates(samples));
    found.extend(samples.iter().filter_map(|sample| wrong_side(settings, sample)));
    found.extend(samples.iter().filter_map(|sample| out_of_range(settings, sample)));
    found.dedup();
    found
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-3
}

fn seam(samples: &[Sample], found: &mut Vec<String>) {
    let moving: Vec<&Sample> = samples.iter().filter(|sample| sample.position.y > 0.0).collect();
    let on_seam: Vec<_> = moving.iter().filter(|sample| is_near(sample.position.x.abs(), 180.0)).collect();
    if on_seam.is_empty() && !moving.is_empty() {
        found.push(
            "No moving sample is on the seam, straight back. Both ends of the axis need one.".to_owned(),
        );
    }
    for sample in &on_seam {
        let DVec2 { x, y } = sample.position;
        let twin = on_seam.iter().find(|twin| is_near(twin.position.x, -x) && is_near(twin.position.y, y));
        match twin {
            None => found.push(format!(
                "“{}” has no twin at the {} end of the axis, so backing up pops at the seam. Add the same clip there.",
                sample.clip,
                if x > 0.0 { "left" } else { "right" },
            )),
            Some(twin) if x < 0.0 && twin.clip != sample.clip => found.push(format!(
                "The seam has “{}” at one end and “{}” at the other, so backing up pops. Use one clip at both.",
                sample.clip, twin.clip,
            )),
            Some(_) => {}
        }
    }
}

fn short_idle_row(settings: &BlendSettings, samples: &[Sample]) -> Option<String> {
    let Bounds { min, max } = settings.range();
    let idle: Vec<f64> = samples
        .iter()
        .filter(|sample| is_near(sample.position.y, 0.0))
        .map(|sample| sample.position.x)
        .collect();
    let spans = idle.iter().any(|&x| x <= min.x + 1e-3) && idle.iter().any(|&x| x >= max.x - 1e-3);
    (!idle.is_empty() && !spans).then(|| {
        "The idle row does not span the direction axis, so moving clips leak in at rest. Put idle at both ends."
            .to_owned()
    })
}

fn unsuited_method(settings: &BlendSettings, samples: &[Sample]) -> Option<String> {
    let method = settings.method;
    if !settings.axes.kind.suits(method) {
        return Some(
            "This method measures angles about the origin, which means nothing on a direction axis."
                .to_owned(),
        );
    }
    let same_direction = |a: &Sample, b: &Sample| {
        Angle::between(a.position, b.position).is_some_and(|angle| angle.degrees().abs() < 1e-3)
    };
    let two_share_a_direction = || {
        samples
            .iter()
            .enumerate()
            .any(|(index, sample)| samples[..index].iter().any(|other| same_direction(sample, other)))
    };
    (method == Method::SimpleDirectional && two_share_a_direction())
        .then(|| "Simple directional plays only one sample in each direction. Polar gradient bands (Freeform Directional) suit this layout.".to_owned())
}

fn duplicates(samples: &[Sample]) -> impl Iterator<Item = String> {
    samples.iter().enumerate().filter_map(|(index, sample)| {
        let twin = samples[..index].iter().find(|twin| twin.position.abs_diff_eq(sample.position, 1e-6))?;
        Some(format!(
            "“{}” and “{}” are at the same place, so they share its weight.",
            twin.clip, sample.clip
        ))
    })
}

fn out_of_range(settings: &BlendSettings, sample: &Sample) -> Option<String> {
    let Bounds { min, max } = settings.range();
    let clamps = matches!(settings.method, Method::Triangles | Method::Grid);
    (clamps && !sample.position.clamp(min, max).abs_diff_eq(sample.position, 1e-6))
        .then(|| format!("“{}” is outside the range, so it never plays in full.", sample.clip))
}

fn wrong_side(settings: &BlendSettings, sample: &Sample) -> Option<String> {
    let velocity = settings.axes.velocity(sample.position)?;
    // A clip that is played backward, or mirrored, goes to the other side than its name says.
    let is_flipped = (sample.play_rate < 0.0) != sample.clip.contains("(mirrored");
    let sideways = velocity.normalize_or_zero().y * if is_flipped { -1.0 } else { 1.0 };
    let (says, sits) = match side_in_name(&sample.clip)? {
        Side::Left if sideways > 0.1 => ("left", "right"),
        Side::Right if sideways < -0.1 => ("right", "left"),
        _ => return None,
    };
    Some(format!("“{}” says {says} but sits on the {sits}. Swap the samples, or flip the axis.", sample.clip))
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    Left,
    Right,
}

/// Looks at whole words, so that `Upright` and `Cleft` say nothing while `RunL` and `strafe_left` do.
fn side_in_name(name: &str) -> Option<Side> {
    let words = words_of(name);
    let says = |long: &str, short: &[&str]| {
        words.iter().any(|word| {
            let gait = word.strip_suffix(long);
            short.contains(&word.as_str())
                || gait.is_some_and(|gait| ["", "walk", "run", "jog", "strafe"].contains(&gait))
        })
    };
    match (says("left", &["l", "lt", "fl", "bl"]), says("right", &["r", "rt", "fr", "br"])) {
        (true, false) => Some(Side::Left),
        (false, true) => Some(Side::Right),
        _ => None,
    }
}

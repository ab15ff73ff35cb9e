//! Edits of one sample of the blend space, and of its twin on the other side.

use glam::DVec2;

use super::limit::{clamped, rounded_point};
use crate::blend::axes::Axes;
use crate::blend::space::{BlendSettings, Sample};
use crate::scene::limits;
use crate::scene::value::{Codec as _, Name};

pub enum SampleEdit {
    Rename(String),
    /// A drag. The clip keeps its own motion.
    Position(DVec2),
    /// A typed place. The clip's motion follows, unless it was set apart.
    Coordinate {
        axis: usize,
        value: f64,
    },
    /// The clip's own speed in cm/s, at a play rate of 1.
    ClipSpeed(f64),
    PlayRate(f64),
    /// Makes the clip move as the sample's place says.
    MatchMotionToPosition,
}

impl SampleEdit {
    pub(super) fn apply(self, blend: &mut BlendSettings, index: usize, mirror: bool) -> Result<(), String> {
        let (mut samples, axes) = (blend.samples_in_use(), blend.axes);
        if let Some(twin) = mirror_twin(blend, index).filter(|_| mirror)
            && let Some(edit) = self.mirrored(&axes, &samples[index], &samples[twin])
        {
            edit.change(&mut samples[twin], &axes)?;
        }
        self.change(&mut samples[index], &axes)?;
        blend.samples = Some(samples);
        Ok(())
    }

    fn change(self, sample: &mut Sample, axes: &Axes) -> Result<(), String> {
        match self {
            Self::Rename(text) => {
                sample.clip = Name.read(&text).map_err(|cause| format!("Not renamed: {cause}."))?;
            }
            Self::Position(position) => {
                sample.position = axes.on_line(position).map(|value| clamped(value, limits::COORDINATE));
            }
            Self::Coordinate { axis, value } => {
                let before = sample.clone();
                sample.position[axis] = clamped(value, limits::COORDINATE);
                if before.motion == before.position {
                    sample.motion = sample.position;
                } else if before.moves_as_placed(axes) {
                    match_motion(sample, axes);
                }
            }
            Self::ClipSpeed(speed) => {
                // A clip that stands has no direction of its own, so it takes its place's, or goes forward.
                let forward = axes.point(sample.position.x * f64::from(axes.has_direction_axis()), 1.0);
                let mut ways = [sample.motion, sample.position].into_iter().chain(forward);
                if let Some(way) = ways.find(|way| axes.speed(*way) > 0.0) {
                    let factor = clamped(speed, limits::SPEED) / axes.speed(way);
                    sample.motion = rounded_point(axes.sped_up(way, factor), 6);
                }
            }
            Self::PlayRate(rate) => sample.play_rate = clamped(rate, limits::PLAY_RATE),
            Self::MatchMotionToPosition => match_motion(sample, axes),
        }
        Ok(())
    }

    /// What the twin gets when `sample` gets this edit.
    fn mirrored(&self, axes: &Axes, sample: &Sample, twin: &Sample) -> Option<Self> {
        Some(match *self {
            Self::Rename(_) => return None,
            Self::Position(position) => Self::Position(axes.mirrored(position)?),
            Self::Coordinate { axis, value } => {
                Self::Coordinate { axis, value: axes.mirrored(DVec2::splat(value))?[axis] }
            }
            Self::ClipSpeed(speed) => Self::ClipSpeed(speed),
            // One of the two may be the other played backward.
            Self::PlayRate(rate) => Self::PlayRate(rate * (sample.play_rate * twin.play_rate).signum()),
            Self::MatchMotionToPosition => Self::MatchMotionToPosition,
        })
    }
}

/// Keeps the play rate, if any motion can match at that rate.
fn match_motion(sample: &mut Sample, axes: &Axes) {
    sample.motion = rounded_point(axes.sped_up(sample.position, sample.play_rate.recip()), 6);
    if sample.play_rate == 1.0 || !sample.moves_as_placed(axes) {
        (sample.motion, sample.play_rate) = (sample.position, 1.0);
    }
}

/// The sample that mirrors this one. Its clip must mirror too, or a drag would pick up the samples that it passes.
pub(super) fn mirror_twin(blend: &BlendSettings, index: usize) -> Option<usize> {
    let (samples, axes) = (blend.samples_in_use(), &blend.axes);
    let place = axes.mirrored(samples[index].position)?;
    let velocity = samples[index].velocity(axes)?;
    let is_twin = |other: &Sample| {
        other.position.abs_diff_eq(place, 1e-4)
            && other.velocity(axes).is_some_and(|other| other.abs_diff_eq(velocity.with_y(-velocity.y), 0.5))
    };
    (0..samples.len()).find(|&other| other != index && is_twin(&samples[other]))
}

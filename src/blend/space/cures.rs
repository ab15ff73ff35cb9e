//! Changes to a layout that cure a known fault.

use glam::dvec2;

use super::settings::{BlendSettings, Preset, Sample};
use crate::blend::axes::AxisKind;
use crate::blend::stored::StoredWeights;

/// Just behind a strafe, so that the hips change sides within a few degrees.
const BACKPEDAL_DEGREES: f64 = 95.0;

impl BlendSettings {
    /// Moves every sample to the other side of zero on one axis. Its clip still moves as it did.
    pub fn mirror(&mut self, axis: usize) {
        self.stored = StoredWeights::default();
        for sample in self.edit_samples() {
            sample.position[axis] = 0.0 - sample.position[axis];
        }
    }

    /// Whether every clip moves the opposite way, on this axis, to where its sample is.
    pub fn is_mirrored(&self, axis: usize) -> bool {
        let mut off_centre =
            self.samples.iter().flatten().filter(|sample| sample.motion[axis] != 0.0).peekable();
        off_centre.peek().is_some() && off_centre.all(|sample| sample.position[axis] == -sample.motion[axis])
    }

    /// Whether the left clips are on the right of a Direction axis, and the right ones on its left.
    pub fn has_sides_swapped(&self) -> bool {
        self.axes.kind == AxisKind::Direction && self.is_mirrored(0)
    }

    /// Replaces the layout with the 8-way preset, and a backpedal just behind each strafe.
    pub fn use_backpedals_behind_strafes(&mut self) {
        *self = self.with_layout(Self { preset: Preset::EightWay, ..Self::default() });
        let samples = self.edit_samples();
        let strafes = samples.iter().filter(|sample| sample.position.x.abs() == 90.0);
        let backpedals: Vec<Sample> = strafes
            .map(|Sample { clip, position, .. }| {
                let clip = if position.y == 0.0 { clip.clone() } else { format!("{clip}, hips back") };
                Sample::new(clip, dvec2(BACKPEDAL_DEGREES.copysign(position.x), position.y))
            })
            .collect();
        samples.extend(backpedals);
    }

    /// The moving sample at a direction.
    pub fn sample_at(&self, degrees: f64) -> Option<&Sample> {
        self.samples.iter().flatten().find(|sample| sample.position.x == degrees && sample.position.y > 0.0)
    }

    /// Gives the moving sample at +180° the clip that is at another direction.
    pub fn copy_clip_to_seam(&mut self, from_degrees: f64) {
        let Some(source) = self.sample_at(from_degrees).cloned() else { return };
        let end = source.position.with_x(180.0);
        for sample in self.edit_samples().iter_mut().filter(|sample| sample.position == end) {
            *sample = Sample { position: end, ..source.clone() };
        }
    }

    pub fn has_backpedals_behind_strafes(&self) -> bool {
        self.samples.iter().flatten().any(|sample| sample.motion.x.abs() == BACKPEDAL_DEGREES)
    }
}

//! Moves a layout between direction and local axes, so that each clip plays for the same movement.

use glam::{DVec2, dvec2};

use super::origin::Origin;
use super::settings::{BlendSettings, MAX_COORDINATE, MAX_SAMPLES, Sample};
use crate::blend::Method;
use crate::blend::axes::{Axes, AxisKind};
use crate::math::{Angle, Bounds};

impl BlendSettings {
    /// Converts between direction and local axes. Free axes stand for no movement, and one axis holds too
    /// little to convert, so there the samples keep their numbers.
    pub fn change_axes(&mut self, kind: AxisKind) -> Result<(), String> {
        match (self.axes.kind, kind) {
            _ if self.are_axes_in_doubt => _ = self.settle_axes(kind),
            (AxisKind::Direction, AxisKind::Local) | (AxisKind::Local, AxisKind::Direction)
                if !self.axes.is_1d =>
            {
                *self = self.converted(kind)?;
            }
            (from, to) if from == to => {}
            _ => self.read_axes_as(kind),
        }
        Ok(())
    }

    fn converted(&self, kind: AxisKind) -> Result<Self, String> {
        let (from, usual, top_speed) = (self.axes, Axes::default(), self.top_speed());
        // A preset has a form for each kind of axes, unless its scale was changed.
        let is_preset = self.samples.is_none() && (kind == AxisKind::Local || from.scale == usual.scale);
        let scale = if kind == AxisKind::Local && !is_preset { top_speed } else { usual.scale };
        let to = Axes { kind, scale, ..from };
        let moved = self.samples_in_use().into_iter().map(|sample| Sample {
            position: same_movement(from, to, sample.position),
            motion: same_movement(from, to, sample.motion),
            ..sample
        });
        let (samples, range) = if kind == AxisKind::Local {
            let reach = DVec2::splat(top_speed / scale);
            (merged(moved), Bounds::new(-reach, reach))
        } else {
            let samples = split(&moved.collect::<Vec<_>>());
            let fastest = samples.iter().map(|sample| sample.position.y).fold(top_speed, f64::max);
            (samples, Bounds::new(dvec2(-180.0, 0.0), dvec2(180.0, fastest)))
        };
        if samples.len() > MAX_SAMPLES {
            return Err(format!(
                "The axes were not changed: with an idle row and both ends of the seam there would be {} samples, and {MAX_SAMPLES} is the limit.",
                samples.len()
            ));
        }
        let mut converted = Self {
            samples: (!is_preset).then_some(samples),
            axes: to,
            axis_names: [None, None],
            range: None,
            method: if kind.suits(self.method) { self.method } else { Method::Triangles },
            triangles: Vec::new(),
            auto_triangles: true,
            origin: Origin { units: None, is_swapped: false, ..self.origin.clone() },
            ..self.clone()
        };
        converted.range = Some(range).filter(|range| *range != converted.range());
        Ok(converted)
    }
}

/// Rounded, so that twins meet exactly and links stay readable. Straight back is +180.
fn same_movement(from: Axes, to: Axes, point: DVec2) -> DVec2 {
    let velocity = from.velocity(point).unwrap_or_default();
    let degrees = Angle::of(velocity).map_or(0.0, Angle::degrees);
    let shift = if to.kind == AxisKind::Local { 1e6 } else { 1e2 };
    let exact = to.point(degrees, velocity.length()).unwrap_or_default();
    let point =
        ((exact * shift).round() / shift + 0.0).map(|value| value.clamp(-MAX_COORDINATE, MAX_COORDINATE));
    if to.kind == AxisKind::Direction && point.x == -180.0 { point.with_x(180.0) } else { point }
}

/// The idle row lands on the centre and the seam's twins on each other. One of each is kept.
fn merged(samples: impl Iterator<Item = Sample>) -> Vec<Sample> {
    let mut kept: Vec<Sample> = Vec::new();
    for sample in samples {
        if !kept.iter().any(|other| other.clip == sample.clip && other.position == sample.position) {
            kept.push(sample);
        }
    }
    kept
}

/// The centre becomes a row under every direction, and a sample straight back goes to both ends of the seam.
fn split(samples: &[Sample]) -> Vec<Sample> {
    let moving = samples.iter().map(|sample| sample.position).filter(|position| position.y > 0.0);
    let mut columns: Vec<f64> = moving.map(|position| position.x).chain([-180.0, 180.0]).collect();
    columns.sort_by(f64::total_cmp);
    columns.dedup();
    let mut all = Vec::new();
    for sample in samples {
        let directions = match sample.position {
            DVec2 { y: 0.0, .. } => &columns[..],
            DVec2 { x: 180.0, .. } => &[-180.0, 180.0],
            _ => &[sample.position.x],
        };
        all.extend(directions.iter().map(|&direction| sample.copy_at(direction)));
    }
    all
}

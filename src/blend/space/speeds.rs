//! A whole layout from the speeds at which a character moves.

use glam::{DVec2, dvec2};

use super::settings::{BlendSettings, Preset, Sample, rounded};
use crate::blend::Method;
use crate::blend::axes::{Axes, AxisKind};
use crate::blend::names::sector_name;
use crate::math::{Angle, Bounds};

/// In cm/s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speeds {
    pub walk: f64,
    pub run: f64,
    pub strafe: f64,
    pub backpedal: f64,
    pub ways: Preset,
}

impl Default for Speeds {
    fn default() -> Self {
        Self { walk: 170.0, run: 450.0, strafe: 450.0, backpedal: 450.0, ways: Preset::EightWay }
    }
}

impl Speeds {
    /// `blend` with a new layout. On local axes one unit is `unit_speed`. Free axes become direction axes.
    pub fn applied_to(self, blend: &BlendSettings, unit_speed: f64) -> Result<BlendSettings, String> {
        if self.walk >= self.run {
            return Err("No layout was made: the walk must be slower than the run.".to_owned());
        }
        let top_speed = self.run.max(self.strafe).max(self.backpedal);
        let (axes, range) = if blend.axes.kind == AxisKind::Local {
            let reach = DVec2::splat(top_speed / unit_speed);
            (Axes { scale: unit_speed, is_1d: false, ..blend.axes }, Bounds::new(-reach, reach))
        } else {
            (Axes::default(), Bounds::new(dvec2(-180.0, 0.0), dvec2(180.0, top_speed)))
        };
        let method = match blend.method {
            method if !axes.kind.suits(method) => Method::Triangles,
            // It cannot hold a walk and a run in one direction.
            Method::SimpleDirectional => Method::PolarBands,
            method => method,
        };
        Ok(blend.with_layout(BlendSettings {
            samples: Some(self.samples(&axes)),
            axes,
            range: Some(range),
            method,
            grid_cells: blend.grid_cells,
            wrap: blend.wrap,
            backpedal_speed: (self.backpedal < self.strafe).then_some(self.backpedal),
            ..BlendSettings::default()
        }))
    }

    fn samples(self, axes: &Axes) -> Vec<Sample> {
        let step = if self.ways == Preset::FourWay { 90 } else { 45 };
        let mut samples: Vec<Sample> = Vec::new();
        for direction in (-180..=180).step_by(step).map(f64::from) {
            let (way, run) = (sector_name(Angle::from_degrees(direction)), self.run_toward(direction));
            // A backpedal may be as slow as the walk, and then it is the only clip that way.
            let walk = (self.walk < run).then(|| (format!("Walk {way}"), self.walk));
            let gaits = [Some(("Idle".to_owned(), 0.0)), walk, Some((format!("Run {way}"), run))];
            for (clip, speed) in gaits.into_iter().flatten() {
                let position = rounded(axes.point(direction, speed).unwrap_or_default());
                if samples.iter().all(|sample| sample.position != position) {
                    samples.push(Sample::new(clip, position));
                }
            }
        }
        samples
    }

    /// A diagonal is halfway between its two neighbours.
    fn run_toward(self, degrees: f64) -> f64 {
        let end = if degrees.abs() < 90.0 { self.run } else { self.backpedal };
        self.strafe + (end - self.strafe) * (degrees.abs() - 90.0).abs() / 90.0
    }
}

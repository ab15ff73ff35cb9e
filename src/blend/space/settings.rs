//! A blend space as the user edits it.

use glam::{DVec2, UVec2, dvec2};

use super::origin::{FileSettings, Origin};
use crate::blend::Method;
pub use crate::blend::axes::MAX_COORDINATE;
use crate::blend::axes::{Axes, AxisKind, likely_scale};
use crate::blend::names::sector_name;
use crate::blend::stored::StoredWeights;
use crate::math::{Angle, Bounds};
use crate::named::named;

pub const MAX_SAMPLES: usize = 256;
/// Keeps the longest possible link within the limit on scene text.
pub const MAX_NAME_BYTES: usize = 200;
pub const MAX_PLAY_RATE: f64 = 100.0;
/// In seconds.
pub const MAX_SMOOTHING: f64 = 10.0;
pub const MAX_WEIGHT_RATE: f64 = 1000.0;
pub const MAX_GRID_CELLS: u32 = 256;
pub const MAX_TRIANGLES: usize = 2 * MAX_SAMPLES;
/// Keeps a link with a stored grid within the limit on scene text.
pub const MAX_STORED_NODES: usize = 1_500;
/// The shortest that an axis may be.
pub const MIN_RANGE: f64 = 1e-6;
const PRESET_ROWS: [(&str, f64); 3] = [("Idle", 0.0), ("Walk", 300.0), ("Run", 600.0)];

named! {
    pub enum Preset {
        FourWay = "4way", "4-way";
        EightWay = "8way", "8-way";
    }
}

named!(impl Method {
    Triangles = "triangles", "Triangles";
    Grid = "grid", "Grid";
    Godot4Triangles = "godot4", "Godot 4 triangles";
    UnscaledTriangles = "godot", "Godot 3 triangles";
    Nearest = "nearest", "Nearest (discrete)";
    CartesianBands = "cartesian", "Gradient bands, Cartesian";
    PolarBands = "polar", "Gradient bands, polar";
    SimpleDirectional = "simple", "Simple directional";
});

impl Method {
    /// Whether it holds the input to the range.
    pub(crate) fn clamps(self) -> bool {
        matches!(self, Self::Triangles | Self::Grid)
    }

    /// Whether it is a BlendSpace2D's, which may store its triangles.
    pub(crate) fn is_godots(self) -> bool {
        matches!(self, Self::UnscaledTriangles | Self::Godot4Triangles)
    }

    /// Whether the corners of one triangle are all that plays.
    pub(crate) fn plays_a_triangle(self) -> bool {
        self == Self::Triangles || self.is_godots()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// The name of its clip. `motion` and `source` are the clip's too: see `edit_clip`.
    pub clip: String,
    pub position: DVec2,
    /// The point whose velocity the clip really shows. It stays put when the sample is moved.
    pub motion: DVec2,
    /// Scales the clip's own velocity. A negative one plays it backward.
    pub play_rate: f64,
    /// How the imported file refers to the clip, kept so that an export refers to the same one.
    pub source: Option<String>,
    /// What else the imported file says of this sample.
    pub file_settings: FileSettings,
}

/// Drops the noise of trigonometry, and any −0, from a sample's place.
pub(super) fn rounded(position: DVec2) -> DVec2 {
    (position * 1e6).round() / 1e6 + 0.0
}

impl Sample {
    /// The same clip at another direction, for a clip that moves the same at both.
    pub(super) fn copy_at(&self, x: f64) -> Self {
        let position = self.position.with_x(x);
        let motion = if self.motion == self.position { position } else { self.motion };
        Self { position, motion, ..self.clone() }
    }

    pub fn new(clip: impl Into<String>, position: DVec2) -> Self {
        Self {
            clip: clip.into(),
            position,
            motion: position,
            play_rate: 1.0,
            source: None,
            file_settings: FileSettings::default(),
        }
    }

    /// How the clip moves as it is played, in body space. `None` on axes that are not velocity.
    pub fn velocity(&self, axes: &Axes) -> Option<DVec2> {
        Some(axes.velocity(self.motion)? * self.play_rate)
    }

    /// Whether the clip, as it is played, moves as the sample's place says.
    pub fn moves_as_placed(&self, axes: &Axes) -> bool {
        let both = self.velocity(axes).zip(axes.velocity(self.position));
        both.is_none_or(|(played, placed)| played.abs_diff_eq(placed, 0.1))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlendSettings {
    pub preset: Preset,
    /// The user's own samples, in place of the preset.
    pub samples: Option<Vec<Sample>>,
    pub axes: Axes,
    /// An import could not tell what the axes mean, and the user has not said yet.
    pub are_axes_in_doubt: bool,
    pub axis_names: [Option<String>; 2],
    /// `None` follows the kind of axes.
    pub range: Option<Bounds>,
    pub method: Method,
    pub grid_cells: UVec2,
    pub triangles: Vec<[usize; 3]>,
    /// Whether Godot's methods make their own where `triangles` is empty.
    pub auto_triangles: bool,
    /// Unreal's own triangles or grid, which hold only for the layout that they came with.
    pub stored: StoredWeights,
    pub wrap: bool,
    /// Off, the space is read at half its top speed, as if its speed input were left unconnected.
    pub uses_speed: bool,
    /// The input on axes that velocity does not drive.
    pub free_point: DVec2,
    /// Seconds; zero is off.
    pub direction_smoothing: f64,
    pub speed_smoothing: f64,
    /// The most that a weight may change in a second; zero is off.
    pub weight_rate: f64,
    /// How many degrees past its border the nearest-sample method keeps the last sprite.
    pub sprite_margin: f64,
    /// In cm/s: the fastest that the character backs up, where that is meant to be slower than it strafes.
    pub backpedal_speed: Option<f64>,
    pub origin: Origin,
}

impl Default for BlendSettings {
    fn default() -> Self {
        Self {
            preset: Preset::FourWay,
            samples: None,
            axes: Axes::default(),
            are_axes_in_doubt: false,
            axis_names: [None, None],
            range: None,
            method: Method::Triangles,
            grid_cells: UVec2::splat(4),
            triangles: Vec::new(),
            auto_triangles: true,
            stored: StoredWeights::default(),
            wrap: false,
            uses_speed: true,
            free_point: DVec2::ZERO,
            direction_smoothing: 0.0,
            speed_smoothing: 0.0,
            weight_rate: 0.0,
            sprite_margin: 0.0,
            backpedal_speed: None,
            origin: Origin::default(),
        }
    }
}

impl BlendSettings {
    pub fn range(&self) -> Bounds {
        self.range.unwrap_or(match self.axes.kind {
            AxisKind::Direction => Bounds::new(dvec2(-180.0, 0.0), dvec2(180.0, 600.0)),
            AxisKind::Local | AxisKind::Free => Bounds::new(DVec2::NEG_ONE, DVec2::ONE),
        })
    }

    /// The speed at the edge of the space, in cm/s.
    pub fn top_speed(&self) -> f64 {
        let Bounds { min, max } = self.range();
        let speed = match self.axes.kind {
            AxisKind::Direction if self.axes.is_1d => self.axes.scale,
            AxisKind::Local if self.axes.is_1d => max.x * self.axes.scale,
            AxisKind::Direction => max.y,
            AxisKind::Local => min.abs().max(max.abs()).max_element() * self.axes.scale,
            AxisKind::Free => PRESET_ROWS[2].1,
        };
        speed.clamp(1.0, 1e5)
    }

    pub fn axis_name(&self, axis: usize) -> &str {
        match (self.axes.kind, &self.axis_names[axis]) {
            (AxisKind::Direction, _) => ["Direction", "Speed"][axis],
            (_, Some(name)) => name,
            (_, None) => ["x", "y"][axis],
        }
    }

    /// Gives the axes another meaning. A preset is laid out anew; the user's own samples stay where they are.
    pub fn read_axes_as(&mut self, kind: AxisKind) {
        self.range = self.samples.is_some().then(|| self.range());
        (self.axes.kind, self.are_axes_in_doubt) = (kind, false);
        if kind == AxisKind::Local {
            let reaches = self.samples.iter().flatten().map(|sample| sample.position.abs().max_element());
            self.axes.scale = likely_scale(reaches.fold(0.0, f64::max));
        }
        if !kind.suits(self.method) {
            self.method = Method::Triangles;
        }
    }

    /// `layout`, with the smoothing and the sprite margin of `self`.
    pub fn with_layout(&self, layout: Self) -> Self {
        let Self { direction_smoothing, speed_smoothing, weight_rate, sprite_margin, .. } = *self;
        Self { direction_smoothing, speed_smoothing, weight_rate, sprite_margin, ..layout }
    }

    /// Drops the stored weights if anything that they were worked out from differs from `before`.
    pub fn drop_stale_weights(&mut self, before: &Self) {
        let layout = |blend: &Self| {
            let positions: Vec<DVec2> = blend.samples_in_use().iter().map(|sample| sample.position).collect();
            (positions, blend.range(), blend.grid_cells, blend.method, blend.axes.kind, blend.axes.is_1d)
        };
        if !self.stored.is_empty() && layout(self) != layout(before) {
            self.stored = StoredWeights::default();
        }
    }

    /// The user's own samples, or else the preset's.
    pub fn samples_in_use(&self) -> Vec<Sample> {
        self.samples.clone().unwrap_or_else(|| self.preset_samples())
    }

    /// The samples, turned from a preset into the user's own if need be.
    pub fn edit_samples(&mut self) -> &mut Vec<Sample> {
        let samples = self.samples.take().unwrap_or_else(|| self.preset_samples());
        self.samples.insert(samples)
    }

    /// Whether standing still plays a clip of its own. Only a direction axis can lack one.
    pub fn has_idle_row(&self) -> bool {
        let at_rest = |samples: &Vec<Sample>| samples.iter().any(|sample| sample.position.y <= 0.0);
        self.axes.kind != AxisKind::Direction || self.samples.as_ref().is_none_or(at_rest)
    }

    /// Removes the samples at speed 0, and if `wanted` puts Idle under each of the others.
    pub fn set_idle_row(&mut self, wanted: bool) {
        (self.stored, self.triangles) = (StoredWeights::default(), Vec::new());
        let samples = self.edit_samples();
        samples.retain(|sample| sample.position.y != 0.0);
        let mut row: Vec<Sample> = Vec::new();
        for place in samples.iter().map(|sample| sample.position.with_y(0.0)) {
            if row.iter().all(|idle| idle.position != place) {
                row.push(Sample::new("Idle", place));
            }
        }
        let room = MAX_SAMPLES - samples.len();
        samples.extend(row.into_iter().take(if wanted { room } else { 0 }));
    }

    pub fn remove_sample(&mut self, index: usize) {
        self.edit_samples().remove(index);
        self.stored = StoredWeights::default();
        self.triangles.retain(|corners| !corners.contains(&index));
        for corner in self.triangles.iter_mut().flatten().filter(|corner| **corner > index) {
            *corner -= 1;
        }
    }

    fn preset_samples(&self) -> Vec<Sample> {
        let step = if self.preset == Preset::FourWay { 90 } else { 45 };
        let mut samples: Vec<Sample> = Vec::new();
        for (gait, speed) in PRESET_ROWS {
            for direction in (-180..=180).step_by(step).map(f64::from) {
                let name = sector_name(Angle::from_degrees(direction));
                let clip = if speed == 0.0 { gait.to_owned() } else { format!("{gait} {name}") };
                let position = match self.axes.kind {
                    AxisKind::Direction => dvec2(direction, speed),
                    AxisKind::Local | AxisKind::Free => {
                        let unit_axes = Axes { kind: AxisKind::Local, scale: PRESET_ROWS[2].1, ..self.axes };
                        rounded(unit_axes.point(direction, speed).unwrap_or_default())
                    }
                };
                if samples.iter().all(|sample| sample.position != position) {
                    samples.push(Sample::new(clip, position));
                }
            }
        }
        samples
    }
}

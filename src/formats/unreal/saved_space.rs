//! A blend space as Unreal saves it, before any of it is checked.

use glam::DVec2;

use crate::blend::space::FileSettings;

#[derive(Default)]
pub struct SavedSpace {
    pub is_1d: bool,
    /// Unreal 4 always blends on the grid.
    pub is_ue4: bool,
    /// Unreal 5's Use Grid switch.
    pub uses_grid: bool,
    /// For each axis, in seconds.
    pub smoothing: [f64; 2],
    pub weight_rate: f64,
    /// Its other plain settings. One inside a struct has a key such as `BlendParameters(0).bSnapToGrid`.
    pub settings: FileSettings,
    pub samples: Vec<SavedSample>,
    /// `None` for samples that were pasted alone.
    pub axes: Option<[SavedAxis; 2]>,
    /// Sample indices, with −1 for none.
    pub triangles: Vec<[i32; 3]>,
    /// Three samples and their weights at each node.
    pub grid: Vec<[(i32, f64); 3]>,
}

pub struct SavedSample {
    /// As `/Game/Clips/Run.Run`, or empty for a sample with no clip.
    pub path: String,
    pub position: DVec2,
    pub play_rate: f64,
    pub is_mirrored: bool,
    pub settings: FileSettings,
}

#[derive(Clone)]
pub struct SavedAxis {
    pub name: String,
    pub min: f64,
    pub max: f64,
    pub cells: f64,
    pub wraps: bool,
}

impl SavedAxis {
    /// What Unreal leaves out of a file.
    pub const DEFAULT: Self = Self { name: String::new(), min: 0.0, max: 100.0, cells: 4.0, wraps: false };
}

/// The structs, one for each axis, whose other fields are kept.
pub const AXIS_STRUCTS: [&str; 2] = ["BlendParameters", "InterpolationParam"];

/// Whether a setting is one that the playground does not hold, and Unreal does not work out again.
pub fn is_kept(key: &str, value: &str) -> bool {
    const OURS: [&str; 13] = [
        "Animation",
        "SampleValue",
        "RateScale",
        "DisplayName",
        "Min",
        "Max",
        "GridNum",
        "InterpolationTime",
        "TargetWeightInterpolationSpeedPerSec",
        "bInterpolateUsingGrid",
        "AnimLength",
        "bIsValid",
        "SampleIndexWithMarkers",
    ];
    !OURS.iter().any(|ours| ours.eq_ignore_ascii_case(key)) && is_plain(key) && is_plain(value)
}

/// A name, a number or a switch.
pub fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-:".contains(&byte))
}

/// Whether a class is a blend space, or the aim offset form of one.
pub fn is_blend_space(class: &str) -> bool {
    let class = class.rsplit('.').next().unwrap_or(class);
    class.trim_start_matches("AimOffset").trim_end_matches("1D") == "BlendSpace"
}

/// An asset spells out every field of every sample. Those at their defaults would only lengthen a link.
pub fn is_samples_default(key: &str, value: &str) -> bool {
    matches!(
        (key, value),
        ("bMirror" | "bUseSingleFrameForBlending", "False")
            | ("bIncludeInAnalyseAll", "True")
            | ("FrameIndexToSample", "0")
    )
}

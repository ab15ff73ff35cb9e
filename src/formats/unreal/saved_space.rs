//! A blend space as Unreal saves it, before any of it is checked.

use glam::DVec2;

#[derive(Default)]
pub struct SavedSpace {
    pub is_1d: bool,
    /// Unreal 4 always blends on the grid.
    pub is_ue4: bool,
    /// Unreal 5's Use Grid switch.
    pub uses_grid: bool,
    pub smooths: bool,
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

/// Whether a class is a blend space, or the aim offset form of one.
pub fn is_blend_space(class: &str) -> bool {
    let class = class.rsplit('.').next().unwrap_or(class);
    class.trim_start_matches("AimOffset").trim_end_matches("1D") == "BlendSpace"
}

//! The formats, and the check that an export blends as the playground does.

use glam::dvec2;

use super::godot::{self, Version};
use super::written::Export;
use super::{table, unity, unreal};
use crate::blend::space::BlendSpace;
use crate::formats::find::find_spaces;
use crate::named::named;

/// Points along each axis at which weights are compared.
const PROBES: u32 = 12;

named! {
    pub enum Format {
        Godot = "godot", "Godot 4";
        Godot3 = "godot3", "Godot 3";
        Unity = "unity", "Unity";
        Unreal = "unreal", "Unreal";
        Table = "table", "Table";
    }
}

impl Format {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Godot | Self::Godot3 => "blend_space.tres",
            Self::Unity => "BlendSpace.asset",
            Self::Unreal => "SampleData.txt",
            Self::Table => "blend_space.tsv",
        }
    }
}

impl Export {
    pub fn new(space: &BlendSpace, format: Format) -> Result<Self, String> {
        if space.samples.is_empty() {
            return Err("There are no samples to export. Add one, or pick a preset.".to_owned());
        }
        Ok(match format {
            Format::Godot => godot::write(space, Version::Four),
            Format::Godot3 => godot::write(space, Version::Three),
            Format::Unity => unity::write(space),
            Format::Unreal => unreal::write(space),
            Format::Table => table::write(space),
        })
    }

    /// Imports the text again, and gives the most that a sample's weight differs, at points across the range.
    /// `None` for the table, which is not imported.
    pub fn weight_difference(&self, space: &BlendSpace) -> Option<f64> {
        let listed = find_spaces(self.text.as_bytes()).ok()?.spaces.into_iter().next()?;
        let copy = BlendSpace::new(listed.space.ok()?.settings);
        // Unity's 1D trees are written in the order of their thresholds.
        let by_place = |space: &BlendSpace| {
            let mut order: Vec<usize> = (0..space.samples.len()).collect();
            order.sort_by(|&a, &b| space.samples[a].position.x.total_cmp(&space.samples[b].position.x));
            order
        };
        let pairs: Vec<(usize, usize)> = by_place(space).into_iter().zip(by_place(&copy)).collect();
        let (range, mut most) = (space.settings.range(), 0.0_f64);
        for probe in 0..PROBES * PROBES {
            // Off the middle of each cell, where a diagonal would hide a difference.
            let cell = dvec2(f64::from(probe % PROBES) + 0.37, f64::from(probe / PROBES) + 0.71);
            let point = range.min + range.size() * cell / f64::from(PROBES);
            let point = if space.settings.axes.is_1d { point.with_y(0.0) } else { point };
            let (ours, theirs) = (space.weights(point), copy.weights(point));
            for &(our, their) in &pairs {
                most = most.max((ours.get(our)? - theirs.get(their)?).abs());
            }
        }
        Some(most)
    }
}

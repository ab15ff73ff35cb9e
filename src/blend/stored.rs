//! The triangles or the grid that Unreal worked out and saved in an asset.

use glam::UVec2;

/// The samples that play at one point of a grid, each with its weight.
pub type GridNode = Vec<(usize, f64)>;

/// Both are empty unless the layout came from an asset and has not been edited since.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredWeights {
    /// Sample indices, for the triangles method.
    pub triangles: Vec<[usize; 3]>,
    /// For the grid method: row by row from the low corner, so x runs fastest.
    pub grid: Vec<GridNode>,
}

impl StoredWeights {
    pub fn is_empty(&self) -> bool {
        self.triangles.is_empty() && self.grid.is_empty()
    }

    /// Whether every corner is one of the samples.
    pub fn triangles_fit(&self, sample_count: usize) -> bool {
        self.triangles.iter().flatten().all(|&sample| sample < sample_count)
    }

    /// Whether the grid is absent, or has a node for each corner of the cells and plays only samples that exist.
    pub fn grid_fits(&self, sample_count: usize, cells: UVec2) -> bool {
        let exists = |&(sample, _): &(usize, f64)| sample < sample_count;
        self.grid.is_empty()
            || (self.grid.len() == node_count(cells) && self.grid.iter().flatten().all(exists))
    }
}

pub fn node_count(cells: UVec2) -> usize {
    (cells.x as usize + 1) * (cells.y as usize + 1)
}

//! Checks the triangles or the grid that Unreal saved, and lays them out as the playground does.

use glam::UVec2;

use super::saved_space::SavedSpace;
use crate::blend::space::{MAX_STORED_NODES, MAX_TRIANGLES};
use crate::blend::stored::{GridNode, StoredWeights, node_count};

/// Weights are kept to six decimals, as in Unreal's own text, so that links stay short.
const WEIGHT_STEPS: f64 = 1e6;

/// The error is a note that says why they are not used.
pub fn triangles(saved: &SavedSpace) -> Result<StoredWeights, &'static str> {
    const STALE: &str = "The triangles saved in it do not fit its samples, so they were worked out afresh.";
    if saved.triangles.len() > MAX_TRIANGLES {
        return Err(STALE);
    }
    let mut triangles = Vec::new();
    // A triangle that lacks a corner or has no area is a line, and lines need no saved answer.
    for corners in saved.triangles.iter().filter(|corners| !corners.contains(&-1)) {
        let [a, b, c] = corners.map(|corner| sample_index(saved, corner).ok_or(STALE));
        let corners = [a?, b?, c?];
        let [a, b, c] = corners.map(|corner| saved.samples[corner].position);
        if (b - a).perp_dot(c - a) != 0.0 {
            triangles.push(corners);
        }
    }
    Ok(StoredWeights { triangles, ..StoredWeights::default() })
}

/// `cells` are those of the playground's axes, which are the file's the other way round if `is_swapped`.
/// The error is a note that says why the grid is not used.
pub fn grid(saved: &SavedSpace, cells: UVec2, is_swapped: bool) -> Result<StoredWeights, &'static str> {
    const STALE: &str = "The grid saved in it is out of date: it does not fit its axes or samples. \
        It was worked out afresh, so Unreal's weights may differ.";
    let [columns, rows] = cells.to_array().map(|cells| cells as usize + 1);
    if saved.grid.is_empty() {
        return Ok(StoredWeights::default());
    } else if saved.grid.len() != if saved.is_1d { columns } else { columns * rows } {
        return Err(STALE);
    } else if node_count(cells) > MAX_STORED_NODES {
        return Err("The grid saved in it is too large for a link. \
            It was worked out afresh, so Unreal's weights may differ.");
    }
    // Unreal 4 saves a column at a time, and Unreal 5 a row.
    let is_by_column = saved.is_ue4 != is_swapped;
    let nodes = (0..columns * rows).map(|index| {
        let (column, row) = (index % columns, index / columns);
        let saved_index = match (saved.is_1d, is_by_column) {
            (true, _) => column,
            (false, true) => column * rows + row,
            (false, false) => index,
        };
        node(saved, saved.grid[saved_index])
    });
    Ok(StoredWeights { grid: nodes.collect::<Option<_>>().ok_or(STALE)?, ..StoredWeights::default() })
}

fn node(saved: &SavedSpace, shares: [(i32, f64); 3]) -> Option<GridNode> {
    let mut node = GridNode::new();
    for (sample, weight) in shares {
        let weight = (weight * WEIGHT_STEPS).round() / WEIGHT_STEPS;
        if !weight.is_finite() {
            return None;
        } else if weight > 0.0 && sample != -1 {
            node.push((sample_index(saved, sample)?, weight.min(1.0)));
        }
    }
    (!node.is_empty()).then_some(node)
}

fn sample_index(saved: &SavedSpace, index: i32) -> Option<usize> {
    usize::try_from(index).ok().filter(|&index| index < saved.samples.len())
}

//! The triangles that a Godot file stores, in place of automatic ones.

use glam::DVec2;

use super::settings::{BlendSettings, MAX_TRIANGLES};
use crate::blend::{Options, WeightMap};

impl BlendSettings {
    /// Auto Triangles is off and none are stored. Godot then plays nothing.
    pub fn lacks_triangles(&self) -> bool {
        self.method.is_godots() && !self.axes.is_1d && !self.auto_triangles && self.triangles.is_empty()
    }

    pub fn triangulate_automatically(&mut self) {
        (self.triangles, self.auto_triangles) = (Vec::new(), true);
    }

    /// The stored triangles, or those that Godot would make.
    pub(super) fn joined_in_godot(&self) -> Vec<[usize; 3]> {
        if !self.method.is_godots() || !self.auto_triangles || !self.triangles.is_empty() {
            return self.triangles.clone();
        }
        let options = Options { method: self.method, ..Options::default() };
        WeightMap::new(&self.places(), options).map(|map| map.triangles()).unwrap_or_default()
    }

    fn places(&self) -> Vec<DVec2> {
        self.samples_in_use().iter().map(|sample| sample.position).collect()
    }

    /// Gives a new sample its part in the stored triangles, and leaves the others as they are.
    pub fn join_to_triangles(&mut self, new: usize) {
        if self.triangles.is_empty() {
            return;
        }
        let places = self.places();
        // Positive where the new sample is on the same side of a triangle's edge as its third corner.
        let side = |[from, to, apex]: [usize; 3]| {
            let across = |corner: usize| (places[to] - places[from]).perp_dot(places[corner] - places[from]);
            across(new) * across(apex)
        };
        let edges = |[a, b, c]: [usize; 3]| [[a, b, c], [b, c, a], [c, a, b]];
        let (around, mut others): (Vec<_>, Vec<_>) = self
            .triangles
            .iter()
            .partition(|corners| edges(**corners).into_iter().all(|edge| side(edge) >= 0.0));
        let joined: Vec<[usize; 3]> = if around.is_empty() {
            let has = |corners: &&[usize; 3], [from, to, _]: [usize; 3]| {
                corners.contains(&from) && corners.contains(&to)
            };
            let is_outer = |edge| others.iter().filter(|corners| has(corners, edge)).count() == 1;
            others
                .iter()
                .copied()
                .flat_map(edges)
                .filter(|&edge| side(edge) < 0.0 && is_outer(edge))
                .collect()
        } else {
            around.into_iter().flat_map(edges).filter(|&edge| side(edge) > 0.0).collect()
        };
        others.extend(joined.iter().map(|&[from, to, _]| [from, to, new]));
        if joined.is_empty() || others.len() > MAX_TRIANGLES {
            self.triangulate_automatically();
        } else {
            self.triangles = others;
        }
    }
}

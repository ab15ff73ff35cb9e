//! Simple Directional: the input as a sum of its two angular neighbours.

use glam::DVec2;

use crate::math::Angle;

pub fn weights(places: &[DVec2], point: DVec2) -> Vec<f64> {
    let mut weights = vec![0.0; places.len()];
    for (index, share) in neighbour_shares(places, point).into_iter().flatten() {
        weights[index] += share.max(0.0);
    }
    // Past a total of 1 nothing is left over, and the caller's normalising divides by the sum.
    let rest = (1.0 - weights.iter().sum::<f64>()).max(0.0);
    if let Some(centre) = places.iter().position(|&place| place == DVec2::ZERO) {
        weights[centre] += rest;
    } else {
        for weight in &mut weights {
            *weight += rest / places.len() as f64;
        }
    }
    weights
}

fn neighbour_shares(places: &[DVec2], point: DVec2) -> Option<[(usize, f64); 2]> {
    let neighbour = |side: f64| {
        let turns = places.iter().enumerate().filter_map(|(index, &place)| {
            Some((index, (side * Angle::between(point, place)?.degrees()).rem_euclid(360.0)))
        });
        turns.min_by(|a, b| a.1.total_cmp(&b.1))
    };
    let ((first, first_turn), (second, second_turn)) = (neighbour(1.0)?, neighbour(-1.0)?);
    let (a, b) = (places[first], places[second]);
    let projected = |place: DVec2| point.dot(place) / place.length_squared();
    Some(if first == second {
        [(first, projected(a)), (second, 0.0)]
    } else if (1e-6..180.0 - 1e-6).contains(&(first_turn + second_turn)) {
        [(first, point.perp_dot(b) / a.perp_dot(b)), (second, a.perp_dot(point) / a.perp_dot(b))]
    } else {
        // Across a gap of half a turn or more no positive sum exists, so the input is projected on each neighbour.
        [(first, projected(a)), (second, projected(b))]
    })
}

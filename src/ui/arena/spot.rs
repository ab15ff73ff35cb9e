//! A place on the ring that stays the same place when the ring is unrolled.

use egui::{Pos2, Rect};

/// A direction from the base, and a speed as a share of the rim's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub degrees: f64,
    pub reach: f32,
}

impl Spot {
    pub fn on_rim(degrees: f64) -> Self {
        Self { degrees, reach: 1.0 }
    }

    /// The spot that a point of a flat plot stands for. Beside the plot, it is beyond ±180.
    pub fn in_plot(plot: Rect, point: Pos2) -> Self {
        let degrees = f64::from(360.0 * (point.x - plot.center().x) / plot.width());
        Self { degrees, reach: (plot.bottom() - point.y) / plot.height() }
    }
}

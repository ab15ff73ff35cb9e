//! The ring as a band that can be cut at the back and straightened: where a direction and a speed are on screen.

use std::f64::consts::TAU;

use egui::emath::Rot2;
use egui::{Pos2, Rect, Vec2, lerp, vec2};

use super::ring::Ring;
use super::spot::Spot;
use crate::math::Angle;

/// A band that is quite straight would have no centre to be drawn around.
const LEAST_BEND: f64 = 1e-6;
/// The share of the way by which the base points up the screen.
const UPRIGHT_BY: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Band {
    /// Where forward meets the rim.
    front: Pos2,
    turn: Rot2,
    /// The share of a whole turn that the rim goes through.
    bend: f64,
    rim_radius: f64,
    /// From the rim to a speed of zero.
    depth: f64,
}

impl Band {
    pub fn rolled(centre: Pos2, radius: f32, base: Angle) -> Self {
        let turn = Rot2::from_angle(base.radians() as f32);
        let (front, radius) = (centre + turn * Vec2::UP * radius, f64::from(radius));
        Self { front, turn, bend: 1.0, rim_radius: radius, depth: radius }
    }

    /// `progress` is 0 for the ring, and 1 for the plot.
    pub fn new(ring: &Ring, plot: Rect, progress: f32) -> Self {
        let turn = Rot2::from_angle(ring.base.radians() as f32 * (1.0 - progress / UPRIGHT_BY).max(0.0));
        let rolled_front = ring.centre + turn * Vec2::UP * ring.radius;
        let length = lerp(TAU as f32 * ring.radius..=plot.width(), progress);
        let bend = f64::from(1.0 - progress).max(LEAST_BEND);
        let rim_radius = f64::from(length) / (TAU * bend);
        let depth = f64::from(lerp(ring.radius..=plot.height(), progress)).min(rim_radius);
        Self { front: rolled_front.lerp(plot.center_top(), progress), turn, bend, rim_radius, depth }
    }

    pub fn is_rolled(&self) -> bool {
        self.bend == 1.0
    }

    pub fn at(&self, spot: Spot) -> Pos2 {
        let (sin, cos) = (self.bend * spot.degrees.to_radians()).sin_cos();
        let radius = self.rim_radius - f64::from(1.0 - spot.reach) * self.depth;
        self.front + self.turn * vec2((radius * sin) as f32, (self.rim_radius - radius * cos) as f32)
    }

    /// The unit vector on screen along which speed grows.
    pub fn outward(&self, degrees: f64) -> Vec2 {
        self.turn * Rot2::from_angle((self.bend * degrees.to_radians()) as f32) * Vec2::UP
    }

    /// Points at one speed, from forward through a signed sweep.
    pub fn sweep(&self, degrees: f64, reach: f32) -> Vec<Pos2> {
        let steps = (degrees.abs() / 3.0).ceil().max(1.0) as u32;
        let spot = |step: u32| Spot { degrees: degrees * f64::from(step) / f64::from(steps), reach };
        (0..=steps).map(|step| self.at(spot(step))).collect()
    }
}

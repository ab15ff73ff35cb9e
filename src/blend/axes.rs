//! What a blend space's two axes mean.

use glam::{DVec2, dvec2};

use super::Method;
use crate::math::Angle;
use crate::named::named;

named! {
    pub enum AxisKind {
        Direction = "direction", "Direction × speed";
        Local = "local", "Local velocity";
        Free = "free", "Something else";
    }
}

named! {
    /// An axis of the plot, with a sign.
    pub enum HalfAxis {
        PlusX = "x", "+x";
        MinusX = "-x", "−x";
        PlusY = "y", "+y";
        MinusY = "-y", "−y";
    }
}

impl AxisKind {
    /// Two methods measure angles about the origin, which on a direction axis mean nothing.
    pub fn suits(self, method: Method) -> bool {
        self != Self::Direction || !matches!(method, Method::PolarBands | Method::SimpleDirectional)
    }
}

impl HalfAxis {
    pub fn unit(self) -> DVec2 {
        match self {
            Self::PlusX => DVec2::X,
            Self::MinusX => DVec2::NEG_X,
            Self::PlusY => DVec2::Y,
            Self::MinusY => DVec2::NEG_Y,
        }
    }

    pub fn is_along(self, other: Self) -> bool {
        self.unit().dot(other.unit()) != 0.0
    }
}

/// Maps between a point of the blend space and a ground velocity in body space (x forward, y right).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes {
    pub kind: AxisKind,
    pub right: HalfAxis,
    pub forward: HalfAxis,
    /// The speed, in cm/s, of one unit on local-velocity axes.
    pub scale: f64,
    /// The samples lie along x, at y = 0. On a direction axis every clip then moves at `scale`,
    /// and on a local one x is the ground speed and every clip moves forward.
    pub is_1d: bool,
}

impl Default for Axes {
    fn default() -> Self {
        Self {
            kind: AxisKind::Direction,
            right: HalfAxis::PlusX,
            forward: HalfAxis::PlusY,
            scale: 600.0,
            is_1d: false,
        }
    }
}

impl Axes {
    /// How many coordinates a sample has.
    pub fn count(&self) -> usize {
        if self.is_1d { 1 } else { 2 }
    }

    pub fn has_direction_axis(&self) -> bool {
        self.kind == AxisKind::Direction
    }

    /// Puts a point on the line of a 1D space. Any other space leaves it alone.
    pub fn on_line(&self, point: DVec2) -> DVec2 {
        if self.is_1d { point.with_y(0.0) } else { point }
    }

    /// In cm/s, and zero on axes that have nothing to do with velocity.
    pub fn speed(&self, point: DVec2) -> f64 {
        self.velocity(point).map_or(0.0, DVec2::length)
    }

    /// The point whose velocity is `factor` times that of `point`. A lone direction axis can only reverse it.
    pub fn sped_up(&self, point: DVec2, factor: f64) -> DVec2 {
        match self.kind {
            AxisKind::Direction if factor < 0.0 => {
                dvec2(point.x - 180_f64.copysign(point.x), point.y * -factor)
            }
            AxisKind::Direction => point.with_y(point.y * factor),
            AxisKind::Local | AxisKind::Free => point * factor,
        }
    }

    /// The motion that a clip must have of its own, to move as `position` says when played at `rate`.
    pub fn motion_at_rate(&self, position: DVec2, rate: f64) -> DVec2 {
        let motion = match self.kind {
            AxisKind::Free => position,
            AxisKind::Local => position / rate,
            AxisKind::Direction if rate > 0.0 => position.with_y(position.y / rate),
            AxisKind::Direction => {
                dvec2(Angle::from_degrees(position.x + 180.0).degrees(), position.y / -rate)
            }
        };
        // A rate at or near 0 holds a pose, which says nothing of the clip's speed.
        if rate != 0.0 && motion.abs().max_element() <= MAX_COORDINATE { motion + 0.0 } else { position }
    }

    /// With left and right swapped. `None` on axes that have no sides.
    pub fn mirrored(&self, point: DVec2) -> Option<DVec2> {
        match self.kind {
            AxisKind::Direction => Some(point.with_x(0.0 - point.x)),
            AxisKind::Local if !self.is_1d => Some(point.reflect(self.right.unit())),
            AxisKind::Local | AxisKind::Free => None,
        }
    }

    /// `None` on axes that have nothing to do with velocity.
    pub fn point(&self, direction_degrees: f64, speed: f64) -> Option<DVec2> {
        match self.kind {
            AxisKind::Direction if self.is_1d => Some(dvec2(direction_degrees, 0.0)),
            AxisKind::Local if self.is_1d => Some(dvec2(speed / self.scale, 0.0)),
            AxisKind::Direction => Some(dvec2(direction_degrees, speed)),
            AxisKind::Local => {
                let local = Angle::from_degrees(direction_degrees).unit() * speed / self.scale;
                Some(self.forward.unit() * local.x + self.right.unit() * local.y)
            }
            AxisKind::Free => None,
        }
    }

    /// `None` on axes that have nothing to do with velocity.
    pub fn velocity(&self, point: DVec2) -> Option<DVec2> {
        match self.kind {
            AxisKind::Direction if self.is_1d => Some(Angle::from_degrees(point.x).unit() * self.scale),
            AxisKind::Local if self.is_1d => Some(dvec2(point.x * self.scale, 0.0)),
            AxisKind::Direction => Some(Angle::from_degrees(point.x).unit() * point.y),
            AxisKind::Local => {
                Some(dvec2(point.dot(self.forward.unit()), point.dot(self.right.unit())) * self.scale)
            }
            AxisKind::Free => None,
        }
    }
}

/// From here up, speeds are in cm/s.
pub const LEAST_CENTIMETRES: f64 = 50.0;

const RUN_SPEED: f64 = 600.0;
/// The furthest from zero that any coordinate may be, in a blend space or on the floor.
pub const MAX_COORDINATE: f64 = 1e6;

/// The cm/s in one unit of a speed axis whose furthest sample is at `reach`.
pub fn likely_scale(reach: f64) -> f64 {
    match reach {
        ..1.0 => RUN_SPEED,
        LEAST_CENTIMETRES.. => 1.0,
        // A run is often at 1, or at 2 with the walk at 1.
        1.0..=1.5 | 2.0 => (RUN_SPEED / reach).round(),
        _ => 100.0,
    }
}

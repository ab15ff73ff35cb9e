//! The perspective view of body space, and the angle that all walkers are seen from.

use egui::{Context, Id, Pos2, Rect, pos2, vec2};
use glam::{DVec2, DVec3, dvec3};

use crate::math::Angle;

/// From straight behind, a forward stride could not be seen. In degrees, as is the pitch.
const HOME_YAW: f64 = -24.0;
const PITCH: f64 = 21.0;
/// In cm, as are the rest.
const DISTANCE: f64 = 560.0;
const LOOKS_AT: DVec3 = dvec3(0.0, 0.0, 80.0);
/// What must be in the picture: the top of the head, the floor in front, and the floor to each side.
const TOP: f64 = 186.0;
const NEAR_FLOOR: f64 = 112.0;
const HALF_WIDTH: f64 = 105.0;

/// How far the user has turned the view.
pub fn orbit(ctx: &Context) -> Angle {
    ctx.data(|data| data.get_temp(Id::unique("walker orbit"))).unwrap_or_default()
}

pub fn set_orbit(ctx: &Context, orbit: Angle) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("walker orbit"), orbit));
}

pub struct Camera {
    eye: DVec3,
    forward: DVec3,
    right: DVec3,
    up: DVec3,
    centre: Pos2,
    /// Pixels for a centimetre that is a centimetre away.
    focal_length: f64,
}

impl Camera {
    /// Fits the figure to `rect`, and draws back as it jumps.
    pub fn new(rect: Rect, orbit: Angle, jump_height: f64) -> Self {
        let (level, pitch) =
            ((orbit + Angle::from_degrees(HOME_YAW)).unit(), Angle::from_degrees(PITCH).unit());
        let (forward, right) = ((level * pitch.x).extend(-pitch.y), level.perp().extend(0.0));
        let eye = LOOKS_AT - forward * DISTANCE;
        let unit =
            Self { eye, forward, right, up: forward.cross(right), centre: Pos2::ZERO, focal_length: 1.0 };

        let (top, bottom) =
            (unit.project(DVec3::Z * (TOP + jump_height)).y, unit.on_floor(-level * NEAR_FLOOR).y);
        let fit = (rect.height() / (bottom - top))
            .min(rect.width() * (0.5 * DISTANCE / HALF_WIDTH) as f32)
            .max(0.0);
        let centre = pos2(rect.center().x, rect.center().y - fit * f32::midpoint(top, bottom));
        Self { centre, focal_length: f64::from(fit), ..unit }
    }

    /// How far in front of the eye a point is, in cm.
    pub fn depth(&self, point: DVec3) -> f64 {
        (point - self.eye).dot(self.forward).max(50.0)
    }

    /// How far beyond the figure's middle a point is, whatever its height, in cm.
    pub fn beyond(&self, point: DVec3) -> f64 {
        point.truncate().perp_dot(self.right.truncate())
    }

    /// Pixels for a centimetre at `point`.
    pub fn scale(&self, point: DVec3) -> f32 {
        (self.focal_length / self.depth(point)) as f32
    }

    pub fn project(&self, point: DVec3) -> Pos2 {
        let seen = point - self.eye;
        self.centre + vec2(seen.dot(self.right) as f32, -seen.dot(self.up) as f32) * self.scale(point)
    }

    pub fn on_floor(&self, point: DVec2) -> Pos2 {
        self.project(point.extend(0.0))
    }
}

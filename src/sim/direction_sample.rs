//! The one place where the character's direction is worked out.

use glam::{DVec2, DVec3, Vec3Swizzles as _};

use super::Setup;
use super::character::{AtIdle, Base, Character, CharacterSettings};
use super::disturbances::jitter;
use crate::math::{Angle, DirectionSteps, Rotator, calculate_direction};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DirectionSample {
    /// The velocity that the animation code is told.
    pub velocity: DVec3,
    /// The chosen base, not flattened.
    pub base: Rotator,
    pub ground_speed: f64,
    pub idle: bool,
    /// The arguments of Calculate Direction; `None` while the idle gate skips the call.
    pub call: Option<(DVec3, Rotator)>,
    /// What Calculate Direction gives with nothing flattened and no idle gate.
    pub raw: Angle,
    /// What feeds the blend space, in degrees. A bug can take it beyond ±180.
    pub degrees: f64,
    /// The direction when it last moved.
    pub last_moving: f64,
}

impl DirectionSample {
    pub fn new(character: &Character, setup: &Setup, time: f64, last_moving: f64) -> Self {
        let settings = &setup.character;
        let velocity = reported_velocity(character, setup, time);
        let base = base_rotation(settings.base, character, settings);
        let call = settings.ground.inputs(velocity, base);
        let degrees = match (call, settings.at_idle) {
            (Some((velocity, base)), _) => settings
                .miscalculate(velocity, base)
                .unwrap_or_else(|| calculate_direction(velocity, base).degrees()),
            (None, AtIdle::Zero) => 0.0,
            (None, AtIdle::Hold) => last_moving,
        };
        let idle = settings.ground.is_idle(velocity);
        Self {
            velocity,
            base,
            ground_speed: velocity.xy().length(),
            idle,
            call,
            raw: calculate_direction(velocity, base),
            degrees,
            last_moving: if idle { last_moving } else { degrees },
        }
    }

    /// `None` while the idle gate skips the call, or if there is no velocity.
    pub fn steps(&self) -> Option<DirectionSteps> {
        self.call.and_then(|(velocity, base)| DirectionSteps::of(velocity, base))
    }

    /// The angle from the base to the velocity as seen from above; `None` at idle.
    pub fn true_direction(&self) -> Option<Angle> {
        (!self.idle).then(|| calculate_direction(self.velocity, Rotator::from_yaw(self.base.yaw)))
    }

    /// The ground velocity as seen from the base: x forward, y right.
    pub fn local_velocity(&self) -> DVec2 {
        (-self.base.yaw).unit().rotate(self.velocity.xy())
    }

    /// Whether the direction differs from what the picture shows.
    pub fn is_misleading(&self) -> bool {
        let off = |truth: Angle| (Angle::from_degrees(self.degrees) - truth).degrees().abs() > 0.05;
        self.degrees.abs() > 180.0 || self.true_direction().is_some_and(off)
    }
}

pub fn base_rotation(base: Base, character: &Character, settings: &CharacterSettings) -> Rotator {
    let yaw = match base {
        Base::Actor => character.yaw,
        Base::Aim => character.aim,
        Base::Mesh => character.yaw + settings.mesh_offset,
    };
    Rotator { pitch: settings.pitch, yaw, roll: settings.roll }
}

fn reported_velocity(character: &Character, setup: &Setup, time: f64) -> DVec3 {
    let settings = &setup.character;
    let velocity = if settings.reports_no_velocity { DVec3::ZERO } else { character.velocity };
    if settings.jitter { velocity + jitter(setup.seed, time) } else { velocity }
}

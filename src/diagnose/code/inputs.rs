//! One moment to run the code at, in the world's frame and then in the engine's.

use glam::{DQuat, DVec3, dvec3};

use super::dialect::Dialect;
use super::meaning::Meaning;
use super::value::{Marked, Name, Value, Who, from_euler, mark};
use crate::math::{Angle, Engine, Rotator};

/// Away from the origin, so that a position used as a direction shows. Centimetres.
const POSITION: DVec3 = dvec3(700.0, -400.0, 0.0);

/// In the world's frame: degrees, with right positive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Trial {
    /// Of the velocity, or of the way to the target.
    pub heading: f64,
    pub yaw: f64,
    pub pitch: f64,
    /// cm/s. For facing, the target's height in cm.
    pub vertical_speed: f64,
}

impl Trial {
    pub fn level(heading: f64, yaw: f64) -> Self {
        Self { heading, yaw, ..Self::default() }
    }

    pub fn velocity(self, ground_speed: f64) -> DVec3 {
        (Angle::from_degrees(self.heading).unit() * ground_speed).extend(self.vertical_speed)
    }

    pub fn rotation(self) -> Rotator {
        Rotator::from_degrees(self.pitch, self.yaw, 0.0)
    }
}

/// The sizes that a trial leaves open.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    /// In cm/s, and also the distance to the target in cm.
    pub speed: f64,
    /// Scales every made-up number, to learn whether the result depends on one.
    pub guesses: f64,
}

pub struct Inputs {
    pub dialect: Dialect,
    pub velocity: DVec3,
    pub rotation: DQuat,
    sizes: Sizes,
}

impl Inputs {
    pub fn new(dialect: Dialect, trial: Trial, sizes: Sizes) -> Self {
        let engine = dialect.engine;
        let Rotator { pitch, yaw, .. } = engine.convert_rotation(trial.rotation());
        let rotation = match engine {
            Engine::Unreal => {
                DQuat::from_rotation_z(yaw.radians()) * DQuat::from_rotation_y(-pitch.radians())
            }
            _ if engine.is_2d() => DQuat::from_rotation_z(yaw.radians()),
            _ => from_euler(dvec3(pitch.radians(), yaw.radians(), 0.0)),
        };
        Self { dialect, velocity: engine.vector_from_world(trial.velocity(sizes.speed)), rotation, sizes }
    }

    pub fn position(&self, who: Who) -> Marked {
        let own = self.dialect.engine.vector_from_world(POSITION);
        match who {
            Who::Target => self.vector(own + self.velocity).marked(mark::TARGET),
            Who::Character => self.vector(own).marked(0),
            Who::Aim => self.vector(own).marked(mark::AIM),
        }
    }

    pub fn vector(&self, vector: DVec3) -> Value {
        if self.dialect.engine.is_2d() { Value::Vector2(vector.truncate()) } else { Value::Vector3(vector) }
    }

    /// The engine's axis for one of the world's, on a body that is not rotated.
    pub fn local_axis(&self, world: DVec3) -> DVec3 {
        let engine = self.dialect.engine;
        engine.vector_from_world(DQuat::from_rotation_z(engine.zero_yaw().radians()) * world).normalize()
    }

    pub fn value_of(&self, meaning: Meaning, name: Name) -> Option<Marked> {
        let engine = self.dialect.engine;
        let axis = |world| self.vector(self.rotation * self.local_axis(world)).marked(mark::FACING);
        let guessed = |number: f64| Value::Number(number * self.sizes.guesses).marked(mark::GUESSED);
        Some(match meaning {
            Meaning::Unknown => return None,
            Meaning::Velocity => self.vector(self.velocity).marked(mark::VELOCITY),
            Meaning::LocalVelocity => {
                self.vector(self.rotation.inverse() * self.velocity).marked(mark::VELOCITY | mark::FACING)
            }
            Meaning::Character => Value::Object(Who::Character, name).marked(0),
            Meaning::Position => self.position(Who::Character),
            Meaning::Rotation => match engine {
                Engine::Unreal => Value::rotator(self.rotation).marked(mark::FACING),
                Engine::Godot2d => self.yaw().marked(mark::FACING | mark::ANGLE),
                _ => Value::Rotation(self.rotation).marked(mark::FACING),
            },
            Meaning::Yaw => self.yaw().marked(mark::FACING | mark::ANGLE),
            Meaning::Forward => axis(DVec3::X),
            Meaning::Right => axis(DVec3::Y),
            Meaning::Aim => Value::Object(Who::Aim, name).marked(0),
            Meaning::AimRotation => self.value_of(Meaning::Rotation, name)?.value.marked(mark::AIM),
            Meaning::AimYaw => self.yaw().marked(mark::AIM | mark::ANGLE),
            Meaning::Target => Value::Object(Who::Target, name).marked(0),
            Meaning::TargetPosition => self.position(Who::Target),
            Meaning::ToTarget => self.vector(self.velocity).marked(mark::TARGET),
            Meaning::FrameTime => guessed(1.0 / 60.0),
            // Above the speed, since it is often the top speed.
            Meaning::Positive => guessed(2.0 * self.sizes.speed / engine.centimetres_per_unit()),
            Meaning::Small => Value::Number(0.001 * self.sizes.guesses).marked(0),
            Meaning::Zero => Value::Number(0.0).marked(0),
            Meaning::True => Value::Number(1.0).marked(0),
        })
    }

    /// Where a rotation in the engine's axes faces in the world.
    pub fn facing(&self, rotation: DQuat) -> Rotator {
        Rotator::looking_along(self.dialect.engine.vector_to_world(rotation * self.local_axis(DVec3::X)))
    }

    fn yaw(&self) -> Value {
        let engine = self.dialect.engine;
        let yaw = engine.convert_rotation(self.facing(self.rotation)).yaw;
        Value::Number(match engine {
            _ if engine.uses_radians() => yaw.radians(),
            Engine::Unreal => yaw.degrees(),
            _ => yaw.degrees().rem_euclid(360.0),
        })
    }
}

//! Diagnoses one frame: which mistakes would give the direction that the game printed.

use glam::DVec3;

use super::paste::{self, Printed};
use crate::math::{Angle, Engine, GroundPattern, Rotator, calculate_direction};
use crate::named::Named as _;
use crate::scene::value::Read;
use crate::sim::mistake::Mistake;

const DEGREE_TOLERANCE: f64 = 0.5;
const RADIAN_TOLERANCE: f64 = 0.01;

/// The four texts, as typed or pasted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub velocity: String,
    pub rotation: String,
    pub aim: String,
    pub observed: String,
}

/// Each field of the form, parsed, or the reason why it could not be.
pub struct Fields {
    pub velocity: Read<DVec3>,
    pub rotation: Read<Rotator>,
    pub aim: Read<Option<Rotator>>,
    pub observed: Read<Observed>,
}

impl Form {
    /// A character that aims 30° up, in a game that left the pitch in, as each engine would print it.
    pub fn example(engine: Engine) -> Self {
        let [velocity, rotation, observed] = match engine {
            Engine::Unreal => ["X=500.000 Y=100.000 Z=0.000", "P=30.000 Y=0.000 R=0.000", "31.874"],
            Engine::Unity => ["(1.00, 0.00, 5.00)", "(330.00, 0.00, 0.00)", "31.874"],
            Engine::Godot => ["(1, 0, -5)", "(0.5236, 0, 0)", "-0.5563"],
            Engine::Bevy => ["Vec3(1.0, 0.0, -5.0)", "x=0.5236 y=0.0 z=0.0", "-0.5563"],
            // A 2D game has no pitch to leave in, so these count the other way round.
            Engine::Godot2d => ["(250, 433)", "0", "-1.047"],
            Engine::Unity2d => ["(2.50, 4.33)", "0", "-60"],
            Engine::Blender | Engine::Range => {
                ["<Vector (1.0, 5.0, 0.0)>", "<Euler (x=-0.5236, y=0.0, z=3.1416)>", "-0.5563"]
            }
        }
        .map(str::to_owned);
        Self { velocity, rotation, aim: String::new(), observed }
    }

    pub fn is_blank(&self) -> bool {
        [&self.velocity, &self.rotation, &self.aim, &self.observed].iter().all(|text| text.trim().is_empty())
    }

    pub fn read(&self, engine: Engine) -> Fields {
        Fields {
            velocity: paste::velocity(&self.velocity, engine),
            rotation: paste::rotation(&self.rotation, engine),
            aim: (!self.aim.trim().is_empty()).then(|| paste::rotation(&self.aim, engine)).transpose(),
            observed: paste::single(&self.observed).map(|printed| Observed::new(printed, engine)),
        }
    }
}

impl Fields {
    /// The error names the first field that could not be read.
    pub fn diagnose(self) -> Read<Diagnosis> {
        let named = |name: &'static str| move |cause: String| format!("{name}: {cause}");
        let case = Case {
            velocity: self.velocity.map_err(named("velocity"))?,
            rotation: self.rotation.map_err(named("rotation"))?,
            aim: self.aim.map_err(named("aim"))?,
        };
        Ok(case.diagnose(self.observed.map_err(named("observed"))?))
    }
}

/// The number that the game printed, with the world's sign. It is not wrapped.
#[derive(Clone, Copy, Debug)]
pub struct Observed {
    number: f64,
    in_radians: bool,
    engine: Engine,
}

impl Observed {
    fn new(printed: Printed, engine: Engine) -> Self {
        Self { number: printed.value * engine.right_sign(), in_radians: printed.is_radians(engine), engine }
    }

    pub fn degrees(self) -> f64 {
        if self.in_radians { self.number.to_degrees() } else { self.number }
    }

    fn tolerance(self) -> f64 {
        1e-9 + if self.in_radians { RADIAN_TOLERANCE.to_degrees() } else { DEGREE_TOLERANCE }
    }

    fn is_in_range(self) -> bool {
        self.degrees().abs() <= 180.0 + self.tolerance()
    }

    fn points_at(self, degrees: f64) -> bool {
        Angle::from_degrees(self.degrees() - degrees).degrees().abs() <= self.tolerance()
    }

    fn matches(self, degrees: f64) -> bool {
        self.is_in_range() && self.points_at(degrees)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    /// `None` at idle, where the blend space should get 0.
    pub expected: Option<Angle>,
    pub is_right: bool,
    pub causes: Vec<Mistake>,
}

struct Case {
    velocity: DVec3,
    rotation: Rotator,
    aim: Option<Rotator>,
}

impl Case {
    fn diagnose(&self, observed: Observed) -> Diagnosis {
        let expected = GroundPattern::default().direction(self.velocity, self.rotation);
        let is_right = observed.matches(expected.unwrap_or_default().degrees());
        let fits = |mistake: &Mistake| match expected {
            Some(expected) => self.fits_moving(*mistake, expected, observed),
            None => self.fits_idle(*mistake, observed),
        };
        let causes = Mistake::ALL.iter().copied().filter(|mistake| !is_right && fits(mistake)).collect();
        Diagnosis { expected, is_right, causes }
    }

    /// At idle, only code with no idle gate gives anything but 0.
    fn fits_idle(&self, mistake: Mistake, observed: Observed) -> bool {
        let ungated =
            |velocity: DVec3| calculate_direction(velocity, Rotator::from_yaw(self.rotation.yaw)).degrees();
        match mistake {
            Mistake::VerticalVelocity => self.velocity.z != 0.0 && observed.matches(ungated(self.velocity)),
            Mistake::IdleJitter => observed.matches(ungated(self.velocity.with_z(0.0))),
            _ => false,
        }
    }

    fn fits_moving(&self, mistake: Mistake, expected: Angle, observed: Observed) -> bool {
        let (velocity, level) = (self.velocity.with_z(0.0), Rotator::from_yaw(self.rotation.yaw));
        let from = |base: Rotator| observed.matches(calculate_direction(velocity, base).degrees());
        match mistake {
            Mistake::MeshOffset => [90.0, -90.0, 180.0]
                .into_iter()
                .any(|offset| from(Rotator::from_yaw(level.yaw + Angle::from_degrees(offset)))),
            Mistake::ControlRotation => self.aim.is_some_and(|aim| from(Rotator::from_yaw(aim.yaw))),
            Mistake::PitchLeftIn => from(self.rotation),
            // Never negative, in the engine's own sign.
            Mistake::Unsigned => observed.matches(expected.degrees().abs() * observed.engine.right_sign()),
            Mistake::Unwrapped => !observed.is_in_range() && observed.points_at(expected.degrees()),
            Mistake::Radians => {
                Observed { in_radians: !observed.in_radians, ..observed }.matches(expected.degrees())
            }
            Mistake::OrientToMovement => observed.matches(0.0),
            _ => mistake.miscalculate(velocity, level).is_some_and(|degrees| observed.matches(degrees)),
        }
    }
}

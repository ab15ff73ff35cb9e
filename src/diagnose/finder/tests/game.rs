//! A made-up game. It works in each engine's own axes with plain trigonometry, and shares no arithmetic with the finder.

use glam::{DVec3, dvec2, dvec3};

use crate::diagnose::frame::{Frame, Observed, Rounding};
use crate::diagnose::verdict::Verdict;
use crate::math::{Engine, Rotator};
use crate::named::Named as _;

pub const CAUSES: [&str; 15] = [
    "local-velocity",
    "world-velocity",
    "sign-flipped",
    "mesh-offset",
    "control-rotation",
    "pitch-left-in",
    "vertical-velocity",
    "idle-jitter",
    "unsigned",
    "unwrapped",
    "radians",
    "orient-to-movement",
    "atan2-swapped",
    "quaternion-part",
    "wrong-way-rotation",
];

pub fn wrap(degrees: f64) -> f64 {
    (degrees + 180.0).rem_euclid(360.0) - 180.0
}

pub fn names(verdict: &Verdict) -> Vec<String> {
    let name = |cause: &crate::diagnose::verdict::Cause| {
        cause.mistakes.iter().map(|mistake| mistake.key()).collect::<Vec<_>>().join(" + ")
    };
    verdict.causes.iter().map(name).collect()
}

pub fn applies(cause: &str, engine: Engine, as_pair: bool) -> bool {
    match cause {
        "pitch-left-in" | "vertical-velocity" if engine.is_2d() => false,
        "vertical-velocity" | "unwrapped" | "radians" => !as_pair,
        _ => true,
    }
}

/// Angles are degrees in the engine's own sign, from where an unrotated object faces. Speeds are cm/s.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub heading: f64,
    pub yaw: f64,
    pub aim: f64,
    pub pitch: f64,
    pub speed: f64,
    pub rise: f64,
}

impl Moment {
    /// What code with this mistake works out. Any other name gives the right answer.
    pub fn result(self, cause: &str, engine: Engine) -> f64 {
        let Self { heading, yaw, aim, pitch, speed, rise } = self;
        let right = wrap(heading - yaw);
        let tilted = |cosine: f64| (cosine * right.to_radians().cos()).acos().to_degrees().copysign(right);
        let part = (wrap(yaw) / 2.0).to_radians().sin();
        match cause {
            "idle-jitter" => right,
            "vertical-velocity" if rise != 0.0 && speed == 0.0 => 90.0,
            "vertical-velocity" if rise != 0.0 && engine != Engine::Unreal => {
                tilted(speed / speed.hypot(rise))
            }
            _ if speed <= 3.0 => 0.0,
            "local-velocity" => wrap(heading - 2.0 * yaw),
            "world-velocity" => wrap(heading),
            "sign-flipped" => -right,
            "mesh-offset" => wrap(right + 90.0),
            "control-rotation" => wrap(heading - aim),
            "pitch-left-in" => tilted(pitch.to_radians().cos()),
            "unsigned" => right.abs(),
            "unwrapped" => wrap(heading) - wrap(yaw),
            "radians" if engine.uses_radians() => right.to_degrees(),
            "radians" => right.to_radians(),
            "orient-to-movement" => 0.0,
            "atan2-swapped" => right.to_radians().cos().atan2(right.to_radians().sin()).to_degrees(),
            "quaternion-part" => wrap(heading - if engine.uses_radians() { part.to_degrees() } else { part }),
            "wrong-way-rotation" => wrap(heading + yaw),
            _ => right,
        }
    }

    /// The frame as it is printed with three decimals.
    pub fn printed(self, result: f64, engine: Engine, as_pair: bool) -> Frame {
        let (sin, cos) = self.heading.to_radians().sin_cos();
        let (across, along, up) = (sin * self.speed, cos * self.speed, self.rise);
        let velocity: DVec3 = match engine {
            Engine::Unreal | Engine::Godot2d => dvec3(along, across, up),
            Engine::Unity2d => dvec3(along, across, -up),
            Engine::Unity => dvec3(across, up, along),
            Engine::Godot | Engine::Bevy => dvec3(-across, up, -along),
            Engine::Blender | Engine::Range => dvec3(across, -along, up),
        };
        let (unit, in_radians) = (engine.centimetres_per_unit(), engine.uses_radians());
        let rotation =
            |pitch: f64, yaw: f64| engine.rotation_to_world(Rotator::from_degrees(pitch, yaw, 0.0));
        let observed = if as_pair {
            let (side, forward) = result.to_radians().sin_cos();
            let length = if self.speed <= 3.0 && result == 0.0 { 0.0 } else { 2500.0 };
            Observed::Pair((dvec2(side * engine.right_sign(), forward) * length).round() / 1e3)
        } else {
            let number = if in_radians { result.to_radians() } else { result };
            Observed::printed((number * 1e3).round() / 1e3, in_radians, engine)
        };
        Frame {
            velocity: engine.vector_to_world((velocity / unit * 1e3).round() / 1e3),
            rotation: rotation(self.pitch, self.yaw),
            aim: Some(rotation(0.0, self.aim)),
            observed,
            rounding: Rounding { velocity: 5e-4 * unit, rotation: 0.0, observed: 5e-4 },
        }
    }
}

/// Four seconds, repeated: it circles while it turns, jumps, backs up with a wobble, falls and stands.
pub fn walk(frames: usize, random: &mut fastrand::Rng) -> Vec<Moment> {
    let start = random.f64() * 360.0;
    let moment = |index: usize| {
        let step = (index % 240) as f64;
        let yaw = start + 1.7 * step.min(150.0);
        let (direction, speed, rise) = match index % 240 {
            40..60 => (20.0 + 2.2 * step, 350.0, 400.0 - 39.0 * (step - 40.0)),
            0..150 => (20.0 + 2.2 * step, 350.0, 0.0),
            150..205 => (180.0 + 1.5 * (step * 0.4).sin(), 350.0, 0.0),
            205..215 => (0.0, 0.0, -500.0),
            _ => (random.f64() * 360.0, 1.0 + random.f64(), 0.0),
        };
        Moment {
            heading: yaw + direction,
            yaw,
            aim: yaw + 50.0 * (step * 0.03).cos(),
            pitch: 35.0 * (step * 0.04).sin(),
            speed,
            rise,
        }
    };
    (0..frames).map(moment).collect()
}

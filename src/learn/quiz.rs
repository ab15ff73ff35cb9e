//! The quiz: ten questions, each made from a seed and its number.

use glam::dvec2;

use super::answer::Answer;
use super::question::{Kind, Question};
use crate::math::Angle;
use crate::scene::Scene;
use crate::sim::enemy::Placed;

pub const LENGTH: u32 = 10;
const SPEED: f64 = 500.0;
/// A new seed is short enough to read out to a class.
const NEW_SEEDS: u32 = 100_000;

pub fn questions(seed: u32) -> Vec<Question> {
    (0..LENGTH).map(|number| question(seed, number)).collect()
}

/// A seed other than `last`. `chance` is any number that differs from one visit to the next.
pub fn new_seed(last: u32, chance: u64) -> u32 {
    let step = fastrand::Rng::with_seed(chance ^ u64::from(last)).fork().u32(1..NEW_SEEDS);
    (last % NEW_SEEDS + step) % NEW_SEEDS
}

pub fn question(seed: u32, number: u32) -> Question {
    let mut random = fastrand::Rng::with_seed((u64::from(seed) << 32) | u64::from(number)).fork();
    let yaw = Angle::from_degrees(15.0 * f64::from(random.u8(..24)));
    // Never near 0 or 180, where the side would be a matter of luck.
    let size = 15.0 * f64::from(random.u8(2..=10));
    let truth = Angle::from_degrees(if random.bool() { size } else { -size });
    let kind = [Kind::GuessTheAngle, Kind::DragToTheAngle, Kind::WhichWay][number as usize % 3];
    Question::new(kind, yaw, Answer::Angle(truth), scene(kind, yaw, truth))
}

fn scene(kind: Kind, yaw: Angle, truth: Angle) -> Scene {
    let mut scene = Scene::default();
    let (setup, toward) = (&mut scene.setup, (yaw + truth).unit());
    if kind == Kind::WhichWay {
        let position = dvec2(0.0, 900.0);
        setup.enemies.placed.push(Placed { position, yaw, ..Placed::default() });
        setup.target.start = Some((position + toward * 300.0).round());
        (setup.enemies.turning.speed, scene.view.paused) = (0.8, true);
    } else {
        let heading = if kind == Kind::GuessTheAngle { toward } else { yaw.unit() };
        (setup.character.yaw, setup.character.velocity) = (yaw, (heading * SPEED).extend(0.0));
    }
    scene
}

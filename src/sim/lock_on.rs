//! The character locked on to one enemy: it keeps facing it, strafes round it, and closes in or backs off.

use std::ops::RangeInclusive;

use glam::DVec2;

use super::character::{Body, CharacterSettings};
use super::circle_test::Circle;
use super::enemy::{EnemySettings, Placed};
use super::target::{Motion, TargetSettings};
use super::{Setup, World};
use crate::math::Angle;

/// How near and how far it can go, as shares of the circle's radius.
pub const REACH: RangeInclusive<f64> = 0.4..=1.25;

pub struct LockOn {
    pub enemy: usize,
    /// What the world runs meanwhile: that enemy stands at the origin, and the character is its target.
    pub setup: Setup,
    /// From the enemy to the character.
    bearing: Angle,
    reach: f64,
    /// The character's velocity toward the enemy and to its own right.
    stride: DVec2,
}

impl LockOn {
    /// It starts down the screen from the enemy, so that its right is the screen's.
    pub fn new(scene: &Setup, enemy: usize) -> Self {
        let setup = duel(scene, enemy);
        Self { enemy, setup, bearing: Angle::HALF_TURN, reach: 1.0, stride: DVec2::ZERO }
    }

    /// Follows an edit of the scene.
    pub fn follow(&mut self, scene: &Setup) {
        let velocity = self.setup.character.velocity;
        self.setup = duel(scene, self.enemy);
        self.setup.character.velocity = velocity;
    }

    /// Moves the character. Call before the world's own step. `stick` is forward and right, at most 1 long.
    pub fn step(&mut self, world: &mut World, circle: Circle, stick: DVec2, dt: f64) {
        self.stride = self.stride.move_towards(stick * circle.speed, self.setup.character.acceleration * dt);
        let free = self.reach - self.stride.x * dt / circle.radius;
        self.reach = free.clamp(*REACH.start(), *REACH.end());
        if self.reach != free {
            self.stride.x = 0.0;
        }
        let distance = self.reach * circle.radius;
        self.bearing = self.bearing - Angle::from_degrees((self.stride.y * dt / distance).to_degrees());
        let (facing, character) = (self.bearing + Angle::HALF_TURN, &mut world.character);
        (character.position, character.yaw, character.aim) = (self.bearing.unit() * distance, facing, facing);
        self.setup.character.velocity = facing.unit().rotate(self.stride).extend(0.0);
    }

    /// The angle from the enemy's aim on to the character.
    pub fn error(&self, world: &World) -> Angle {
        world.enemies.get(self.enemy).map_or(Angle::ZERO, |enemy| self.bearing - enemy.agent.heading())
    }
}

/// As in the circle test, sight, walls and movement play no part. The other enemies stay, so that each keeps its number.
fn duel(scene: &Setup, enemy: usize) -> Setup {
    let mut placed = scene.enemies.placed.clone();
    if let Some(own) = placed.get_mut(enemy) {
        let yaw = Angle::HALF_TURN - Angle::from_degrees(own.arc.map_or(0.0, |arc| arc.start));
        *own = Placed { position: DVec2::ZERO, yaw, hull_rate: 0.0, ..own.clone() };
    }
    Setup {
        character: CharacterSettings {
            velocity: glam::DVec3::ZERO,
            driven: false,
            body: Body::Fixed,
            ..scene.character.clone()
        },
        blend: scene.blend.clone(),
        target: TargetSettings { motion: Motion::Character, ..TargetSettings::default() },
        enemies: EnemySettings { placed, turning: scene.enemies.turning, ..EnemySettings::default() },
        walls: Vec::new(),
        seed: scene.seed,
    }
}

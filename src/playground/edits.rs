//! Edits that are more than setting one value.

use glam::{DVec2, DVec3, Vec3Swizzles as _, dvec2};

use super::{Hands, Playground, Selection};
use crate::blend::space::{MAX_SAMPLES, Sample};
use crate::math::Angle;
use crate::scene::limits::{MAX_COORDINATE, MAX_ENEMIES, MAX_WALLS};
use crate::sim::character::{Base, Body};
use crate::sim::enemy::{Agent, Placed};
use crate::sim::target::Motion;

/// New things keep this far from the character, to stay clear of its ring.
const RING_CLEARANCE_CM: f64 = 430.0;
const NEW_WALL_CM: f64 = 300.0;

/// Rounds a dragged value so that links stay readable, and keeps it within the limits.
pub fn round_to(value: f64, decimals: i32) -> f64 {
    let shift = 10f64.powi(decimals);
    (value.clamp(-MAX_COORDINATE, MAX_COORDINATE) * shift).round() / shift + 0.0
}

impl Playground {
    /// Setting the velocity by hand takes the character back from the keys.
    pub fn set_velocity(&mut self, velocity: DVec3) {
        let character = &mut self.scene.setup.character;
        (character.velocity, character.driven) = (velocity.map(|value| round_to(value, 4)), false);
    }

    pub fn set_ground_velocity(&mut self, velocity: DVec2) {
        self.set_velocity(velocity.extend(self.scene.setup.character.velocity.z));
    }

    pub fn start_driving(&mut self) {
        self.scene.setup.character.driven |=
            self.activity.hands() == Hands::Everything && self.shows_character();
    }

    /// Points the velocity at an angle from the base.
    pub fn set_direction(&mut self, direction: Angle, speed: f64) {
        self.set_ground_velocity((self.world.direction.base.yaw + direction).unit() * speed);
    }

    /// Moves whatever puts the blend space's input at `point`.
    pub fn set_blend_input(&mut self, point: DVec2) {
        match self.scene.setup.blend.axes.velocity(point) {
            Some(local) => self.set_ground_velocity(self.world.direction.base.yaw.unit().rotate(local)),
            None => self.scene.setup.blend.free_point = point.map(|value| round_to(value, 4)),
        }
    }

    /// Turns whichever rotation is the base.
    pub fn set_base_yaw(&mut self, yaw: Angle) {
        let character = &mut self.scene.setup.character;
        match character.base {
            Base::Actor => self.set_body_yaw(yaw),
            Base::Aim => character.aim = yaw,
            Base::Mesh => {
                let yaw = yaw - character.mesh_offset;
                self.set_body_yaw(yaw);
            }
        }
    }

    pub fn set_body_yaw(&mut self, yaw: Angle) {
        let character = &mut self.scene.setup.character;
        if character.body == Body::FaceAim {
            character.aim = yaw;
        } else {
            // The body may have turned away from a yaw that the scene still holds.
            (character.yaw, self.world.character.yaw) = (yaw, yaw);
        }
    }

    /// Spawns an enemy that faces away from the target, so that it has a turn to show.
    pub fn spawn(&mut self, position: Option<DVec2>) {
        if self.activity.hands() != Hands::Everything {
            return;
        }
        if self.scene.setup.enemies.placed.len() >= MAX_ENEMIES {
            return self
                .refuse(format!("{MAX_ENEMIES} placed enemies is the limit. For more, use the crowd."));
        }
        let position = position.unwrap_or_else(|| self.free_spot()).map(|value| round_to(value, 0));
        let toward = self.world.target_position().and_then(|target| Angle::of(target - position));
        let yaw = toward.map_or(Angle::ZERO, |toward| Angle::from_degrees(toward.degrees().round() - 150.0));
        self.scene.setup.enemies.placed.push(Placed { position, yaw, ..Placed::default() });
        self.sync();
    }

    /// Puts an enemy somewhere now, and makes that its starting place.
    pub fn place_enemy(&mut self, index: usize, position: DVec2, yaw: Option<Angle>) {
        self.sync();
        if let (Some(placed), Some(enemy)) =
            (self.scene.setup.enemies.placed.get_mut(index), self.world.enemies.get_mut(index))
        {
            (placed.position, placed.yaw) =
                (position.map(|value| round_to(value, 2)), yaw.unwrap_or(placed.yaw));
            enemy.agent = Agent::new(placed.position, yaw.unwrap_or(enemy.agent.heading()));
        }
    }

    pub fn clear_enemies(&mut self) {
        self.scene.setup.enemies.placed.clear();
        self.scene.setup.enemies.crowd = 0;
        self.sync();
    }

    /// `None` removes the target. A new motion starts from where the target is now.
    pub fn set_target_motion(&mut self, motion: Option<Motion>) {
        let now =
            self.world.target_position().filter(|_| self.scene.setup.target.motion != Motion::Character);
        let start = now.or(self.scene.setup.target.start).unwrap_or_else(|| self.free_spot());
        let target = &mut self.scene.setup.target;
        target.start = motion.map(|_| start.map(|value| round_to(value, 0)));
        target.motion = motion.unwrap_or_default();
        self.sync();
    }

    pub fn add_wall(&mut self) {
        if self.scene.setup.walls.len() >= MAX_WALLS {
            return self.refuse(format!("{MAX_WALLS} walls is the limit."));
        }
        let (middle, half) = (self.free_spot(), dvec2(0.0, NEW_WALL_CM / 2.0));
        self.selection = Some(Selection::Wall(self.scene.setup.walls.len()));
        self.scene.setup.walls.push(crate::math::Segment::new(middle - half, middle + half));
    }

    pub fn add_sample(&mut self, position: DVec2) {
        let samples = &self.world.animator.space.samples;
        if samples.len() >= MAX_SAMPLES {
            return self.refuse(format!("{MAX_SAMPLES} samples is the limit."));
        }
        let mut names = (1..=MAX_SAMPLES).map(|number| format!("Clip {number}"));
        let clip = names.find(|name| samples.iter().all(|sample| sample.clip != *name)).unwrap_or_default();
        self.selection = Some(Selection::Sample(samples.len()));
        self.scene
            .setup
            .blend
            .edit_samples()
            .push(Sample::new(clip, position.map(|value| round_to(value, 3))));
        self.sync();
    }

    pub fn delete_selection(&mut self) {
        self.sync();
        match self.selection.take() {
            Some(Selection::Enemy(index)) => _ = self.scene.setup.enemies.placed.remove(index),
            Some(Selection::Wall(index)) => _ = self.scene.setup.walls.remove(index),
            Some(Selection::Sample(index)) => self.scene.setup.blend.remove_sample(index),
            None => {}
        }
        self.sync();
    }

    /// The roomiest of a few seeded places in view.
    pub fn free_spot(&self) -> DVec2 {
        let setup = &self.scene.setup;
        let others: Vec<DVec2> = (self.world.enemies.iter().map(|enemy| enemy.agent.position))
            .chain(self.world.target_position())
            .chain(self.world.target.next_hop_place())
            .chain(setup.walls.iter().map(|wall| wall.midpoint()))
            .collect();
        let room = |spot: &DVec2| {
            let from_ring = 2.0 * (spot.distance(self.world.character.position) - RING_CLEARANCE_CM);
            others.iter().map(|other| other.distance(*spot)).fold(from_ring, f64::min)
        };
        let mut random = fastrand::Rng::with_seed(others.len() as u64);
        let [low, high] = self.in_view;
        let spots =
            std::iter::repeat_with(|| low + (high - low) * (0.1 + 0.8 * dvec2(random.f64(), random.f64())));
        let roomiest = spots.take(40).max_by(|a, b| room(a).total_cmp(&room(b)));
        roomiest.unwrap_or_default().map(|value| round_to(value, 0))
    }

    /// The velocity as the arrow shows it: how the character really moves.
    pub fn ground_velocity(&self) -> DVec2 {
        self.world.character.velocity.xy()
    }
}

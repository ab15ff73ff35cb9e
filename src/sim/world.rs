use glam::DVec2;

use super::animator::Animator;
use super::character::{Character, CharacterSettings};
use super::crowd::Crowd;
use super::direction_sample::DirectionSample;
use super::enemy::{Agent, Enemy, EnemySettings, StepContext};
use super::frame_rates::FrameRateCopies;
use super::rotation::TurnBug;
use super::target::{Target, TargetSettings};
use crate::blend::space::BlendSettings;
use crate::math::{Angle, Rotator};

pub type Wall = [DVec2; 2];

/// Everything that the user sets and the simulation only reads.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub character: CharacterSettings,
    pub blend: BlendSettings,
    pub target: TargetSettings,
    pub enemies: EnemySettings,
    pub walls: Vec<Wall>,
    pub seed: u32,
}

/// What the user's hands are doing right now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// The movement asked for, in the world, at most 1 long.
    pub input: DVec2,
    pub aim_at: Option<DVec2>,
    pub jump: bool,
    /// The pointer is on the target, which waits so that it can be grabbed.
    pub target_waits: bool,
}

#[derive(Clone, Debug)]
pub struct World {
    /// The setup as last applied, to tell what an edit changed.
    setup: Setup,
    pub time: f64,
    pub character: Character,
    pub reading: DirectionSample,
    pub animator: Animator,
    pub target: Target,
    pub enemies: Vec<Enemy>,
    pub crowd: Crowd,
    pub frame_rate_copies: Option<FrameRateCopies>,
    /// The last frame changed nothing, so the next one would not either.
    at_rest: bool,
}

impl World {
    pub fn new(setup: &Setup) -> Self {
        let character = Character::new(&setup.character);
        let reading = DirectionSample::new(&character, setup, 0.0, 0.0);
        let mut world = Self {
            setup: setup.clone(),
            time: 0.0,
            animator: Animator::new(&setup.blend, &reading),
            character,
            reading,
            target: Target::new(setup.target, 0.0),
            enemies: setup.enemies.placed.iter().map(Enemy::new).collect(),
            crowd: Crowd::default(),
            frame_rate_copies: None,
            at_rest: false,
        };
        world.crowd.resize(setup.enemies.crowd, setup.seed);
        world.look_around();
        world
    }

    /// Takes in an edit without a restart: only what it changed jumps to its new value.
    pub fn apply(&mut self, setup: &Setup) {
        if *setup == self.setup {
            return;
        }
        let before = std::mem::replace(&mut self.setup, setup.clone());
        self.character.apply(&before.character, &setup.character);
        self.reading = DirectionSample::new(&self.character, setup, self.time, self.reading.last_moving);
        self.animator.apply(&setup.blend, &self.reading);
        self.target.apply(setup.target, self.time);
        if before.enemies.placed != setup.enemies.placed {
            Enemy::apply_all(&mut self.enemies, &before.enemies.placed, &setup.enemies.placed);
            self.frame_rate_copies = None;
        }
        self.crowd.resize(setup.enemies.crowd, setup.seed);
        self.look_around();
        self.at_rest = false;
    }

    /// Starts or ends the frame-rate comparison of one enemy.
    pub fn compare(&mut self, subject: Option<usize>) {
        if self.frame_rate_copies.as_ref().map(|ghosts| ghosts.subject) != subject {
            self.frame_rate_copies = subject.and_then(|index| {
                Some(FrameRateCopies::new(index, self.enemies.get(index)?.agent, self.time))
            });
        }
    }

    /// One frame.
    pub fn step(&mut self, dt: f64, controls: &Controls) {
        self.time += dt;
        let setup = &self.setup;
        let travel = self.character.step(setup, controls, self.time, dt);
        self.reading = DirectionSample::new(&self.character, setup, self.time, self.reading.last_moving);
        self.animator.step(&self.character, &self.reading, travel, self.time, dt);
        self.target.step(self.time, dt, controls.target_waits);

        let context = StepContext::new(setup, self.target_position(), dt);
        let mut enemies_active = false;
        for (enemy, placed) in self.enemies.iter_mut().zip(&setup.enemies.placed) {
            enemy.last_turn = enemy.agent.step(&context, &setup.enemies.turning_of(placed).frame(dt));
            enemies_active |= enemy.agent.is_active(enemy.last_turn);
        }
        enemies_active |= self.crowd.step(&context, &setup.enemies.turning.frame(dt));
        if let Some(ghosts) = &mut self.frame_rate_copies {
            let target_at = |time: f64| self.target.position_at(time, self.character.position);
            enemies_active |= ghosts.catch_up(setup, self.time, target_at);
        }
        self.at_rest = dt > 0.0
            && !enemies_active
            && !self.target.is_moving()
            && !self.character.is_active(&setup.character)
            && self.animator.is_settled();
    }

    pub fn target_position(&self) -> Option<DVec2> {
        self.target.position_at(self.time, self.character.position)
    }

    /// How far an enemy pitches toward the target. It turns about Z only, so this is zero but for one bug.
    pub fn lean_of(&self, agent: &Agent) -> Angle {
        let leans = self.setup.enemies.turning.bug == Some(TurnBug::Tilt) && agent.sees_target;
        self.target_position().filter(|_| leans).map_or(Angle::ZERO, |target| {
            Rotator::looking_along((target - agent.position).extend(self.setup.target.height)).pitch
        })
    }

    pub fn enemy_count(&self) -> usize {
        self.enemies.len() + self.crowd.agents.len()
    }

    pub fn is_at_rest(&self) -> bool {
        self.at_rest
    }

    /// Updates what the enemies see and have left to turn, with no time passing.
    fn look_around(&mut self) {
        let context = StepContext::new(&self.setup, self.target_position(), 0.0);
        let placed = self.enemies.iter_mut().map(|enemy| &mut enemy.agent);
        for agent in placed.chain(&mut self.crowd.agents) {
            agent.look(&context);
        }
    }
}

//! A lesson running by itself, for its tile.

use std::collections::VecDeque;

use super::shot::{Action, Shot};
use crate::learn::lessons::Lesson;
use crate::math::{Angle, Engine};
use crate::named::Named as _;
use crate::playground::{CharacterEdit, Edit, Playground, Saved, TargetEdit};

const WARM_UP_FRAME: f64 = 1.0 / 60.0;
/// Degrees a second.
const SWEEP_RATE: f64 = 50.0;
const HISTORY_SECONDS: f64 = 5.0;

/// The first enemy at one moment.
#[derive(Clone, Copy)]
pub struct Moment {
    pub time: f64,
    /// In degrees, and never wrapped, so that a long way round stays long.
    pub heading: f64,
}

pub struct Preview {
    pub playground: Playground,
    pub shot: Shot,
    pub history: VecDeque<Moment>,
}

impl Preview {
    pub fn new(lesson: &Lesson, engine: Engine) -> Self {
        let link = format!("engine={}&lesson={}", engine.key(), lesson.id);
        let mut playground = Playground::new(&link, Saved::default());
        // As in one long drag, no undo piles up and the lesson is never checked.
        playground.apply_or_notify(Edit::PointerDown(true));
        let shot = Shot::of(lesson.id, &playground);
        let mut preview = Self { playground, shot, history: VecDeque::new() };
        for _ in 0..(shot.warm_up / WARM_UP_FRAME).round() as u32 {
            preview.run(WARM_UP_FRAME);
        }
        preview
    }

    /// Lets time pass. A scene that has come to rest plays again.
    pub fn play(&mut self, seconds: f64) {
        let has_ended = !self.playground.is_moving() && matches!(self.shot.action, Action::Watch);
        if has_ended {
            self.playground.apply_or_notify(Edit::Restart);
            self.history.clear();
        }
        self.run(seconds);
    }

    /// The moments of the last `seconds`, oldest first.
    pub fn recent(&self, seconds: f64) -> impl Iterator<Item = Moment> + Clone {
        let start = self.playground.world().time - seconds;
        self.history.iter().copied().filter(move |moment| moment.time >= start)
    }

    fn run(&mut self, seconds: f64) {
        for edit in self.edits(seconds) {
            self.playground.apply_or_notify(edit);
        }
        self.playground.advance(seconds);
        let world = self.playground.world();
        let Some(enemy) = world.enemies.first() else { return };
        let last = self.history.back().map_or(0.0, |moment| moment.heading);
        let heading = last + (enemy.agent.heading() - Angle::from_degrees(last)).degrees();
        self.history.push_back(Moment { time: world.time, heading });
        self.history.retain(|moment| moment.time >= world.time - HISTORY_SECONDS);
    }

    fn edits(&self, seconds: f64) -> Vec<Edit> {
        let world = self.playground.world();
        let (time, turn) = (world.time, Angle::from_degrees(SWEEP_RATE * seconds));
        let turn_velocity = |by: Angle| CharacterEdit::Heading(world.character.heading + by).into();
        let turn_base = |by: Angle| CharacterEdit::BaseYaw(world.direction.base.yaw + by).into();
        // The change in this frame of a wave that starts at 0.
        let wave = |height: f64| height * ((2.0 * (time + seconds)).sin() - (2.0 * time).sin());
        match self.shot.action {
            Action::Watch => Vec::new(),
            Action::SweepVelocity => vec![turn_velocity(turn)],
            Action::TurnRound => vec![turn_velocity(turn), turn_base(turn)],
            Action::SwingAim => {
                vec![CharacterEdit::AimYaw(world.character.aim + Angle::from_degrees(wave(30.0))).into()]
            }
            Action::Nod => {
                vec![
                    CharacterEdit::Pitch(world.direction.base.pitch + Angle::from_degrees(wave(-25.0)))
                        .into(),
                ]
            }
            Action::Zigzag => {
                let heading = if time % 2.0 < 1.0 { 70.0 } else { -70.0 };
                vec![CharacterEdit::Heading(Angle::from_degrees(heading)).into()]
            }
            Action::BobTarget => {
                vec![TargetEdit::Height(self.playground.scene().setup.target.height + wave(150.0)).into()]
            }
        }
    }
}

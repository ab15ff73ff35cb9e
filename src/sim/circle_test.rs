//! The circle test: can a player who circles an enemy get behind it?
//!
//! The enemy is alone, at rest, and faces the player, who goes round it to the right. In each frame the player moves,
//! and then the enemy turns. Sight, walls and movement play no part.

use super::enemy::EnemySettings;
use super::gun::{Gun, GunArc};
use super::rotation::{SPEEDS, Turning};
use super::tuning::TurnResponse;
use crate::math::Angle;

/// The player is behind an enemy whose aim is off by this much.
pub const BEHIND_DEGREES: f64 = 120.0;
pub const LONGEST_SECONDS: f64 = 60.0;
/// A lag that changes by fewer degrees than this for three frames has settled.
const SETTLED_DEGREES: f64 = 1e-9;

/// How the player circles, in centimetres and centimetres a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub radius: f64,
    pub speed: f64,
}

impl Default for Circle {
    fn default() -> Self {
        Self { radius: 300.0, speed: 500.0 }
    }
}

impl Circle {
    pub fn degrees_per_second(self) -> f64 {
        (self.speed / self.radius).to_degrees()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CircleTest {
    pub circle: Circle,
    pub turning: Turning,
    pub arc: Option<GunArc>,
    pub fps: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CircleAnswer {
    BehindAfter(f64),
    /// `lag` is in degrees, at the end. Unless it has settled, a longer run might end otherwise.
    Never {
        lag: f64,
        has_settled: bool,
    },
}

impl CircleAnswer {
    pub fn behind_after(self) -> Option<f64> {
        if let Self::BehindAfter(seconds) = self { Some(seconds) } else { None }
    }
}

impl CircleTest {
    /// For each placed enemy. Those that turn alike are run once.
    pub fn answers(enemies: &EnemySettings, circle: Circle, fps: f64) -> Vec<CircleAnswer> {
        let mut done: Vec<(Self, CircleAnswer)> = Vec::new();
        for placed in &enemies.placed {
            let test = Self { circle, turning: enemies.turning_of(placed), arc: placed.arc, fps };
            let twin = done.iter().find(|(other, _)| *other == test);
            done.push((test, twin.map_or_else(|| test.answer(), |&(_, answer)| answer)));
        }
        done.into_iter().map(|(_, answer)| answer).collect()
    }

    /// The angle from the enemy's aim on to the player, after each frame.
    pub fn errors(self) -> impl Iterator<Item = Angle> {
        let (turn_step, per_frame) =
            (self.turning.frame(1.0 / self.fps), self.circle.degrees_per_second() / self.fps);
        let mut gun = self.arc.map(|arc| (Gun::new(Angle::from_degrees(-arc.start), arc.start), arc));
        let (mut aim, mut angular_velocity) = (Angle::ZERO, 0.0);
        (1_u32..).map(move |frame| {
            let bearing = Angle::from_degrees(per_frame * f64::from(frame));
            if let Some((gun, arc)) = &mut gun {
                gun.turn(*arc, Some(bearing.unit()), &turn_step);
                aim = gun.yaw();
            } else if let Some(turn) = turn_step.turn(aim.unit(), bearing.unit(), &mut angular_velocity) {
                aim = aim + Angle::from_degrees(turn.step_degrees);
            }
            bearing - aim
        })
    }

    pub fn answer(self) -> CircleAnswer {
        self.answer_within(LONGEST_SECONDS)
    }

    fn answer_within(self, seconds: f64) -> CircleAnswer {
        // A limit or a fault can strike after any number of quiet frames.
        let can_settle = self.arc.is_none() && self.turning.bug.is_none();
        let (mut lag, mut quiet_frames) = (0.0, 0);
        for (frame, error) in (1_u32..).zip(self.errors()).take(self.frames_in(seconds)) {
            let size = error.degrees().abs();
            if size >= BEHIND_DEGREES {
                return CircleAnswer::BehindAfter(f64::from(frame) / self.fps);
            }
            quiet_frames = if (size - lag).abs() < SETTLED_DEGREES { quiet_frames + 1 } else { 0 };
            lag = size;
            if can_settle && quiet_frames == 3 {
                return CircleAnswer::Never { lag, has_settled: true };
            }
        }
        CircleAnswer::Never { lag, has_settled: false }
    }

    pub fn frames_in(self, seconds: f64) -> usize {
        (seconds * self.fps + 1e-6) as usize
    }

    /// When the player passes a gun's right limit. `None` if it can point anywhere, or the player stands still.
    pub fn leaves_arc_after(self) -> Option<f64> {
        let arc = self.arc.filter(|arc| arc.max - arc.min < 360.0 && self.circle.speed > 0.0)?;
        Some((arc.max - arc.start) / self.circle.degrees_per_second())
    }

    /// The lowest speed at which the player never gets behind it. `None` where the speed does not decide that.
    pub fn keeps_up_from(self) -> Option<f64> {
        let keeps_up = |speed| {
            let response = TurnResponse { turning: Turning { speed, ..self.turning }, fps: self.fps };
            response.lag_degrees(self.circle.degrees_per_second()).is_some_and(|lag| lag < BEHIND_DEGREES)
        };
        let is_decided_by_speed =
            self.arc.is_none() && self.turning.bug.is_none() && !keeps_up(*SPEEDS.start());
        (is_decided_by_speed && keeps_up(*SPEEDS.end())).then(|| lowest_speed_that(keeps_up))
    }

    /// A speed, with as few figures as will do, at which the player gets behind it after `seconds`, to the frame.
    pub fn speed_for(self, seconds: f64) -> Option<f64> {
        let wanted = (seconds * self.fps).round() / self.fps;
        let behind_after = |speed| {
            Self { turning: Turning { speed, ..self.turning }, ..self }.answer_within(wanted).behind_after()
        };
        let exact = lowest_speed_that(|speed| behind_after(speed).is_none_or(|seconds| seconds >= wanted));
        let rounded_up = (3..10).map(|figures| {
            let shift = 10f64.powf(f64::from(figures - 1) - exact.log10().floor());
            (exact * shift - 1e-6).ceil() / shift
        });
        rounded_up.into_iter().find(|&speed| behind_after(speed) == Some(wanted))
    }
}

/// `holds` must be false below some speed and true from there on.
fn lowest_speed_that(holds: impl Fn(f64) -> bool) -> f64 {
    let (mut low, mut high) = (*SPEEDS.start(), *SPEEDS.end());
    for _ in 0..40 {
        let middle = (low * high).sqrt();
        *(if holds(middle) { &mut high } else { &mut low }) = middle;
    }
    high
}

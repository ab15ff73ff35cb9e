//! Four copies of one enemy, each stepped at its own frame rate.

use glam::DVec2;

use super::enemy::{EnemySettings, StepContext};
use super::placed_enemy::Enemy;
use crate::math::{Angle, Segment};

pub const RATES: [u32; 4] = [30, 60, 144, 240];
/// At a sync point all four finish a frame together. Only then is it fair to compare them.
pub const SYNCS_PER_SECOND: f64 = 6.0;
/// The least common multiple of the rates.
const TICKS_PER_SECOND: u64 = 720;

#[derive(Clone, Debug)]
pub struct FrameRateCopies {
    /// The index of the enemy that they copy.
    pub subject: usize,
    pub enemies: [Enemy; 4],
    /// The widest angle between two of them at the last sync point, in degrees.
    pub spread: f64,
    tick: u64,
    active: [bool; 4],
}

impl FrameRateCopies {
    pub fn new(subject: usize, enemy: &Enemy, time: f64) -> Self {
        // They start at the next sync point, so that none has a head start.
        let start = (time * SYNCS_PER_SECOND).ceil() / SYNCS_PER_SECOND;
        Self {
            subject,
            enemies: RATES.map(|_| enemy.clone()),
            spread: 0.0,
            tick: tick_at(start),
            active: [true; 4],
        }
    }

    /// Runs every frame that has fallen due. Returns whether any copy still turns or moves.
    pub fn catch_up(
        &mut self,
        settings: &EnemySettings,
        walls: &[Segment],
        time: f64,
        target_at: impl Fn(f64) -> Option<DVec2>,
    ) -> bool {
        let Some(placed) = settings.placed.get(self.subject) else { return false };
        while self.tick < tick_at(time) {
            self.tick += 1;
            for ((enemy, active), rate) in self.enemies.iter_mut().zip(&mut self.active).zip(RATES) {
                if self.tick.is_multiple_of(TICKS_PER_SECOND / u64::from(rate)) {
                    let dt = 1.0 / f64::from(rate);
                    let mid_frame = self.tick as f64 / TICKS_PER_SECOND as f64 - dt / 2.0;
                    let turn =
                        enemy.step(placed, &StepContext::new(settings, walls, target_at(mid_frame), dt));
                    *active = enemy.is_active(turn);
                }
            }
            if self.tick.is_multiple_of(tick_at(1.0 / SYNCS_PER_SECOND)) {
                self.spread = spread(self.enemies.each_ref().map(|enemy| enemy.agent.heading()));
            }
        }
        self.active.contains(&true)
    }
}

fn tick_at(time: f64) -> u64 {
    (time * TICKS_PER_SECOND as f64 + 1e-6) as u64
}

/// The widest angle between two of the headings, in degrees.
pub fn spread(headings: [Angle; 4]) -> f64 {
    headings.iter().flat_map(|&a| headings.map(|b| (a - b).degrees().abs())).fold(0.0, f64::max)
}

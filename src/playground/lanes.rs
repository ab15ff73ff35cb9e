//! The circle test as it is shown: a lane for each enemy, all on one clock.

use crate::math::Angle;
use crate::sim::circle_test::{CircleAnswer, CircleTest, LONGEST_SECONDS};

pub const MOST_LANES: usize = 6;
/// The run is one of these long, so that the chart's axis holds still over most of a drag.
const SPANS: [f64; 5] = [4.0, 8.0, 16.0, 32.0, LONGEST_SECONDS];
/// A faster frame rate is thinned out to about this.
const KEPT_PER_SECOND: f64 = 60.0;

pub struct Lane {
    pub enemy: usize,
    pub test: CircleTest,
    pub answer: CircleAnswer,
    /// From the start, evenly through the span.
    errors: Vec<Angle>,
    seconds_apart: f64,
}

impl Lane {
    /// The angle from the enemy's aim on to the player.
    pub fn error_at(&self, seconds: f64) -> Angle {
        let place = seconds / self.seconds_apart;
        let kept = |index: usize| self.errors.get(index).or(self.errors.last()).copied().unwrap_or_default();
        let (before, after) = (kept(place as usize), kept(place as usize + 1));
        before + Angle::from_degrees((after - before).degrees() * place.fract())
    }

    fn run_for(&mut self, seconds: f64) {
        let stride = (self.test.fps / KEPT_PER_SECOND).ceil() as usize;
        let count = self.test.frames_in(seconds) / stride + 2;
        if self.errors.len() < count {
            self.seconds_apart = stride as f64 / self.test.fps;
            self.errors =
                [Angle::ZERO].into_iter().chain(self.test.errors()).step_by(stride).take(count).collect();
        }
    }
}

#[derive(Default)]
pub struct Lanes {
    /// In the order of the scene's enemies.
    pub all: Vec<Lane>,
    /// How long a run is shown for before it starts again.
    pub span: f64,
    pub seconds: f64,
}

impl Lanes {
    /// Runs again only the tests that have changed. The clock goes on, so that the picture follows a slider.
    pub fn follow(&mut self, tests: impl Iterator<Item = (usize, CircleTest)>) {
        let mut old = std::mem::take(&mut self.all);
        for (enemy, test) in tests {
            let lane = match (
                old.iter().position(|lane| lane.test == test),
                self.all.iter().find(|lane| lane.test == test),
            ) {
                (Some(place), _) => Lane { enemy, ..old.swap_remove(place) },
                (None, twin) => {
                    let answer = twin.map_or_else(|| test.answer(), |twin| twin.answer);
                    Lane { enemy, test, answer, errors: Vec::new(), seconds_apart: 1.0 }
                }
            };
            self.all.push(lane);
        }
        let latest = self.all.iter().filter_map(|lane| lane.answer.behind_after()).fold(0.0, f64::max);
        self.span = SPANS.into_iter().find(|span| *span >= 1.1 * latest).unwrap_or(LONGEST_SECONDS);
        self.all.iter_mut().for_each(|lane| lane.run_for(self.span));
        self.step(0.0);
    }

    pub fn step(&mut self, dt: f64) {
        self.seconds += dt;
        if self.seconds > self.span {
            self.seconds = 0.0;
        }
    }
}

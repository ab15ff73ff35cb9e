//! Replays a smoother over a log, and finds the smoother that follows the game's value best.

use glam::{DVec2, dvec2};

use super::sample::{Sample, wrap};
use super::suspect::{Suspect, Target};
use crate::math::Angle;

/// Frame times vary, so the game may be this many steps ahead of the replay or behind it,
const STEPS_ALLOWED: f64 = 2.0;
/// but never by more than this share of the lag.
const LAG_ALLOWED: f64 = 0.35;
/// How much of an allowance is left a frame later.
const ALLOWANCE_KEPT: f64 = 0.9;
/// Degrees. A stray frame counts for no more than this.
const WORST_ERROR: f64 = 30.0;
/// cm/s. The speed at which a vector that grows with speed is as long as a unit one.
const WALKING_SPEED: f64 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Law {
    Exponential,
    ConstantRate,
    Spring,
}

/// What is smoothed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Space {
    ShortWay,
    /// The angle as any other number, which is the `seam` mistake.
    PlainNumber,
    UnitVector,
    Velocity,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Smoother {
    pub law: Law,
    pub space: Space,
    /// For each frame, from 0 to 1.
    rate: f64,
    /// For a spring: 1 is critical.
    damping: f64,
}

/// An angle uses only x. A unit vector is one radian long, in degrees, so that one rate suits both.
#[derive(Clone, Copy, Default)]
struct State {
    value: DVec2,
    step: DVec2,
}

impl Smoother {
    /// The best rate, from a coarse scan and then ever finer steps, with the error that remains.
    pub fn fitted(
        law: Law,
        space: Space,
        suspect: &Suspect,
        samples: &[Sample],
        targets: &[Target],
    ) -> (Self, f64) {
        let scored = |smoother: Self| {
            let mut total = 0.0;
            smoother.replay(suspect, samples, targets, |error, _| total += error.min(WORST_ERROR));
            (smoother, total)
        };
        let better = |a: (Self, f64), b: (Self, f64)| if b.1 < a.1 { b } else { a };
        let at = |rate: f64| scored(Self { law, space, rate, damping: 1.0 });
        let mut best = [0.02, 0.05, 0.12, 0.3, 0.7].map(at).into_iter().fold(at(0.008), better);
        for factor in [1.6_f64, 1.3, 1.15, 1.07, 1.03, 1.015] {
            for factor in [factor, factor.recip()] {
                best = better(best, scored(Self { rate: (best.0.rate * factor).min(1.0), ..best.0 }));
                if law == Law::Spring {
                    best = better(best, scored(Self { damping: best.0.damping * factor, ..best.0 }));
                    // Changed together, these two keep the lag and alter only the overshoot.
                    let (rate, damping) = ((best.0.rate * factor).min(1.0), best.0.damping * factor);
                    best = better(best, scored(Self { rate, damping, ..best.0 }));
                }
            }
        }
        best
    }

    /// Calls `report` for each sample, with the degrees between the replay and the game, and whether they agree.
    pub fn replay(
        self,
        suspect: &Suspect,
        samples: &[Sample],
        targets: &[Target],
        mut report: impl FnMut(f64, bool),
    ) {
        let (mut state, mut last_goal) = (State::default(), DVec2::ZERO);
        let (mut shown, mut allowance, mut was_idle) = (0.0, 0.0_f64, false);
        for (index, (sample, &target)) in samples.iter().zip(targets).enumerate() {
            let seen = suspect.seen(sample);
            let off = |state: &State| wrap(self.degrees(state.value) - seen.degrees).abs();
            let is_unsmoothed = suspect.gives(sample, target);
            let may_jump = sample.rests || target == Target::Anything || (was_idle && is_unsmoothed);
            was_idle = sample.is_idle;
            let as_seen = |sample: &Sample| self.place(suspect.seen(sample).degrees, sample);
            if !sample.follows || (may_jump && self.is_angle()) {
                let next = samples.get(index + 1).filter(|next| next.follows);
                let step = next.map(|next| self.gap(as_seen(sample), as_seen(next))).unwrap_or_default();
                state = State { value: as_seen(sample), step };
                shown = seen.degrees;
                report(0.0, is_unsmoothed || suspect.accepts(sample, shown, 0.0));
                continue;
            }
            let gaps = if let Target::Degrees(degrees) = target {
                last_goal = self.place(degrees, sample);
                self.ways_to(last_goal, state.value, seen.tolerance + allowance)
            } else {
                // At rest a game eases to zero, or on to the last direction.
                [self.gap(state.value, DVec2::ZERO), self.gap(state.value, last_goal)]
            };
            let first = self.advance(state, gaps[0]);
            let second = (gaps[0] != gaps[1]).then(|| self.advance(state, gaps[1]));
            state = second.filter(|second| off(second) < off(&first)).unwrap_or(first);
            let now = self.degrees(state.value);
            let lag = match target {
                Target::Degrees(degrees) if self.space != Space::PlainNumber => wrap(degrees - now).abs(),
                _ => (gaps[0] - state.step).length(),
            };
            let needed = (STEPS_ALLOWED * wrap(now - shown).abs()).min(LAG_ALLOWED * lag);
            (shown, allowance) = (now, needed.max(allowance * ALLOWANCE_KEPT));
            let error = if sample.rests { 0.0 } else { wrap(now - seen.degrees).abs() };
            report(error, is_unsmoothed || suspect.accepts(sample, now, allowance));
        }
    }

    fn is_angle(self) -> bool {
        matches!(self.space, Space::ShortWay | Space::PlainNumber)
    }

    fn place(self, degrees: f64, sample: &Sample) -> DVec2 {
        let length = match self.space {
            Space::ShortWay | Space::PlainNumber => return dvec2(degrees, 0.0),
            Space::UnitVector => f64::from(!sample.is_idle),
            Space::Velocity => sample.speed / WALKING_SPEED,
        };
        // A pair that starts short has not yet grown to its length.
        let grown = if sample.follows { 1.0 } else { sample.strength };
        Angle::from_degrees(degrees).unit() * (length * grown).to_degrees()
    }

    fn degrees(self, value: DVec2) -> f64 {
        if self.is_angle() { value.x } else { value.to_angle().to_degrees() }
    }

    fn gap(self, from: DVec2, to: DVec2) -> DVec2 {
        if self.space == Space::ShortWay { dvec2(wrap(to.x - from.x), 0.0) } else { to - from }
    }

    /// The gap to close, twice, unless the game may have gone either way round.
    fn ways_to(self, goal: DVec2, from: DVec2, doubt: f64) -> [DVec2; 2] {
        let gap = self.gap(from, goal);
        let near_half_turn = match self.space {
            Space::ShortWay => Some(gap.x).filter(|gap| gap.abs() >= 180.0 - doubt),
            Space::PlainNumber => Some(goal.x).filter(|goal| goal.abs() >= 179.5),
            Space::UnitVector | Space::Velocity => None,
        };
        [gap, near_half_turn.map_or(gap, |side| gap - dvec2(360.0_f64.copysign(side), 0.0))]
    }

    fn advance(self, state: State, gap: DVec2) -> State {
        let Self { rate, damping, .. } = self;
        let step = match self.law {
            Law::Exponential => gap * rate,
            Law::ConstantRate => gap.clamp_length_max(rate * 90.0),
            Law::Spring => (state.step + gap * rate * rate) / (1.0 + damping * rate).powi(2),
        };
        State { value: state.value + step, step }
    }
}

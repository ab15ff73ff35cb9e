//! Direction written out as the velocity's yaw less the base's, in the engine's own numbers.

use glam::Vec3Swizzles as _;

use super::{Quantity, Units, fixed, signed};
use crate::math::Angle;
use crate::sim::direction_sample::DirectionSample;

/// `velocity − base + wrap = direction` holds exactly for the numbers as they are written.
pub struct Subtraction {
    pub velocity: String,
    /// In brackets if it is negative.
    pub base: String,
    /// The whole turn that brings the difference back into range, with `+` or `−`.
    pub wrap: Option<(char, String)>,
    pub direction: String,
}

impl Subtraction {
    /// `None` if Direction is something else: at idle, or with a tilted base or faulty code.
    pub fn of(sample: &DirectionSample, units: Units) -> Option<Self> {
        let heading = Angle::of(sample.velocity.xy()).filter(|_| !sample.idle && !sample.is_misleading())?;
        // All is counted in the readout's last digit.
        let decimals = units.decimals(Quantity::Turn, 1);
        let per_unit: f64 = std::iter::repeat_n(10_f64, decimals).product();
        let rounded =
            |value: f64| (format!("{value:.decimals$}").parse().unwrap_or(value) * per_unit).round();
        let [velocity, base] =
            [heading, sample.base.yaw].map(|yaw| units.shown(Quantity::Yaw, yaw.degrees()));
        let [half_turn, turn] = [180.0, 360.0].map(|degrees| rounded(units.shown(Quantity::Arc, degrees)));

        let mut direction = rounded(units.shown(Quantity::Turn, sample.degrees));
        if direction.abs() == half_turn {
            // The readout says ±180, and either is right.
            direction = half_turn.copysign(velocity - base);
        }
        let wrap = turn * ((direction - (velocity - base) * per_unit) / turn).round();
        // Three roundings can be a digit out. It goes to the yaw that was nearest to rounding that way.
        let mut shown = [rounded(velocity), rounded(base)];
        let slack = direction - wrap - (shown[0] - shown[1]);
        let errors = [shown[0] + slack - velocity * per_unit, shown[1] - slack - base * per_unit];
        if errors[0].abs() <= errors[1].abs() {
            shown[0] += slack;
        } else {
            shown[1] -= slack;
        }

        let is_whole = shown.iter().chain([&direction, &wrap]).all(|digits| digits % per_unit == 0.0);
        let (decimals, suffix) = (if is_whole { 0 } else { decimals }, units.suffix(Quantity::Turn));
        // "rad" is said once, at the end.
        let mark = if units.0.uses_radians() { "" } else { suffix };
        let text = |digits: f64| fixed(digits / per_unit, decimals) + mark;
        let whole_turn =
            if units.0.uses_radians() { text(turn) } else { units.text(Quantity::Arc, 360.0, 0) };
        Some(Self {
            velocity: text(shown[0]),
            base: if shown[1] < 0.0 { format!("({})", text(shown[1])) } else { text(shown[1]) },
            wrap: (wrap != 0.0).then_some((if wrap < 0.0 { '−' } else { '+' }, whole_turn)),
            direction: signed(direction / per_unit, decimals) + suffix,
        })
    }
}

impl std::fmt::Display for Subtraction {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let wrap = self.wrap.as_ref().map(|(sign, turn)| format!(" {sign} {turn}")).unwrap_or_default();
        write!(out, "velocity {} − base {}{wrap} = {}", self.velocity, self.base, self.direction)
    }
}

//! What the enemies turn toward.

use glam::{DVec2, dvec2};

use super::frame_rates::SYNCS_PER_SECOND;
use crate::math::Angle;
use crate::named::named;

const HOP_CM: f64 = 560.0;
/// Long enough for a Tank to finish its turn.
const HOP_SECONDS: f64 = 2.0;
/// After the pointer leaves, the target stays at least this long.
const LINGER_SECONDS: f64 = 0.5;

named! {
    pub enum Motion {
        Still = "still", "still";
        Hop = "hop", "hop";
        Orbit = "orbit", "orbit";
        Character = "character", "the character";
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TargetSettings {
    pub start: Option<DVec2>,
    pub motion: Motion,
    pub height: f64,
    pub orbit_centre: DVec2,
    /// Degrees a second, positive to the right.
    pub orbit_rate: f64,
}

impl Default for TargetSettings {
    fn default() -> Self {
        Self { start: None, motion: Motion::Still, height: 0.0, orbit_centre: DVec2::ZERO, orbit_rate: 60.0 }
    }
}

impl TargetSettings {
    /// The two places it hops between. It hops toward the middle of the arena, so that it stays on screen.
    pub fn hop_places(&self) -> Option<[DVec2; 2]> {
        let start = self.start.filter(|_| self.motion == Motion::Hop)?;
        Some([start, start + dvec2(if start.x > 0.0 { -HOP_CM } else { HOP_CM }, 0.0)])
    }

    pub fn orbit_radius(&self) -> Option<f64> {
        self.start.filter(|_| self.motion == Motion::Orbit).map(|start| start.distance(self.orbit_centre))
    }
}

#[derive(Clone, Debug)]
pub struct Target {
    settings: TargetSettings,
    time: f64,
    waiting: bool,
    orbited: Angle,
    hops: u64,
    last_hop: f64,
    next_hop: f64,
}

impl Target {
    pub fn new(settings: TargetSettings, time: f64) -> Self {
        let next_hop = hop_time_after(time + HOP_SECONDS / 2.0);
        Self { settings, time, waiting: false, orbited: Angle::ZERO, hops: 0, last_hop: f64::MIN, next_hop }
    }

    /// Takes new settings. Its path restarts only if the start or the kind of motion changed.
    pub fn follow_settings(&mut self, settings: TargetSettings, time: f64) {
        if (settings.start, settings.motion) == (self.settings.start, self.settings.motion) {
            self.settings = settings;
        } else {
            *self = Self::new(settings, time);
        }
    }

    pub fn step(&mut self, time: f64, dt: f64, waiting: bool) {
        (self.time, self.waiting) = (time, waiting);
        if waiting {
            self.next_hop = self.next_hop.max(hop_time_after(time + LINGER_SECONDS));
        } else {
            self.orbited = self.orbited + Angle::from_degrees(self.settings.orbit_rate * dt);
        }
        while self.next_hop <= time {
            (self.hops, self.last_hop) = (self.hops + 1, self.next_hop);
            self.next_hop += HOP_SECONDS;
        }
    }

    /// Where it is now, or was a moment ago.
    pub fn position_at(&self, time: f64, character: DVec2) -> Option<DVec2> {
        let TargetSettings { start, orbit_centre, orbit_rate, .. } = self.settings;
        match self.settings.motion {
            Motion::Still => start,
            Motion::Character => Some(character),
            Motion::Hop => {
                Some(self.settings.hop_places()?[(self.hops + u64::from(time < self.last_hop)) as usize % 2])
            }
            Motion::Orbit => {
                let rewind = if self.waiting { 0.0 } else { orbit_rate * (self.time - time) };
                Some(
                    orbit_centre
                        + (self.orbited - Angle::from_degrees(rewind)).unit().rotate(start? - orbit_centre),
                )
            }
        }
    }

    pub fn next_hop_place(&self) -> Option<DVec2> {
        Some(self.settings.hop_places()?[(self.hops + 1) as usize % 2])
    }

    pub fn is_moving(&self) -> bool {
        let orbits =
            self.settings.orbit_radius().is_some_and(|radius| radius * self.settings.orbit_rate != 0.0);
        orbits || self.settings.hop_places().is_some()
    }
}

/// Hops fall on the frame-rate copies' sync points, so that only the turn law makes the copies differ.
fn hop_time_after(time: f64) -> f64 {
    (time * SYNCS_PER_SECOND).ceil() / SYNCS_PER_SECOND
}

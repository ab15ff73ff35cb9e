//! Edits of what one enemy has of its own.

use glam::DVec2;

use super::limit::{clamped, round_to, rounded_point};
use super::stage::Stage;
use crate::math::{Angle, TurnLaw};
use crate::playground::history::Travel;
use crate::scene::limits;
use crate::sim::enemy::EnemyShape;
use crate::sim::gun::{self, GunArc};
use crate::sim::rotation::{ModelAxis, SPEEDS};

#[derive(Clone, Copy)]
pub enum OneEnemyEdit {
    /// Puts it there now, and makes that its starting place.
    Position(DVec2),
    Yaw(Angle),
    TurnSpeed(f64),
    TurnLaw(TurnLaw),
    Smooth(bool),
    /// Drops its own speed, law and Smooth.
    UseSharedTurning,
    ModelAxis(ModelAxis),
    ModelOffset(Angle),
    Shape(EnemyShape),
    Drives(bool),
    /// Makes it a gun on a hull, with the limits that it last had.
    HasArc(bool),
    /// A limit stops at the other one.
    ArcMin(f64),
    ArcMax(f64),
    /// Both limits, in either order.
    ArcBetween(f64, f64),
    ArcStart(f64),
    HullRate(f64),
}

impl OneEnemyEdit {
    pub(super) fn apply(self, stage: &mut Stage<'_>, index: usize) {
        let (last_arc, enemies) = (last_arc_of(stage, index), &mut stage.scene.setup.enemies);
        let turning = enemies.turning_of(&enemies.placed[index]);
        let (placed, enemy) = (&mut enemies.placed[index], &mut stage.world.enemies[index]);
        // The start comes from before this drag, so a limit that goes out and back leaves it as it was.
        let between = |one: f64, other: f64| {
            let [min, max] = [one.min(other), one.max(other)].map(|limit| clamped(limit, gun::LIMITS));
            GunArc { min, max, start: last_arc.start.clamp(min, max) }
        };
        match self {
            // The running enemy is set too: it may have left a start that this edit does not change.
            Self::Position(position) => {
                placed.position = rounded_point(position, 2);
                enemy.jump_to(placed.position, enemy.body_yaw());
            }
            Self::Yaw(yaw) => {
                placed.yaw = yaw;
                enemy.jump_to(enemy.agent.position, yaw);
            }
            // A speed means something else under another law, so an enemy has both of its own or neither.
            Self::TurnSpeed(speed) => {
                (placed.speed, placed.law) = (Some(clamped(speed, SPEEDS)), Some(turning.law));
            }
            Self::TurnLaw(law) => (placed.speed, placed.law) = (Some(turning.speed), Some(law)),
            Self::Smooth(on) => {
                (placed.speed, placed.law, placed.smooth) =
                    (Some(turning.speed), Some(turning.law), Some(on));
            }
            Self::UseSharedTurning => (placed.speed, placed.law, placed.smooth) = (None, None, None),
            Self::ModelAxis(axis) => placed.model = axis,
            Self::ModelOffset(offset) => placed.offset = offset,
            Self::Shape(shape) => placed.shape = shape,
            Self::Drives(on) => placed.drives = on,
            Self::HasArc(false) => placed.arc = None,
            Self::HasArc(true) => {
                // The hull takes the yaw that leaves the gun pointing where it points now.
                let yaw = round_to(enemy.agent.heading().degrees() - last_arc.start, 1);
                (placed.arc, placed.yaw) = (Some(last_arc), Angle::from_degrees(yaw));
            }
            Self::ArcMin(min) => placed.arc = placed.arc.map(|arc| between(min.min(arc.max), arc.max)),
            Self::ArcMax(max) => placed.arc = placed.arc.map(|arc| between(arc.min, max.max(arc.min))),
            Self::ArcBetween(one, other) => placed.arc = placed.arc.map(|_| between(one, other)),
            Self::ArcStart(start) => {
                placed.arc = placed.arc.map(|arc| GunArc { start: clamped(start, arc.min..=arc.max), ..arc });
            }
            Self::HullRate(rate) => placed.hull_rate = clamped(rate, limits::HULL_RATE),
        }
    }
}

/// As it was before the edit under way, or in the latest step of undo in which this enemy had one.
fn last_arc_of(stage: &Stage<'_>, index: usize) -> GunArc {
    let name = stage.scene.setup.enemies.name_of(index);
    let mut earlier = [stage.history.now()].into_iter().chain(stage.history.steps(Travel::Undo));
    let arc = earlier.find_map(|scene| {
        let enemies = &scene.setup.enemies;
        enemies.placed.get(index)?.arc.filter(|_| enemies.name_of(index) == name)
    });
    arc.unwrap_or(GunArc::USUAL)
}

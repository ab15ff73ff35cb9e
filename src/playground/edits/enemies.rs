//! Edits of the enemies: what they share, and what each has of its own.

use glam::DVec2;

use super::limit::{check_room, clamped, rounded_point};
use super::stage::Stage;
use crate::math::{Angle, TurnLaw};
use crate::playground::selection::Selection;
use crate::scene::EnemyName;
use crate::scene::limits::{self, MAX_CROWD, MAX_ENEMIES};
use crate::scene::value::{Codec as _, OrEmpty};
use crate::sim::enemy::{EnemyShape, Faces, Placed};
use crate::sim::gun::{self, GunArc};
use crate::sim::perception::Sight;
use crate::sim::placed_enemy::Enemy;
use crate::sim::rotation::{ModelAxis, SPEEDS, TurnBug};

/// A new enemy faces this far from the target, so that it has a turn to show.
const SPAWN_TURN_DEGREES: f64 = 150.0;
/// A new turret has the target this far from its hull's forward, which is within its arc.
const TURRET_TURN_DEGREES: f64 = 40.0;

#[derive(Clone)]
pub enum EnemyEdit {
    /// At a place, or else where there is room.
    Spawn(Option<DVec2>),
    /// Spawns and selects an enemy that turns as that kind usually does.
    Add(EnemyShape),
    /// An empty name brings back the automatic one.
    Rename(usize, String),
    Delete(usize),
    Clear,
    One(usize, OneEnemyEdit),
    CrowdSize(usize),
    TurnSpeed(f64),
    TurnLaw(TurnLaw),
    Smooth(bool),
    TurnBug(Option<TurnBug>),
    Faces(Faces),
    Sight(Sight),
    ViewDistance(f64),
    ConeDegrees(f64),
    AggroRadius(f64),
    MemorySeconds(f64),
    Moves(bool),
    MoveSpeed(f64),
    StopRadius(f64),
    HasGoal(bool),
    Goal(DVec2),
    Searches(bool),
}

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
    /// Makes it a gun on a hull.
    HasArc(bool),
    ArcMin(f64),
    ArcMax(f64),
    ArcStart(f64),
    HullRate(f64),
}

impl EnemyEdit {
    pub(in crate::playground) fn apply(self, stage: &mut Stage<'_>) -> Result<(), String> {
        let enemies = &mut stage.scene.setup.enemies;
        let (perception, movement) = (&mut enemies.perception, &mut enemies.movement);
        match self {
            Self::Spawn(position) => spawn(stage, position, EnemyShape::Dart)?,
            Self::Add(shape) => {
                spawn(stage, None, shape)?;
                *stage.selection = Some(Selection::Enemy(stage.scene.setup.enemies.placed.len() - 1));
            }
            Self::Delete(index) | Self::One(index, _) | Self::Rename(index, _)
                if index >= enemies.placed.len() => {}
            Self::Rename(index, name) => {
                let refusal = |cause| format!("Name: {cause}.");
                enemies.placed[index].name =
                    OrEmpty(EnemyName).read(&name.replace(char::is_control, " ")).map_err(refusal)?;
            }
            Self::Delete(index) => {
                enemies.placed.remove(index);
                *stage.selection = None;
            }
            Self::Clear => (enemies.placed, enemies.crowd) = (Vec::new(), 0),
            Self::One(index, edit) => {
                edit.apply(&mut enemies.placed[index], &mut stage.world.enemies[index]);
            }
            Self::CrowdSize(size) => enemies.crowd = size.min(MAX_CROWD),
            Self::TurnSpeed(speed) => enemies.turning.speed = clamped(speed, SPEEDS),
            Self::TurnLaw(law) => enemies.turning.law = law,
            Self::Smooth(on) => enemies.turning.smooth = on,
            Self::TurnBug(bug) => enemies.turning.bug = bug,
            Self::Faces(faces) => enemies.faces = faces,
            Self::Sight(sight) => perception.sight = sight,
            Self::ViewDistance(distance) => perception.view_distance = clamped(distance, limits::DISTANCE),
            Self::ConeDegrees(degrees) => perception.cone_degrees = clamped(degrees, limits::CONE),
            Self::AggroRadius(radius) => perception.aggro_radius = clamped(radius, limits::DISTANCE),
            Self::MemorySeconds(seconds) => perception.memory_seconds = clamped(seconds, limits::MEMORY),
            Self::Moves(on) => movement.enabled = on,
            Self::MoveSpeed(speed) => movement.speed = clamped(speed, limits::SPEED),
            Self::StopRadius(radius) => movement.stop_radius = clamped(radius, limits::DISTANCE),
            Self::HasGoal(true) => Self::Goal(stage.free_spot()).apply(stage)?,
            Self::HasGoal(false) => movement.goal = None,
            Self::Goal(goal) => movement.goal = Some(rounded_point(goal, 2)),
            Self::Searches(on) => movement.searches = on,
        }
        Ok(())
    }
}

impl OneEnemyEdit {
    fn apply(self, placed: &mut Placed, enemy: &mut Enemy) {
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
            Self::TurnSpeed(speed) => placed.speed = Some(clamped(speed, SPEEDS)),
            Self::TurnLaw(law) => placed.law = Some(law),
            Self::Smooth(on) => placed.smooth = Some(on),
            Self::UseSharedTurning => (placed.speed, placed.law, placed.smooth) = (None, None, None),
            Self::ModelAxis(axis) => placed.model = axis,
            Self::ModelOffset(offset) => placed.offset = offset,
            Self::Shape(shape) => placed.shape = shape,
            Self::Drives(on) => placed.drives = on,
            Self::HasArc(on) => placed.arc = on.then(|| placed.arc.unwrap_or(GunArc::USUAL)),
            Self::ArcMin(min) => placed.arc = placed.arc.map(|arc| arc.with_min(clamped(min, gun::LIMITS))),
            Self::ArcMax(max) => placed.arc = placed.arc.map(|arc| arc.with_max(clamped(max, gun::LIMITS))),
            Self::ArcStart(start) => {
                placed.arc = placed.arc.map(|arc| GunArc { start: clamped(start, arc.min..=arc.max), ..arc });
            }
            Self::HullRate(rate) => placed.hull_rate = clamped(rate, limits::HULL_RATE),
        }
    }
}

fn spawn(stage: &mut Stage<'_>, position: Option<DVec2>, shape: EnemyShape) -> Result<(), String> {
    check_room(stage.scene.setup.enemies.placed.len(), MAX_ENEMIES, "placed enemies")
        .map_err(|limit| limit + " For more, use the crowd.")?;
    let position = rounded_point(position.unwrap_or_else(|| stage.free_spot()), 0);
    let toward = stage.world.target_position().and_then(|target| Angle::of(target - position));
    let turn = if shape == EnemyShape::Turret { TURRET_TURN_DEGREES } else { SPAWN_TURN_DEGREES };
    let yaw = toward.map_or(Angle::ZERO, |toward| Angle::from_degrees(toward.degrees().round() - turn));
    stage.scene.setup.enemies.placed.push(Placed { position, yaw, ..usual(shape) });
    Ok(())
}

fn usual(shape: EnemyShape) -> Placed {
    let turning = |law, speed| Placed { shape, law: Some(law), speed: Some(speed), ..Placed::default() };
    match shape {
        EnemyShape::Dart => Placed::default(),
        EnemyShape::Tank => Placed { drives: true, ..turning(TurnLaw::Rate, 1.5) },
        EnemyShape::Drone => turning(TurnLaw::Exponential, 15.0),
        EnemyShape::Turret => Placed { arc: Some(GunArc::USUAL), ..turning(TurnLaw::Spring, 3.0) },
    }
}

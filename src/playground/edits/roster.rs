//! Adding and deleting enemies, so that the others keep their names and colours.

use glam::DVec2;

use super::limit::{check_room, rounded_point};
use super::stage::Stage;
use super::target::TargetEdit;
use crate::math::{Angle, TurnLaw};
use crate::scene::limits::MAX_ENEMIES;
use crate::sim::enemy::{COLOURS, EnemySettings, EnemyShape, Placed};
use crate::sim::gun::GunArc;

/// A new enemy faces this far from the target, so that it has a turn to show.
const SPAWN_TURN_DEGREES: f64 = 150.0;
/// A new turret has the target this far from its hull's forward, which is within its arc.
const TURRET_TURN_DEGREES: f64 = 40.0;
/// A character that was driven further than this has left the opening view.
const AWAY_CM: f64 = 1000.0;

pub fn spawn(stage: &mut Stage<'_>, position: Option<DVec2>, shape: EnemyShape) -> Result<(), String> {
    check_room(stage.scene.setup.enemies.placed.len(), MAX_ENEMIES, "placed enemies")
        .map_err(|limit| limit + " For more, use the crowd.")?;
    let position = rounded_point(position.unwrap_or_else(|| stage.free_spot()), 0);
    let (mut placed, character) = (usual(stage, shape, position), stage.world.character.position);
    // Restart takes the character back to the origin, so an enemy that is put beside it starts beside it there.
    let is_away = character.length() > AWAY_CM && position.distance(character) < position.length();
    if is_away {
        placed.position = rounded_point(position - character, 0);
    }
    let (yaw, enemies) = (placed.yaw, &mut stage.scene.setup.enemies);
    enemies.placed.push(placed);
    let index = enemies.placed.len() - 1;
    tell_apart(enemies, index);
    if is_away {
        stage.world.refresh(&stage.scene.setup);
        stage.world.enemies[index].jump_to(position, yaw);
    }
    Ok(())
}

/// Makes the first three enemies a tank, a drone and a turret, where they stand. Those that are missing are added.
pub fn use_standard_three(stage: &mut Stage<'_>) -> Result<(), String> {
    if stage.world.target_position().is_none() {
        let middle = rounded_point(stage.floor_in_view.centre(), 0);
        TargetEdit::DragTo(middle).apply(stage);
        stage.world.target.follow_settings(stage.scene.setup.target, stage.world.time);
    }
    let (centre, reach) = (stage.floor_in_view.centre(), 0.3 * stage.floor_in_view.size());
    let spots = [DVec2::new(0.8, -1.0), DVec2::new(0.8, 1.0), DVec2::new(-1.0, 0.0)];
    for (index, shape) in [EnemyShape::Tank, EnemyShape::Drone, EnemyShape::Turret].into_iter().enumerate() {
        match stage.scene.setup.enemies.placed.get(index) {
            Some(old) => stage.scene.setup.enemies.placed[index] = usual(stage, shape, old.position),
            None => spawn(stage, Some(centre + spots[index] * reach.min_element()), shape)?,
        }
    }
    Ok(())
}

/// The enemies after it move up the list. Where that would change a name or a colour, it is written down.
pub fn delete(enemies: &mut EnemySettings, index: usize) {
    let later: Vec<_> = (index + 1..enemies.placed.len())
        .map(|index| (enemies.name_of(index), enemies.colour_of(index)))
        .collect();
    enemies.placed.remove(index);
    for (index, (name, colour)) in (index..).zip(later) {
        if enemies.name_of(index) != name {
            enemies.placed[index].name = Some(name);
        }
        enemies.placed[index].colour = (index % COLOURS != colour).then_some(colour);
    }
}

/// After a deletion, the name or the colour that its place in the list gives it may be taken.
fn tell_apart(enemies: &mut EnemySettings, index: usize) {
    let taken: Vec<&str> = enemies.placed.iter().filter_map(|placed| placed.name.as_deref()).collect();
    let own = enemies.name_of(index);
    if taken.contains(&own.as_str()) {
        let stem = own.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
        let is_free = |name: &String| (0..index).all(|other| enemies.name_of(other) != *name);
        enemies.placed[index].name =
            (index + 2..=2 * index + 2).map(|number| format!("{stem} {number}")).find(is_free);
    }
    let uses = |colour: &usize| (0..index).filter(|&other| enemies.colour_of(other) == *colour).count();
    let colour = (index..index + COLOURS).map(|colour| colour % COLOURS).min_by_key(uses);
    enemies.placed[index].colour = colour.filter(|&colour| colour != index % COLOURS);
}

/// An enemy that turns as that kind usually does, facing away from the target.
fn usual(stage: &Stage<'_>, shape: EnemyShape, position: DVec2) -> Placed {
    let toward = stage.world.target_position().and_then(|target| Angle::of(target - position));
    let turn = if shape == EnemyShape::Turret { TURRET_TURN_DEGREES } else { SPAWN_TURN_DEGREES };
    let yaw = toward.map_or(Angle::ZERO, |toward| Angle::from_degrees(toward.degrees().round() - turn));
    let plain = Placed { position, yaw, shape, ..Placed::default() };
    let turning = |law, speed| Placed { law: Some(law), speed: Some(speed), ..plain.clone() };
    match shape {
        EnemyShape::Dart => plain,
        EnemyShape::Tank => Placed { drives: true, ..turning(TurnLaw::Rate, 1.5) },
        EnemyShape::Drone => turning(TurnLaw::Exponential, 15.0),
        EnemyShape::Turret => Placed { arc: Some(GunArc::USUAL), ..turning(TurnLaw::Spring, 3.0) },
    }
}

//! The keys that add something to one enemy, as `enemy,value`. Enemies are numbered from 0.

use super::Scene;
use super::limits::{MAX_ENEMIES, MAX_ENEMY_NAME_LETTERS};
use super::value::{Codec, Count, Name, Number, Read, is_none, quoted, read_fields, write_fields};
use crate::sim::enemy::Placed;
use crate::sim::gun::{self, GunArc};

/// Where in an enemy's entry a key's value is kept.
pub type Slot<T> = fn(&mut Placed) -> &mut T;

/// `none` puts every enemy back to the default.
pub fn read<C: Codec<Value: Default>>(
    scene: &mut Scene,
    codec: &C,
    slot: Slot<C::Value>,
    text: &str,
) -> Read<()> {
    let enemies = &mut scene.setup.enemies.placed;
    if is_none(text) {
        for enemy in enemies {
            *slot(enemy) = C::Value::default();
        }
        return Ok(());
    }
    let Some((number, value)) = text.split_once(',') else {
        return Err(format!("{} is not an enemy's number, a comma and a value", quoted(text)));
    };
    let (index, count) = (Count(MAX_ENEMIES).read(number)?, enemies.len());
    let missing = || format!("there is no enemy {index}; the scene has {count}, counted from 0");
    *slot(enemies.get_mut(index).ok_or_else(missing)?) = codec.read(value)?;
    Ok(())
}

/// One value for each enemy that is not at the default.
pub fn write<C: Codec<Value: Default + PartialEq>>(
    scene: &Scene,
    codec: &C,
    field: fn(&Placed) -> &C::Value,
) -> Vec<String> {
    let values = scene.setup.enemies.placed.iter().map(field).enumerate();
    values
        .filter(|(_, value)| **value != C::Value::default())
        .map(|(index, value)| format!("{index},{}", codec.write(value)))
        .collect()
}

/// `min,max,start`.
pub struct ArcRecord;

impl Codec for ArcRecord {
    type Value = GunArc;
    fn read(&self, text: &str) -> Read<GunArc> {
        let [min, max, start] = read_fields(&Number(gun::LIMITS), text, "min,max,start")?;
        if min > max {
            Err(format!("the min, {min}, is above the max, {max}"))
        } else if !(min..=max).contains(&start) {
            Err(format!("the start, {start}, is outside the arc, {min} to {max}"))
        } else {
            Ok(GunArc { min, max, start })
        }
    }
    fn write(&self, arc: &GunArc) -> String {
        write_fields(&Number(gun::LIMITS), &[arc.min, arc.max, arc.start])
    }
}

/// Shorter than other names, so that a link still holds 1,000 of them.
pub struct EnemyName;

impl Codec for EnemyName {
    type Value = String;
    fn read(&self, text: &str) -> Read<String> {
        if text.trim().chars().count() > MAX_ENEMY_NAME_LETTERS {
            return Err(format!(
                "the name {} is past the limit of {MAX_ENEMY_NAME_LETTERS} characters",
                quoted(text)
            ));
        }
        Name.read(&text.replace(char::is_control, " "))
    }
    fn write(&self, name: &String) -> String {
        name.clone()
    }
}

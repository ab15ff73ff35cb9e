//! Everything that the user sets and the simulation only reads.

use super::character::CharacterSettings;
use super::enemy::EnemySettings;
use super::target::TargetSettings;
use crate::blend::space::BlendSettings;
use crate::math::Segment;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub character: CharacterSettings,
    pub blend: BlendSettings,
    pub target: TargetSettings,
    pub enemies: EnemySettings,
    pub walls: Vec<Segment>,
    pub seed: u32,
}

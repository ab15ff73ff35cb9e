//! The values that settings may take, for links and controls alike. A limit may only ever widen.

use std::ops::RangeInclusive;

pub use crate::blend::space::MAX_COORDINATE;
use crate::blend::space::{MAX_NESTED_BYTES, MAX_PLAY_RATE, MAX_SMOOTHING, MAX_WEIGHT_RATE};

type Limits = RangeInclusive<f64>;

pub const MAX_CROWD: usize = 100_000;
pub const MAX_ENEMIES: usize = 1_000;
pub const MAX_ENEMY_NAME_LETTERS: usize = 40;
/// No fewer than fit in the bytes that they may take together.
pub const MAX_NESTED_NODES: usize = MAX_NESTED_BYTES / 32;
pub const MAX_WALLS: usize = 64;
/// Room for a scene at every other limit at once, so that whatever is written can be loaded.
pub const MAX_TEXT_BYTES: usize = 2 << 20;

pub const COORDINATE: Limits = -MAX_COORDINATE..=MAX_COORDINATE;
pub const DISTANCE: Limits = 0.0..=MAX_COORDINATE;
pub const SPEED: Limits = 0.0..=10_000.0;
pub const IDLE_THRESHOLD: Limits = 0.0..=10_000.0;
pub const ACCELERATION: Limits = 1.0..=MAX_COORDINATE;
pub const BODY_RATE: Limits = 1.0..=100_000.0;
pub const ORBIT_RATE: Limits = -3600.0..=3600.0;
pub const HULL_RATE: Limits = -3600.0..=3600.0;
pub const AXIS_SCALE: Limits = 0.001..=MAX_COORDINATE;
pub const PLAY_RATE: Limits = -MAX_PLAY_RATE..=MAX_PLAY_RATE;
pub const SMOOTHING: Limits = 0.0..=MAX_SMOOTHING;
pub const WEIGHT_RATE: Limits = 0.0..=MAX_WEIGHT_RATE;
pub const SPRITE_MARGIN: Limits = 0.0..=45.0;
pub const CIRCLE_RADIUS: Limits = 1.0..=MAX_COORDINATE;
pub const CONE: Limits = 0.0..=360.0;
pub const MEMORY: Limits = 0.0..=3600.0;
pub const FPS: Limits = 1.0..=1000.0;
pub const TIME_SCALE: Limits = 0.01..=1.0;

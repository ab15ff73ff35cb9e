//! Numbers as an engine's language writes them.

use crate::math::Engine;
use crate::profile::profile;

pub fn literal(engine: Engine, value: f64) -> String {
    let suffix = profile(engine).language.float_suffix;
    format!("{:?}{suffix}", (value * 1e6).round() / 1e6 + 0.0)
}

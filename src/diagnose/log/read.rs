use super::table::Log;
use crate::diagnose::reading::Reading;
use crate::math::Engine;
pub const MAX_BYTES: usize = 16 << 20;
pub fn read(_text: &str, _engine: Engine, _reading: &Reading) -> Log {
    Log::default()
}

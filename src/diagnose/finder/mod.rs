use super::frame::Frame;
use super::verdict::Verdict;
use crate::math::Engine;
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// A log: each frame follows the last, so the value may be smoothed.
    InTime,
    /// Separate trials, such as code run over many inputs.
    Separate,
}
pub fn find(_frames: &[Frame], _engine: Engine, _order: Order) -> Verdict { Verdict::default() }

//! The keys and the pointer, as the simulation reads them in one frame.

use glam::DVec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// The movement input in world space, at most 1 long.
    pub input: DVec2,
    pub aim_at: Option<DVec2>,
    pub jump: bool,
    /// The pointer is on the target, which waits so that it can be grabbed.
    pub target_waits: bool,
}

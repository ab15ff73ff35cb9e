//! Angles, rotations, Calculate Direction and the turn laws. Everything here is pure.
//!
//! There is one frame, Unreal's: **+X forward, +Y right, +Z up**, in centimetres and seconds.
//! A positive yaw turns +X toward +Y. Seen from above, with +X up the screen, that is clockwise,
//! so **right is positive**. [`Engine`] converts to and from the other engines' frames.

mod angle;
mod bounds;
mod direction;
mod engine;
#[cfg(feature = "app")]
pub(crate) mod quick;
mod rotator;
mod segment;
pub(crate) mod spring;
mod turn;
mod turn_arc;
mod turner;

pub use angle::Angle;
pub(crate) use bounds::Bounds;
pub(crate) use direction::DirectionSteps;
pub use direction::{GroundPattern, calculate_direction};
pub use engine::Engine;
pub use rotator::Rotator;
pub(crate) use segment::Segment;
pub use turn::{TurnFrame, TurnLaw};
pub use turn_arc::TurnArc;
pub use turner::Turner;

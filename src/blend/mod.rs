//! Blend-space weights: how much each sample plays at a point.

mod bands;
mod directional;
pub(crate) mod stored;
mod triangles;
mod weights;

pub use weights::{LayoutError, Method, Options, WeightMap};

#[cfg(feature = "app")]
pub(crate) mod axes;
#[cfg(feature = "app")]
pub(crate) mod names;
#[cfg(feature = "app")]
pub(crate) mod smoothing;
#[cfg(feature = "app")]
pub(crate) mod space;

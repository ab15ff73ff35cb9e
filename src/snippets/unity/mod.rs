//! C# for 3D and 2D: the members of a `MonoBehaviour`.

mod direction;
mod syntax;
mod turning;

pub use direction::direction;
pub use turning::turning;

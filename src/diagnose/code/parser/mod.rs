//! One tolerant parser for C#, GDScript and C++. What it cannot read becomes a statement that says so.

mod cursor;
mod declarations;
mod expressions;
mod statements;

pub use statements::parse;

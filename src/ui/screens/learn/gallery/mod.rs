//! The front page of Learn: the course, a picture of each mistake, and further reading.

mod course;
mod enemy;
mod page;
mod plots;
mod preview;
mod ring;
mod shot;
mod tile;

pub use page::Gallery;

//! The one thing that the panel shows in detail and that Delete removes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Enemy(usize),
    Wall(usize),
    Sample(usize),
}

//! The one thing that the panel shows in detail and that Delete removes.

use super::mode::Page;
use crate::scene::Screen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Enemy(usize),
    Wall(usize),
    Sample(usize),
}

impl Selection {
    pub(super) fn shows_on(self, page: Page) -> bool {
        match page {
            Page::Screen(Screen::Blend) => matches!(self, Self::Sample(_)),
            Page::Screen(Screen::Play | Screen::Turn) | Page::Exercises(_) => {
                !matches!(self, Self::Sample(_))
            }
            _ => false,
        }
    }
}

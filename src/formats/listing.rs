//! The blend spaces of one file, and how they hang together.

use super::found::{Found, Imported};

/// Real trees nest a few deep. The limit ends a walk up owners that form a loop.
pub const MAX_NESTING: usize = 16;

pub struct Listed {
    pub name: String,
    pub space: Result<Imported, String>,
    pub is_1d: bool,
    /// False for a Unity tree that no state reaches.
    pub is_used: bool,
    /// The space in which this one is a sample.
    pub parent: Option<usize>,
}

#[derive(Default)]
pub struct Listing {
    pub spaces: Vec<Listed>,
    /// The other files that it plays from, each as a phrase that can follow "open".
    pub elsewhere: Vec<String>,
}

impl From<Vec<Found>> for Listing {
    fn from(found: Vec<Found>) -> Self {
        let listed = |Found { name, space }| {
            let is_1d = space.as_ref().is_ok_and(|space: &Imported| space.settings.axes.is_1d);
            Listed { name, space, is_1d, is_used: true, parent: None }
        };
        Self { spaces: found.into_iter().map(listed).collect(), elsewhere: Vec::new() }
    }
}

impl Listing {
    /// Puts the 2D spaces first. Scripts pick spaces by number, so this order must not change.
    pub fn put_1d_last(&mut self) {
        let mut next = [0, self.spaces.iter().filter(|listed| !listed.is_1d).count()];
        let mut new_index = Vec::new();
        for listed in &self.spaces {
            let slot = &mut next[usize::from(listed.is_1d)];
            new_index.push(*slot);
            *slot += 1;
        }
        for listed in &mut self.spaces {
            listed.parent = listed.parent.map(|parent| new_index[parent]);
        }
        self.spaces.sort_by_key(|listed| listed.is_1d);
    }

    /// The one to load when none is asked for.
    pub fn first_choice(&self) -> usize {
        let rank = |index: &usize| (self.spaces[*index].space.is_err(), !self.spaces[*index].is_used);
        (0..self.spaces.len()).min_by_key(rank).unwrap_or(0)
    }

    pub fn nested_in(&self, parent: usize) -> impl Iterator<Item = usize> {
        (0..self.spaces.len()).filter(move |&index| self.spaces[index].parent == Some(parent))
    }

    /// A sentence, without its full stop, that says which other files to open.
    pub fn other_files(&self) -> Option<String> {
        const SHOWN: usize = 3;
        let named = self.elsewhere[..self.elsewhere.len().min(SHOWN)].join(", or ");
        match self.elsewhere.len() {
            0 => None,
            1 => Some(format!("Part of its animation is in another file: open {named}")),
            2..=SHOWN => Some(format!("Parts of its animation are in other files: open {named}")),
            count => Some(format!("Parts of its animation are in {count} other files, such as {named}")),
        }
    }
}

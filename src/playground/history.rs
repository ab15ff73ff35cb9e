//! A value with its undo and redo.

use std::sync::atomic::{AtomicU64, Ordering};

const MOST_UNDO_STEPS: usize = 200;

/// Numbers the steps of every history, so that a page which shows two undoes the later step first.
static STEPS_TAKEN: AtomicU64 = AtomicU64::new(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
}

/// Key presses of one kind in a row are one step of undo.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    Adding,
    Deleting,
}

impl Typing {
    /// `None` for more than a key press, such as a paste or typing over a selection, which is a step of its own.
    pub fn between(before: &str, after: &str) -> Option<Self> {
        let lacks_one_letter_of = |shorter: &str, longer: &str| {
            let same_start = shorter.chars().zip(longer.chars()).take_while(|(a, b)| a == b).count();
            longer.len() > shorter.len()
                && shorter.chars().skip(same_start).eq(longer.chars().skip(same_start + 1))
        };
        if lacks_one_letter_of(before, after) {
            Some(Self::Adding)
        } else {
            lacks_one_letter_of(after, before).then_some(Self::Deleting)
        }
    }
}

#[derive(Clone)]
struct UndoStep<T> {
    value: T,
    number: u64,
}

#[derive(Clone, Default)]
pub struct History<T> {
    now: T,
    /// In both, the last is the nearest to now.
    past: Vec<UndoStep<T>>,
    future: Vec<UndoStep<T>>,
    typing: Option<Typing>,
}

impl<T: PartialEq> History<T> {
    pub fn new(now: T) -> Self {
        Self::with_steps(now, Vec::new(), Vec::new())
    }

    /// `past` and `future` start with the nearest to now, as [`Self::steps`] gives them.
    pub fn with_steps(now: T, past: Vec<T>, future: Vec<T>) -> Self {
        let steps =
            |values: Vec<T>| values.into_iter().rev().map(|value| UndoStep { value, number: 0 }).collect();
        Self { now, past: steps(past), future: steps(future), typing: None }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    /// For a change that discards nothing, and so needs no step of undo.
    pub fn amend(&mut self) -> &mut T {
        &mut self.now
    }

    /// One step of undo, unless nothing changes.
    pub fn replace(&mut self, value: T) {
        self.retype(value, None);
    }

    /// [`Self::replace`], but a key press like the last one joins its step.
    pub fn retype(&mut self, value: T, typing: Option<Typing>) {
        if value == self.now {
            return;
        }
        let before = std::mem::replace(&mut self.now, value);
        if typing.is_none() || typing != self.typing {
            self.past.push(UndoStep { value: before, number: STEPS_TAKEN.fetch_add(1, Ordering::Relaxed) });
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDO_STEPS));
        }
        self.future.clear();
        self.typing = typing;
    }

    /// What going that way leads to, the nearest first.
    pub fn steps(&self, way: Travel) -> impl Iterator<Item = &T> {
        self.side(way).iter().rev().map(|step| &step.value)
    }

    /// When the step that would be undone or redone was taken. `None` if there is none.
    pub fn next_step_number(&self, way: Travel) -> Option<u64> {
        self.side(way).last().map(|step| step.number)
    }

    pub fn travel(&mut self, way: Travel) {
        let (from, to) = match way {
            Travel::Undo => (&mut self.past, &mut self.future),
            Travel::Redo => (&mut self.future, &mut self.past),
        };
        if let Some(mut step) = from.pop() {
            std::mem::swap(&mut step.value, &mut self.now);
            to.push(step);
        }
        self.typing = None;
    }

    fn side(&self, way: Travel) -> &[UndoStep<T>] {
        match way {
            Travel::Undo => &self.past,
            Travel::Redo => &self.future,
        }
    }
}

//! Starting the quiz, with questions that are new each time.

use egui::{Id, Ui};

use crate::learn::quiz::new_seed;
use crate::playground::{Edit, Page, Playground};

/// Goes on with a quiz that was left part way, or else starts a new one.
pub fn start_quiz(ui: &Ui, playground: &Playground) -> Edit {
    let seed = playground.unfinished_quiz().unwrap_or_else(|| fresh_seed(ui, playground));
    Edit::Open(Page::Quiz { seed })
}

/// A seed that is new each time, from the moment and the place of the click.
pub fn fresh_seed(ui: &Ui, playground: &Playground) -> u32 {
    let (time, pointer) = ui.input(|input| (input.time, input.pointer.latest_pos().unwrap_or_default()));
    let chance = Id::unique((time.to_bits(), pointer.x.to_bits(), pointer.y.to_bits()));
    new_seed(playground.quiz_seed(), chance.value())
}

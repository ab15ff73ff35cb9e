//! What a teacher or a student can do on the pages of exercises.

use crate::learn::answer::Answer;
use crate::learn::question::Kind;

pub enum ExerciseEdit {
    // The teacher's draft. A number is a question's place in it.
    Title(String),
    /// Makes a question of the scene in the arena.
    Add(Kind),
    Open(Option<usize>),
    Prompt(usize, String),
    Kind(usize, Kind),
    Goal(usize, Answer),
    /// Puts its scene in the arena. Undo brings the user's back.
    ShowScene(usize),
    /// Gives it the scene in the arena.
    TakeScene(usize),
    Swap(usize, usize),
    Delete(usize),
    NewDraft,
    BringBackDraft,
    TryDraft,

    // A student.
    Name(String),
    Start,

    /// Opens this page's set in the editor.
    EditSet,
    /// Opens this page's set on the results page.
    MarkSet,
    /// The whole text of the box for result links.
    Pasted(String),
}

//! What a teacher or a student can do on the pages of exercises.

use crate::learn::answer::Answer;
use crate::learn::question::Kind;

pub enum ExerciseEdit {
    Draft(DraftEdit),
    TryDraft,
    /// The teacher has been shown this page's link, so results for the set as it stands may come back.
    HandOut,

    // A student.
    Name(String),
    /// Starts, or goes on from where the student of that name left off.
    Start,
    /// Asks for a name again, and leaves this student's answers saved.
    SomeoneElse,

    /// Opens this page's set in the editor.
    EditSet,
    /// Opens this page's set on the results page.
    MarkSet,
    /// The whole text of the box for result links.
    Pasted(String),
}

/// A number is a question's place in the teacher's draft.
pub enum DraftEdit {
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
    NewSet,
    /// One of the sets in storage, by its text.
    OpenSaved(String),
}

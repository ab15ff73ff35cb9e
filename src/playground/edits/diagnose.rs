//! Edits of what the user has given Diagnose.

use crate::diagnose::code::{Goal, Meaning, Trial};
use crate::diagnose::form::Form;
use crate::diagnose::input::Source;
use crate::diagnose::reading::Reading;

pub enum DiagnoseEdit {
    Source(Source),
    /// Another log, read afresh.
    Log(String),
    /// The same log with a change typed into it, so the user's say in how it is read stays.
    RetypeLog(String),
    /// Other code, read afresh.
    Code(String),
    /// The same code with a change typed into it, so the user's say in how it is read stays.
    RetypeCode(String),
    /// `None` has it worked out from the code.
    Goal(Option<Goal>),
    Bind(String, Meaning),
    /// Runs the code on this input. `None` goes back to the one that shows the fault.
    Try(Option<Trial>),
    Form(Form),
    Reading(Reading),
    /// Pauses the replay at a frame.
    Scrub(usize),
}

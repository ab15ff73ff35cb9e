//! Edits of what the user has given Diagnose.

use crate::diagnose::form::Form;
use crate::diagnose::input::Source;
use crate::diagnose::reading::Reading;

pub enum DiagnoseEdit {
    Source(Source),
    /// Another log, read afresh.
    Log(String),
    /// The same log with a change typed into it, so the user's say in how it is read stays.
    RetypeLog(String),
    Form(Form),
    Reading(Reading),
    /// Pauses the replay at a frame.
    Scrub(usize),
}

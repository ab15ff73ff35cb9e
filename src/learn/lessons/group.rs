//! The headings that lessons are listed under.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Course,
    StrafesWrongly,
    TurnsWrongly,
    Sprites,
    /// Mistakes that the simulation cannot act out.
    FurtherReading,
}

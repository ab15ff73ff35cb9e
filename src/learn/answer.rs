//! What a learner answered, and its text in a link.

use crate::math::Angle;
use crate::scene::value::{finite, number_text};

const SKIPPED: &str = "skip";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Angle(Angle),
    /// How long a half turn takes.
    Seconds(f64),
    /// A presenter revealed the answer, or went on, before anyone gave one.
    Skipped,
}

impl Answer {
    /// As a link holds it, so that it gets the same mark after a reload.
    pub fn rounded(self) -> Self {
        let round = |value: f64| (value * 1000.0).round() / 1000.0;
        match self {
            Self::Angle(angle) => Self::Angle(Angle::from_degrees(round(angle.degrees()))),
            Self::Seconds(seconds) => Self::Seconds(round(seconds)),
            Self::Skipped => self,
        }
    }

    /// Degrees in the world frame, or seconds with an `s`.
    pub fn to_text(self) -> String {
        match self {
            Self::Angle(angle) => number_text(angle.degrees()),
            Self::Seconds(seconds) => number_text(seconds) + "s",
            Self::Skipped => SKIPPED.to_owned(),
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        match text.strip_suffix('s') {
            _ if text == SKIPPED => Ok(Self::Skipped),
            Some(seconds) => finite(seconds).map(Self::Seconds),
            None => finite(text).map(|degrees| Self::Angle(Angle::from_degrees(degrees))),
        }
    }

    pub fn list_to_text(answers: &[Self]) -> String {
        answers.iter().map(|answer| answer.to_text()).collect::<Vec<_>>().join(",")
    }

    pub fn parse_list(text: &str) -> Result<Vec<Self>, String> {
        text.split_terminator(',').map(Self::parse).collect()
    }
}

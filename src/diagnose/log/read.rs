//! From text to a log: finds the records, then reads them as frames.

use std::borrow::Cow;

use super::cells::Header;
use super::frames::build;
use super::groups::Groups;
use super::records::{MAX_FRAMES, Records, TooManyFrames};
use super::table::Log;
use crate::diagnose::frame::Frame;
use crate::diagnose::reading::{Reading, Role};
use crate::math::{Engine, GroundPattern};
use crate::scene::value::plain_minus;

pub const MAX_BYTES: usize = 16 << 20;
const TOO_LONG: &str = "This log is past the limit of 16 MiB. Paste the part that shows the fault.";
const TOO_MANY_FRAMES: &str =
    "This log is past the limit of 100,000 frames. Paste the part that shows the fault.";
const NO_NUMBERS: &str = "No numbers were found. Each frame needs a velocity, a rotation and your result.";

pub fn read(text: &str, engine: Engine, reading: &Reading) -> Log {
    let refusal = |problem: &str| Log { problem: Some(problem.to_owned()), ..Log::default() };
    if text.len() > MAX_BYTES {
        return refusal(TOO_LONG);
    }
    let text = plain(text);
    let filled_lines = text
        .lines()
        .filter(|line| line.contains(|letter: char| !letter.is_whitespace() && !",;\"".contains(letter)))
        .count();
    let records = match Header::find(&text) {
        Some(header) => header.records(&text),
        None => match Groups::find(&text, engine) {
            Some(groups) => groups.records(first_line_of_group(&groups, engine)),
            None => return Log { skipped_lines: filled_lines, ..refusal(NO_NUMBERS) },
        },
    };
    let mut records = match records {
        Ok(records) => records,
        Err(TooManyFrames) => return refusal(TOO_MANY_FRAMES),
    };
    if records.header.is_none() && !text.ends_with('\n') {
        records.drop_cut_number();
    }
    let (log, used_lines) = build(&records, engine, reading);
    if log.frames.len() > MAX_FRAMES {
        return refusal(TOO_MANY_FRAMES);
    }
    Log { skipped_lines: filled_lines.saturating_sub(used_lines), ..log }
}

/// With `\n` for line ends, plain spaces and minus signs, and no byte order mark.
fn plain(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if !text.is_ascii() {
        text = plain_minus(&text).replace('\u{FEFF}', "").replace(['\u{A0}', '\u{202F}'], " ").into();
    }
    text
}

/// A log may start in the middle of a group, and the wrong start would mix two frames in each.
/// The user's roles are left out of the choice, so that columns keep their numbers.
fn first_line_of_group(groups: &Groups, engine: Engine) -> usize {
    if groups.lines_per_group() < 2 {
        return 0;
    }
    let score = |&start: &usize| {
        let records: Records = groups.sample(start);
        let (log, _) = build(&records, engine, &Reading::default());
        let agreeing = log.frames.iter().filter(|frame| agrees(frame)).count();
        let mut roles = log.columns.iter().map(|column| column.role).filter(|&role| role != Role::Ignored);
        let ends_in_result = roles.next_back() == Some(Role::Result);
        (agreeing * 2 > log.frames.len(), groups.is_whole(start), ends_in_result, std::cmp::Reverse(start))
    };
    (0..groups.lines_per_group()).max_by_key(score).unwrap_or(0)
}

/// Whether the result is right but for its sign or quarter turns, which shows that its values are from one frame.
fn agrees(frame: &Frame) -> bool {
    let Some(expected) = GroundPattern::default().direction(frame.velocity, frame.rotation) else {
        return false;
    };
    let tolerance =
        0.05 + frame.rounding.rotation + (frame.rounding.velocity / frame.velocity.length()).to_degrees();
    [1.0, -1.0].into_iter().any(|sign| {
        let error = (frame.observed.degrees() * sign - expected.degrees()).rem_euclid(90.0);
        error.min(90.0 - error) <= tolerance
    })
}

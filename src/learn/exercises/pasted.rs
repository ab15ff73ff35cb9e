//! Finds result links in whatever a teacher pastes: a list, a mail thread, a spreadsheet's column.

use percent_encoding::percent_decode_str;

use super::student_result::{RESULT_KEY, StudentResult};

/// More than fifty answers and the longest name take.
const LONGEST_RESULT: usize = 2000;

/// The value of each result key, whether or not it can be read.
pub fn results_in(text: &str) -> Vec<String> {
    // Mail filters wrap a link in one of their own, and escape it.
    let text = percent_decode_str(text).decode_utf8_lossy();
    text.split(&format!("{RESULT_KEY}=")).skip(1).map(result_at).collect()
}

fn result_at(text: &str) -> String {
    let word = |letters: &mut dyn Iterator<Item = char>| -> String {
        letters
            .take_while(|&letter| letter.is_ascii_alphanumeric() || "._-".contains(letter))
            .take(LONGEST_RESULT)
            .collect()
    };
    // Mail breaks long lines and quotes them, and chat puts a backslash before an underscore.
    let rejoined =
        word(&mut text.chars().filter(|&letter| !letter.is_whitespace() && !">\\".contains(letter)));
    StudentResult::parse(&rejoined).map_or_else(|_| word(&mut text.chars()), |result| result.to_text())
}

/// How many links to Yaw Lab hold no result, as when a student hands back the link that they were given.
pub fn other_links_in(text: &str) -> usize {
    let key = format!("{RESULT_KEY}=");
    text.split("#v=").skip(1).filter(|link| !link.contains(&key)).count()
}

//! What a student hands in: `1.<name, set and answers in base64>.<checksum>`.
//!
//! It is one word of plain letters that shows where it ends, so it is found whatever is pasted around it.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::checksum::{CHECKSUM_LENGTH, checksum};
use super::exercise::one_line;
use crate::learn::answer::Answer;

pub const RESULT_KEY: &str = "student-result";
pub const MAX_NAME_LETTERS: usize = 60;
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub struct StudentResult {
    pub name: String,
    pub set_id: String,
    pub answers: Vec<Answer>,
}

impl StudentResult {
    pub fn to_text(&self) -> String {
        let name = one_line(self.name.trim(), MAX_NAME_LETTERS);
        let body = URL_SAFE_NO_PAD
            .encode([name, self.set_id.clone(), Answer::list_to_text(&self.answers)].join("\n"));
        format!("{VERSION}.{body}.{}", checksum(&body))
    }

    /// However the name is spaced or capitalised.
    pub fn is_named(&self, name: &str) -> bool {
        self.name.to_lowercase().split_whitespace().eq(name.to_lowercase().split_whitespace())
    }

    /// And to the same set.
    pub fn is_by_same_student(&self, other: &Self) -> bool {
        self.set_id == other.set_id && self.is_named(&other.name)
    }

    /// Reads the result that `text` starts with. The error completes "This link …".
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        const DAMAGED: &str = "is damaged or cut short";
        let [version, body, rest] = text.splitn(3, '.').collect::<Vec<_>>()[..] else { return Err(DAMAGED) };
        if version != VERSION {
            let is_newer = version.parse::<u32>().is_ok_and(|version| version > 1);
            return Err(if is_newer { "is from a newer Yaw Lab" } else { DAMAGED });
        } else if rest.get(..CHECKSUM_LENGTH) != Some(&checksum(body)) {
            return Err(DAMAGED);
        }
        let body = URL_SAFE_NO_PAD
            .decode(body)
            .ok()
            .and_then(|bytes| String::from_utf8(bytes).ok())
            .ok_or(DAMAGED)?;
        let [name, set_id, answers] = body.split('\n').collect::<Vec<_>>()[..] else { return Err(DAMAGED) };
        let answers = Answer::parse_list(answers).map_err(|_| DAMAGED)?;
        Ok(Self { name: one_line(name, MAX_NAME_LETTERS), set_id: set_id.to_owned(), answers })
    }

    /// The name comes first, so a link that lost its end usually still has it.
    pub fn name_in_damaged(text: &str) -> Option<String> {
        let body = text.split('.').nth(1)?;
        let bytes = URL_SAFE_NO_PAD.decode(body.get(..body.len() / 4 * 4)?).ok()?;
        let end = bytes.iter().position(|&byte| byte == b'\n')?;
        Some(one_line(std::str::from_utf8(&bytes[..end]).ok()?, MAX_NAME_LETTERS))
    }
}

//! From a file as it was saved to plain text.

use super::refusals::{BINARY, cut_off, refuse_if_too_big};

/// UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    refuse_if_too_big(bytes.len() as u64)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        Err(BINARY.to_owned())
    } else if !is_malformed {
        Ok(text.into_owned())
    } else if text.trim_end_matches(char::REPLACEMENT_CHARACTER).contains(char::REPLACEMENT_CHARACTER) {
        Err("it is neither UTF-8 nor UTF-16. Save it again as UTF-8".to_owned())
    } else {
        Err(cut_off("it ends in the middle of a character"))
    }
}

/// With no byte-order mark, and one kind of line end. Pasted text comes here without [`decode`].
pub fn normalise(text: &str) -> Result<String, String> {
    refuse_if_too_big(text.len() as u64)?;
    if text.contains('\0') {
        return Err(BINARY.to_owned());
    }
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

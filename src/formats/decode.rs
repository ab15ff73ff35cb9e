//! From a file as it was saved to plain text.

use file_content::{TextData, TextDataError};

use super::refusals::{BINARY, cut_off};

/// UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    TextData::try_from(bytes).map(|text| text.data).map_err(|error| match error {
        TextDataError::Binary => BINARY.to_owned(),
        TextDataError::FromUtf8(error) if error.utf8_error().error_len().is_some() => {
            "it is neither UTF-8 nor UTF-16. Save it again as UTF-8".to_owned()
        }
        _ => cut_off("it ends in the middle of a character"),
    })
}

/// With no byte-order mark, and one kind of line end.
pub fn normalise(text: &str) -> Result<String, String> {
    if text.contains('\0') {
        return Err(BINARY.to_owned());
    }
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

//! From a file as it was saved to plain text.

use encoding::DecoderTrap;
use encoding::all::UTF_8;

use super::refusals::BINARY;

/// UTF-8, unless a byte-order mark says UTF-16. A byte that is neither becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    // Replacing never fails.
    encoding::decode(bytes, DecoderTrap::Replace, UTF_8).0.unwrap_or_default()
}

/// With no byte-order mark, and one kind of line end.
pub fn normalise(text: &str) -> Result<String, String> {
    if text.contains('\0') {
        return Err(BINARY.to_owned());
    }
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

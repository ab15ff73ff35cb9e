//! Finds the scene text in a link.

use super::keys::KEYS;

/// Whether pasted text is meant as a link, and not as an engine's file.
pub fn looks_like_link(text: &str) -> bool {
    let text = text.trim();
    let starts_with_key = |part: &str| {
        part.split_once('=').is_some_and(|(name, _)| name == "v" || KEYS.iter().any(|key| key.name == name))
    };
    !text.contains('\n') && text.split(['#', '?']).any(starts_with_key)
}

//! Pieces of C# that the direction and the turning both use.

use crate::snippets::settings::Settings;

/// The axis that a yaw turns about: Y in 3D, Z in 2D.
pub fn yaw_axis(settings: &Settings) -> char {
    if settings.engine.is_2d() { 'z' } else { 'y' }
}

pub fn rotation(settings: &Settings, yaw: &str) -> String {
    if settings.engine.is_2d() {
        format!("Quaternion.Euler(0f, 0f, {yaw})")
    } else {
        format!("Quaternion.Euler(0f, {yaw}, 0f)")
    }
}

/// A user's text as a C# string, which no quote or line break in it can end.
pub fn quoted(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') => {
            format!("\\u{:04x}", u32::from(letter))
        }
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

//! From a file as it was saved to plain text.

pub const MAX_FILE_BYTES: u64 = 16 << 20;

const BINARY: &str = "it is a binary file. In Unreal, export the asset as text (Asset Actions, Export); \
    in Godot, save it as .tscn or .tres; in Unity, set Asset Serialization to Force Text";

pub fn refuse_if_too_big(bytes: u64) -> Result<(), String> {
    if bytes <= MAX_FILE_BYTES {
        return Ok(());
    }
    Err(format!(
        "it is past the limit of {} MiB. Save the blend space as a file of its own",
        MAX_FILE_BYTES >> 20
    ))
}

/// UTF-8, or UTF-16 in either byte order, with or without its mark.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    refuse_if_too_big(bytes.len() as u64)?;
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] | [1..0x80, 0, 1..0x80, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..0x80, 0, 1..0x80, ..] => u16::from_be_bytes,
        _ if bytes.contains(&0) => return Err(BINARY.to_owned()),
        _ => {
            return String::from_utf8(bytes.to_vec()).map_err(|error| match error.utf8_error().error_len() {
                None => super::cut_off("it ends in the middle of a character"),
                Some(_) => "it is neither UTF-8 nor UTF-16. Save it again as UTF-8".to_owned(),
            });
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    text.ok().filter(|_| odd_byte.is_empty()).ok_or_else(|| super::cut_off("it has half a character in it"))
}

/// With no byte-order mark, and one kind of line end.
pub fn plain(text: &str) -> Result<String, String> {
    refuse_if_too_big(text.len() as u64)?;
    if text.contains('\0') {
        return Err(BINARY.to_owned());
    }
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// The text between a pair of double quotes, with its backslash escapes undone.
pub fn unquote(text: &str) -> String {
    let Some(inner) = text.trim().strip_prefix('"').and_then(|text| text.strip_suffix('"')) else {
        return text.trim().to_owned();
    };
    // As UTF-16, because Unity writes a character beyond 16 bits as two escapes.
    let (mut units, mut letters) = (Vec::new(), inner.chars());
    while let Some(letter) = letters.next() {
        let letter = match (letter, (letter == '\\').then(|| letters.next()).flatten()) {
            (_, Some(kind @ ('x' | 'u' | 'U'))) => {
                let length = [2, 4, 8]["xuU".find(kind).unwrap_or_default()];
                let code = u32::from_str_radix(&letters.by_ref().take(length).collect::<String>(), 16)
                    .unwrap_or(0xFFFD);
                if let Ok(unit) = u16::try_from(code) {
                    units.push(unit);
                    continue;
                }
                char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
            }
            (_, Some('n' | 't')) => ' ',
            (_, Some(escaped)) => escaped,
            (plain, None) => plain,
        };
        units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
    }
    String::from_utf16_lossy(&units)
}

/// Each character outside double quotes, with its place and the depth of brackets around it.
/// After the last one, `is_open` tells whether a quote or a bracket was left unclosed.
pub struct Nesting<'a> {
    letters: std::str::CharIndices<'a>,
    depth: usize,
    in_quotes: bool,
}

impl<'a> Nesting<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { letters: text.char_indices(), depth: 0, in_quotes: false }
    }

    pub fn is_open(&self) -> bool {
        self.depth > 0 || self.in_quotes
    }
}

impl Iterator for Nesting<'_> {
    type Item = (usize, char, usize);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (at, letter) = self.letters.next()?;
            match letter {
                '"' => self.in_quotes ^= true,
                '\\' if self.in_quotes => _ = self.letters.next(),
                _ if self.in_quotes => {}
                '(' | '[' | '{' => {
                    self.depth += 1;
                    return Some((at, letter, self.depth - 1));
                }
                _ => {
                    self.depth = self.depth.saturating_sub(usize::from(matches!(letter, ')' | ']' | '}')));
                    return Some((at, letter, self.depth));
                }
            }
        }
    }
}

/// Splits at each `separator` that is outside quotes and brackets. `None` if one of those is left open.
pub fn split_outside(text: &str, separator: char) -> Option<Vec<&str>> {
    let (mut nesting, mut parts, mut start) = (Nesting::new(text), Vec::new(), 0);
    for (at, _, _) in nesting.by_ref().filter(|&(_, letter, depth)| letter == separator && depth == 0) {
        parts.push(text[start..at].trim());
        start = at + separator.len_utf8();
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    (!nesting.is_open()).then_some(parts)
}

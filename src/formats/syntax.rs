//! Quotes, escapes and brackets, which the three formats write in much the same way.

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

/// Each character outside double quotes, with its byte offset and the depth of brackets around it.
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

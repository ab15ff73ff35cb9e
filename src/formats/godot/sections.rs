//! The sections of a Godot text file, and the values in them.

use std::collections::BTreeMap;

use glam::DVec2;

use crate::formats::draft::{coordinate, fit_name};
use crate::formats::refusals::cut_off;
use crate::formats::syntax::{Nesting, split_outside, unquote};

const HEADER_STARTS: [&str; 7] =
    ["[gd_", "[ext_resource", "[sub_resource", "[resource", "[node", "[connection", "[editable"];

/// Sections by their tag and id.
pub type Index<'a> = BTreeMap<(&'a str, &'a str), &'a Section<'a>>;

#[derive(Default)]
pub struct Section<'a> {
    pub tag: &'a str,
    pub kind: String,
    pub id: String,
    /// The clip name for a blend point that uses this section.
    pub title: String,
    /// Where an external resource is.
    pub path: String,
    pub plays_backward: bool,
    /// Of the file, in its first line: 2 is Godot 3's, and Godot 4 writes 3 or more.
    pub format: Option<u32>,
    pub properties: Vec<(&'a str, &'a str)>,
}

/// Also returns the header's `load_steps`, or 0.
pub fn sections(text: &str) -> Result<(Vec<Section<'_>>, usize), String> {
    let statements =
        split_outside(without_trailing_prose(text), '\n').ok_or_else(|| cut_off("it ends inside a value"))?;
    let (mut sections, mut promised): (Vec<Section<'_>>, usize) = (Vec::new(), 0);
    for &statement in &statements {
        if let Some(header) = statement.strip_prefix('[').and_then(|header| header.strip_suffix(']')) {
            let words = split_outside(header, ' ').unwrap_or_default();
            let attribute = |name: &str| {
                words.iter().find_map(|word| word.strip_prefix(name)?.strip_prefix('=')).map(unquote)
            };
            let tag = words.first().copied().unwrap_or_default();
            // The main resource's type is in the file's first line.
            let inherited = sections.first().filter(|_| tag == "resource").map(|first| fit_name(&first.kind));
            let kind = attribute("type").or(inherited).unwrap_or_default();
            let file = attribute("path").and_then(|path| Some(path.rsplit('/').next()?.to_owned()));
            let title = attribute("name").or(file).unwrap_or_default();
            promised = attribute("load_steps").and_then(|steps| steps.parse().ok()).unwrap_or(promised);
            sections.push(Section {
                tag,
                kind,
                id: attribute("id").unwrap_or_default(),
                title,
                path: attribute("path").unwrap_or_default(),
                format: attribute("format").and_then(|format| format.parse().ok()),
                ..Section::default()
            });
        } else if let (Some((key, value)), Some(section)) = (statement.split_once('='), sections.last_mut()) {
            if key.trim() == "animation" {
                section.title = string(value);
            }
            section.plays_backward |= (key.trim(), value.trim()) == ("play_mode", "1");
            section.properties.push((key.trim(), value.trim()));
        }
    }
    let last = statements.last().copied().unwrap_or_default();
    let last_value = last.split_once('=').map(|(_, value)| value.trim());
    let is_half_a_word = |value: &str| {
        value.chars().all(|letter| letter.is_ascii_alphabetic() || letter == '&')
            || "Vector2".starts_with(value)
    };
    let is_whole =
        |value: &str| ["true", "false", "null", "inf", "nan"].contains(&value) || !is_half_a_word(value);
    let ends_on_a_point_with_no_place = last.starts_with("blend_point_") && last.contains("/node");
    if ends_on_a_point_with_no_place || !(last.starts_with('[') || last_value.is_some_and(is_whole)) {
        return Err(cut_off("it ends in the middle of a setting"));
    }
    Ok((sections, promised))
}

impl<'a> Section<'a> {
    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.properties.iter().find(|(key, _)| *key == name).map(|(_, value)| *value)
    }
}

/// Drops what follows a file that was pasted from a message: a closing fence, or "Thanks!".
fn without_trailing_prose(text: &str) -> &str {
    let line_ends = Nesting::new(text).filter(|&(_, letter, depth)| letter == '\n' && depth == 0);
    let mut prose_start = None;
    for start in line_ends.map(|(at, ..)| at + 1) {
        let line = text[start..].lines().next().unwrap_or_default().trim();
        if HEADER_STARTS.iter().any(|header| line.starts_with(header)) {
            prose_start = None;
        } else if !could_start_statement(line) {
            prose_start.get_or_insert(start);
        }
    }
    &text[..prose_start.unwrap_or(text.len())]
}

/// Half a key counts, so that a file that is cut off there is still noticed.
fn could_start_statement(line: &str) -> bool {
    const KEYS: [&str; 9] = ["animation", "auto", "blend", "max", "min", "play", "triangles", "x", "y"];
    match line.split_once('=') {
        Some((key, _)) => key.contains('/') || !key.trim().contains(' '),
        None if line.contains([' ', ':']) => false,
        None => {
            line.contains(['_', '/']) || KEYS.iter().chain(&HEADER_STARTS).any(|key| key.starts_with(line))
        }
    }
}

/// `Name( inside )` as its two parts.
pub fn call(value: &str) -> Option<(&str, &str)> {
    let (name, inside) = value.strip_suffix(')')?.split_once('(')?;
    Some((name.trim(), inside.trim()))
}

pub fn string(value: &str) -> String {
    unquote(value.trim().trim_start_matches(['&', '@']))
}

pub fn vector(value: &str) -> Result<DVec2, String> {
    let pair = call(value).and_then(|(_, inside)| inside.split_once(','));
    let (x, y) = pair
        .ok_or_else(|| format!("“{}” is not a Vector2. Save the file again from Godot", fit_name(value)))?;
    Ok(DVec2::new(coordinate(x)?, coordinate(y)?))
}

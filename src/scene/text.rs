//! A scene to and from its text, as people pass links on.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::Scene;
use super::keys::KEYS;
use super::limits::MAX_TEXT_BYTES;
use super::value::{finite, quoted};
use crate::named::Named as _;

const VERSION: f64 = 1.0;
/// All but what is safe in a link, an HTML attribute and Markdown.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'.').remove(b'-').remove(b'_');

#[derive(Debug)]
pub struct Parsed {
    pub scene: Scene,
    /// The known keys that the text held, `v` included, each once.
    pub given_keys: Vec<&'static str>,
    pub unknown_keys: Vec<String>,
}

impl Scene {
    /// Reads a scene text or a whole link. The error names the key and the cause.
    pub fn parse(text: &str) -> Result<Parsed, String> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(format!("the scene text is past the limit of {} KiB", MAX_TEXT_BYTES / 1024));
        }
        let text = unwrap_link(text);
        let pairs: Vec<_> = form_urlencoded::parse(text.as_bytes())
            .map(|(name, value)| {
                (name.trim().to_lowercase().trim_start_matches("amp;").trim().to_owned(), value)
            })
            .filter(|(name, value)| !(name.is_empty() && value.trim().is_empty()))
            .collect();
        // First, because a newer version explains whatever else looks wrong.
        for (_, version) in pairs.iter().filter(|(name, _)| name == "v") {
            check_version(version).map_err(|cause| format!("v: {cause}"))?;
        }
        let mut parsed = Parsed { scene: Self::default(), given_keys: Vec::new(), unknown_keys: Vec::new() };
        for (name, value) in pairs {
            let given = if let Some(key) = KEYS.iter().find(|key| key.name == name) {
                (key.read)(&mut parsed.scene, &value).map_err(|cause| format!("{name}: {cause}"))?;
                key.name
            } else if name == "v" {
                "v"
            } else {
                parsed.unknown_keys.push(name);
                continue;
            };
            if !parsed.given_keys.contains(&given) {
                parsed.given_keys.push(given);
            }
        }
        parsed.scene.check_across_keys()?;
        Ok(parsed)
    }

    pub fn to_text(&self) -> String {
        let default = Self::default();
        let mut text = format!("v={VERSION}");
        for key in KEYS {
            for value in (key.write)(self, &default) {
                text.extend(["&", key.name, "="]);
                text.extend(utf8_percent_encode(&value, ESCAPED));
            }
        }
        text
    }

    fn check_across_keys(&self) -> Result<(), String> {
        let blend = &self.setup.blend;
        if blend.axes.right.is_along(blend.axes.forward) {
            return Err("right: it is on the same axis as forward".to_owned());
        }
        if let Some(corner) = blend.triangles.iter().flatten().max() {
            let count = blend.samples_in_use().len();
            if *corner >= count {
                return Err(format!(
                    "triangle: there is no sample {corner}; the {count} samples count from 0"
                ));
            }
        }
        match self.setup.character.bug {
            Some(bug) if !bug.is_arithmetic() => {
                Err(format!("bug: “{0}” is a matter of settings, not arithmetic; see lesson={0}", bug.key()))
            }
            _ => Ok(()),
        }
    }
}

fn check_version(text: &str) -> Result<(), String> {
    match finite(text)? {
        VERSION => Ok(()),
        newer if newer > VERSION => {
            Err(format!("version {} is newer than this Yaw Lab, which reads version {VERSION}", quoted(text)))
        }
        _ => Err(format!("{} is not a version; the first is 1", quoted(text))),
    }
}

/// Drops the page's address, and undoes an encoding of the whole text.
fn unwrap_link(text: &str) -> String {
    let text = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{FEFF}');
    let text = if text.contains('=') { text.into() } else { percent_decode_str(text).decode_utf8_lossy() };
    let before_first_value = text.split('=').next().unwrap_or_default();
    let is_address = before_first_value.contains(['#', '?', '/']);
    if !is_address {
        return text.into_owned();
    }
    let (page, fragment) = text.split_once('#').unwrap_or((&text, ""));
    let query = page.split_once('?').map_or("", |(_, query)| query);
    (if fragment.is_empty() { query } else { fragment.trim_start_matches('?') }).to_owned()
}

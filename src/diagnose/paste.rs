//! Reads velocities and rotations as engines print them and people type them.

use glam::DVec3;

use crate::math::{Angle, Engine, Rotator};
use crate::scene::limits::MAX_COORDINATE;
use crate::scene::value::{Read, finite, number_text, plain_minus, quoted};
use crate::text::comma_doubt;

const MAX_BYTES: usize = 4096;
const LABELS: [&str; 9] = ["x", "y", "z", "w", "p", "r", "pitch", "yaw", "roll"];
const QUATERNION: &str = "four numbers look like a quaternion; print the Euler angles or the yaw instead";

/// A number, and whether the text said that it is in radians (true) or degrees (false).
#[derive(Clone, Copy, Debug)]
pub struct Printed {
    pub value: f64,
    pub radians: Option<bool>,
}

impl Printed {
    pub fn is_radians(self, engine: Engine) -> bool {
        self.radians.unwrap_or(engine.uses_radians())
    }

    fn angle(self, engine: Engine) -> Read<Angle> {
        if self.radians.is_none() && engine.uses_radians() && self.value.abs() > std::f64::consts::TAU + 0.01
        {
            let value = self.value;
            return Err(format!(
                "{value} radians is more than a full turn; write {value}° for degrees, or {value} rad"
            ));
        }
        Ok(if self.is_radians(engine) {
            Angle::from_radians(self.value)
        } else {
            Angle::from_degrees(self.value)
        })
    }
}

/// In world space.
pub fn velocity(text: &str, engine: Engine) -> Read<DVec3> {
    let text = clean(text)?;
    let labelled = labelled(&text)?;
    let mut components: Vec<f64> = if labelled.is_empty() && !text.ends_with("v(0)") {
        unlabelled(&text)?.iter().map(|printed| printed.value).collect()
    } else {
        refuse_possible_thousands(&labelled)?;
        let up = engine.vector_from_world(DVec3::Z).abs().max_position();
        let component = |(index, axis): (usize, &str)| match find(&labelled, &[axis])? {
            Some(printed) => Ok(printed.value),
            // Unreal's compact form, `V(Y=300.00)`, leaves zeros out.
            None if index == up || text.contains("v(") => Ok(0.0),
            None => Err(format!("there is no {}=", axis.to_uppercase())),
        };
        ["x", "y", "z"].into_iter().enumerate().map(component).collect::<Read<_>>()?
    };
    if engine.is_2d() && components.len() == 2 {
        components.push(0.0);
    }
    let components: [f64; 3] = components.try_into().map_err(|found: Vec<f64>| {
        let found: Vec<String> = found.iter().take(6).map(|&number| number_text(number)).collect();
        let (count, example) = if engine.is_2d() { ("two", "X=100 Y=0") } else { ("three", "X=100 Y=0 Z=0") };
        format!(
            "a velocity is {count} numbers, and this reads as {}; label them, as in {example}",
            found.join(" and ")
        )
    })?;
    let world = engine.vector_to_world(components.into());
    if world.abs().max_element() > MAX_COORDINATE {
        return Err(format!("that is past the limit of {MAX_COORDINATE} cm/s"));
    }
    Ok(world)
}

/// In the world's signs.
pub fn rotation(text: &str, engine: Engine) -> Read<Rotator> {
    let text = clean(text)?;
    let labelled = labelled(&text)?;
    let has = |labels: &[&str]| labelled.iter().any(|(label, _)| labels.contains(label));
    let [pitch, yaw, roll] = if labelled.is_empty() {
        match (unlabelled(&text)?.as_slice(), engine) {
            (&[yaw], _) => [None, Some(yaw), None],
            (&[pitch, roll, yaw], Engine::Blender | Engine::Range | Engine::Unity2d)
            | (&[pitch, yaw, roll], _) => [pitch, yaw, roll].map(Some),
            ([_, _, _, _], _) => return Err(QUATERNION.to_owned()),
            (found, _) => {
                return Err(format!(
                    "a rotation is a yaw or three angles, and this has {} numbers",
                    found.len()
                ));
            }
        }
    } else if has(&["w"]) {
        return Err(QUATERNION.to_owned());
    } else {
        let names: [&[&str]; 3] = match engine {
            _ if has(&["yaw"]) => [&["pitch", "p"], &["yaw"], &["roll", "r"]],
            _ if has(&["p", "r", "pitch", "roll"]) || !has(&["x", "z"]) => {
                [&["pitch", "p"], &["y"], &["roll", "r"]]
            }
            // Angles about the axes, as the editors' transform panels show them.
            Engine::Unreal => [&["y"], &["z"], &["x"]],
            Engine::Blender | Engine::Range | Engine::Unity2d | Engine::Godot2d => [&["x"], &["z"], &["y"]],
            Engine::Unity | Engine::Godot | Engine::Bevy => [&["x"], &["y"], &["z"]],
        };
        [find(&labelled, names[0])?, find(&labelled, names[1])?, find(&labelled, names[2])?]
    };
    let or_zero = |angle: Option<Printed>| angle.map_or(Ok(Angle::ZERO), |printed| printed.angle(engine));
    if yaw.is_none() && !text.contains("r(") {
        return Err("there is no yaw".to_owned());
    }
    Ok(engine.rotation_to_world(Rotator { pitch: or_zero(pitch)?, yaw: or_zero(yaw)?, roll: or_zero(roll)? }))
}

pub fn single(text: &str) -> Read<Printed> {
    match unlabelled(&clean(text)?)?.as_slice() {
        &[number] if number.value.abs() <= MAX_COORDINATE => Ok(number),
        [_] => Err(format!("that is past the limit of {MAX_COORDINATE}")),
        found => Err(format!("this should be one number, and it has {}", found.len())),
    }
}

fn clean(text: &str) -> Read<String> {
    if text.len() > MAX_BYTES {
        return Err("that is far too long; paste one line of the log".to_owned());
    }
    let mut text = plain_minus(text).to_lowercase().replace(['\u{FEFF}', '±'], "").replace('º', "°");
    for word in ["pitch", "yaw", "roll"] {
        for start in "0123456789+-.".chars() {
            text = text.replace(&format!("{word} {start}"), &format!("{word}={start}"));
        }
    }
    // Unity's console puts a stack trace under each message.
    let is_message =
        |line: &&str| !line.is_empty() && !line.starts_with("unityengine.") && !line.contains("(at ");
    let lines: Vec<&str> = text.lines().map(str::trim).filter(is_message).collect();
    if lines.is_empty() { Err("it is empty".to_owned()) } else { Ok(lines.join("\n")) }
}

/// Each `label=number`, with the number still as text. Whatever else a log line holds is passed over.
fn labelled(text: &str) -> Read<Vec<(&str, &str)>> {
    let mut found: Vec<(&str, &str)> = Vec::new();
    for (at, _) in text.match_indices(['=', ':']) {
        let before = text[..at].trim_end().trim_end_matches('"');
        let label = before
            .rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .next()
            .unwrap_or_default();
        if LABELS.contains(&label) {
            if found.iter().any(|(other, _)| *other == label) {
                return Err(format!("{}= is there twice; paste only one value", label.to_uppercase()));
            }
            found.push((label, leading_number(text[at + 1..].trim_start())));
        }
    }
    Ok(found)
}

/// Up to where the number ends, with its unit. A comma belongs to it only if a digit follows.
fn leading_number(text: &str) -> &str {
    let ends = |&(at, letter): &(usize, char)| {
        let rest = &text[at + letter.len_utf8()..];
        match letter {
            ',' => !rest.starts_with(|next: char| next.is_ascii_digit()),
            ' ' => !["deg", "rad", "°"].iter().any(|unit| rest.starts_with(unit)),
            _ => letter.is_whitespace() || ";)]}>|".contains(letter),
        }
    };
    &text[..text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)]
}

fn find(labelled: &[(&str, &str)], names: &[&str]) -> Read<Option<Printed>> {
    labelled.iter().find(|(label, _)| names.contains(label)).map(|(_, text)| number(text)).transpose()
}

/// `X=1,200` alone could be either; `X=1,200 Y=0,000` shows that its commas are decimal.
fn refuse_possible_thousands(labelled: &[(&str, &str)]) -> Read<()> {
    let with_comma: Vec<&str> = labelled
        .iter()
        .map(|(_, text)| *text)
        .filter(|text| text.contains(',') && !text.contains('.'))
        .collect();
    let doubts: Vec<String> = with_comma.iter().filter_map(|text| comma_doubt(text)).collect();
    match doubts.first() {
        Some(doubt) if doubts.len() == with_comma.len() && with_comma.len() < labelled.len() => {
            Err(doubt.clone())
        }
        _ => Ok(()),
    }
}

fn number(text: &str) -> Read<Printed> {
    let units = [("°", false), ("degrees", false), ("deg", false), ("radians", true), ("rad", true)];
    let unit = units.into_iter().find_map(|(unit, radians)| Some((text.strip_suffix(unit)?, Some(radians))));
    let (digits, radians) = unit.unwrap_or((text, None));
    let digits = digits.trim().strip_suffix('f').filter(|digits| !digits.ends_with("in")).unwrap_or(digits);
    // Beside a point, a comma that comes first separates thousands.
    let plain = match (digits.find(','), digits.find('.')) {
        (Some(comma), Some(point)) if comma < point && (point - comma).is_multiple_of(4) => {
            digits.replace(',', "")
        }
        (Some(_), None) => digits.replacen(',', ".", 1),
        _ => digits.to_owned(),
    };
    Ok(Printed { value: finite(&plain)?, radians })
}

fn unlabelled(text: &str) -> Read<Vec<Printed>> {
    let list = bare_list(text)?.replace(" deg", "deg").replace(" rad", "rad").replace(" °", "°");
    let parts: Vec<&str> = list
        .split(|letter: char| letter == ';' || letter.is_whitespace())
        .filter(|part| !part.is_empty())
        .collect();
    let has_inner_comma = |part: &&str| part.trim_matches(',').contains(',');
    let fields: Vec<&str> = match parts.as_slice() {
        [one] if one.matches(',').count() != 1 => one.split(',').collect(),
        [_] => parts,
        _ if list.contains(';') || !parts.iter().any(has_inner_comma) => {
            parts.iter().map(|part| part.trim_matches(',')).filter(|part| !part.is_empty()).collect()
        }
        _ => {
            return Err(format!(
                "in {} a comma could be a decimal mark or a separator; use points, or label the numbers",
                quoted(&list)
            ));
        }
    };
    fields.into_iter().map(number).collect()
}

/// The part of a log line that holds the numbers.
fn bare_list(text: &str) -> Read<&str> {
    let starts_a_number =
        |text: &str| text.starts_with(|letter: char| letter.is_ascii_digit() || "+-.".contains(letter));
    let groups = text
        .split(['(', '[', '<', '{'])
        .skip(1)
        .filter_map(|rest| Some(rest.split_once([')', ']', '>', '}'])?.0.trim()));
    let lists: Vec<&str> = groups
        .filter(|group| starts_a_number(group) && group.contains([',', ';', ' ']) && !group.contains(':'))
        .collect();
    match lists.as_slice() {
        [list] => return Ok(list),
        [] if text.lines().count() == 1 || !text.contains([':', '=', ']']) => {}
        _ => return Err("there is more than one value here; paste only one".to_owned()),
    }
    let text = text.trim_end_matches([')', ']', '>', '}']);
    let (prefix, mut tail) = text.rsplit_once([':', '=', ']']).unwrap_or(("", text));
    let after_stamps = prefix.rsplit(']').next().unwrap_or_default().replace(": ", "=");
    if after_stamps.split('=').skip(1).any(|value| starts_a_number(value.trim_start())) {
        return Err("there is more than one value here; paste only one".to_owned());
    }
    loop {
        tail = tail.trim_start_matches(|letter: char| letter.is_whitespace() || "([<{".contains(letter));
        match tail.split_once([' ', '(']) {
            Some((word, rest))
                if !starts_a_number(word) && !word.starts_with("nan") && !word.starts_with("inf") =>
            {
                tail = rest;
            }
            _ => return Ok(tail),
        }
    }
}

//! Unreal's text: an exported object, a copied property, or structs printed by the editor's Python.

use std::collections::BTreeMap;

use glam::DVec2;

use super::draft::{Draft, coordinate, fit_name};
use super::found::{Found, Imported};
use super::refusals::cut_off;
use super::syntax::{Nesting, split_outside, unquote};
use crate::blend::Method;
use crate::blend::names::words_of;
use crate::blend::space::MAX_GRID_CELLS;
use crate::math::Bounds;

/// The fields of `(Key=Value,…)`.
#[derive(Default)]
struct Struct<'a>(Vec<(&'a str, &'a str)>);

#[derive(Default)]
struct Object<'a> {
    name: String,
    class: String,
    samples: Vec<Struct<'a>>,
    axes: BTreeMap<usize, Struct<'a>>,
    uses_grid: bool,
    smooths: bool,
}

pub fn read(text: &str) -> Result<Vec<Found>, String> {
    let (mut loose, mut open, mut closed) =
        (Object::default(), Vec::<(usize, Object<'_>)>::new(), Vec::new());
    for (number, line) in text.lines().map(str::trim).enumerate() {
        if let Some(header) = line.strip_prefix("Begin Object") {
            let words = split_outside(header, ' ').unwrap_or_default();
            let attribute = |name: &str| {
                words.iter().find_map(|word| word.strip_prefix(name)).map(unquote).unwrap_or_default()
            };
            open.push((
                number,
                Object {
                    name: fit_name(&attribute("Name=")),
                    class: attribute("Class="),
                    ..Object::default()
                },
            ));
        } else if line.starts_with("End Object") {
            closed.extend(open.pop());
        } else {
            open.last_mut().map_or(&mut loose, |(_, object)| object).take_line(line)?;
        }
    }
    if !open.is_empty() {
        return Err(cut_off("a Begin Object has no End Object"));
    }
    closed.sort_by_key(|(line, _)| *line);
    "Pasted samples".clone_into(&mut loose.name);
    let objects = closed.into_iter().map(|(_, object)| object).chain([loose]);
    let is_2d = |object: &Object<'_>| {
        !object.class.contains("1D") && (!object.samples.is_empty() || object.class.ends_with("BlendSpace"))
    };
    Ok(objects.filter(is_2d).map(|object| Found { space: object.space(), name: object.name }).collect())
}

impl<'a> Struct<'a> {
    fn parse(text: &'a str) -> Self {
        Self(
            items(text)
                .into_iter()
                .filter_map(|field| field.split_once('='))
                .map(|(key, value)| (key.trim(), value.trim()))
                .collect(),
        )
    }

    fn get(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| *value)
    }

    /// A field at its default is left out of the text.
    fn number(&self, name: &str, default: f64) -> Result<f64, String> {
        self.get(name).map_or(Ok(default), coordinate)
    }
}

/// What is between the commas of `(…)`.
fn items(text: &str) -> Vec<&str> {
    text.strip_prefix('(').and_then(|text| split_outside(text.strip_suffix(')')?, ',')).unwrap_or_default()
}

/// The outermost `(…)` groups of a line, or `None` if one is not closed.
fn groups(line: &str) -> Option<Vec<&str>> {
    let (mut nesting, mut groups, mut start) = (Nesting::new(line), Vec::new(), None);
    for (at, letter, _) in nesting.by_ref().filter(|&(_, _, depth)| depth == 0) {
        match letter {
            '(' => start = Some(at),
            ')' => groups.extend(start.take().map(|start| &line[start..=at])),
            _ => {}
        }
    }
    (!nesting.is_open()).then_some(groups)
}

impl<'a> Object<'a> {
    fn take_line(&mut self, line: &'a str) -> Result<(), String> {
        let (key, value) = line.split_once('=').unwrap_or_default();
        let (property, index) = key.trim().trim_end_matches(')').split_once('(').unwrap_or((key.trim(), ""));
        self.uses_grid |= property == "bInterpolateUsingGrid" && value.trim().eq_ignore_ascii_case("true");
        self.smooths |=
            property == "InterpolationParam" || property.starts_with("TargetWeightInterpolationSpeed");
        let is_ours = matches!(property, "SampleData" | "BlendParameters");
        let is_loose = self.name.is_empty()
            && ["(Animation=", "SampleValue=", "(DisplayName="].iter().any(|mark| line.contains(mark));
        if !is_ours && !is_loose {
            return Ok(());
        }
        // From the first bracket that opens a struct: a log prefix may have brackets of its own.
        let body = if is_ours {
            value
        } else {
            key.rfind('(').map_or(line, |at| &line[key[..at].trim_end_matches('(').len()..])
        };
        let groups = groups(body)
            .filter(|groups| !groups.is_empty())
            .ok_or_else(|| cut_off("a line ends inside its brackets"))?;
        for text in groups.into_iter().flat_map(|group| {
            if group[1..].trim_start().starts_with('(') { items(group) } else { vec![group] }
        }) {
            let fields = Struct::parse(text);
            if property == "SampleData" || fields.get("Animation").or(fields.get("SampleValue")).is_some() {
                self.samples.push(fields);
            } else if is_ours || fields.get("DisplayName").is_some() {
                self.axes.insert(index.parse().unwrap_or(self.axes.len()), fields);
            }
        }
        Ok(())
    }

    fn space(&self) -> Result<Imported, String> {
        let mut draft = Draft::default();
        for sample in &self.samples {
            let value = Struct::parse(sample.get("SampleValue").unwrap_or_default());
            let path = sample.get("Animation").unwrap_or("None").trim_matches(['"', '\'', '\\']);
            let name = path.rsplit(['.', '/']).next().unwrap_or(path);
            draft.add(path, name, DVec2::new(value.number("X", 0.0)?, value.number("Y", 0.0)?))?;
            if sample.number("RateScale", 1.0)? != 1.0 {
                draft.note_play_rates();
            }
        }
        let mut wraps = self.read_axes(&mut draft)?;
        let Bounds { min, max } = draft.settings.range();
        let words =
            [0, 1].map(|axis| words_of(draft.settings.axis_names[axis].as_deref().unwrap_or_default()));
        let is_direction = |axis: usize| {
            let named = words[axis].iter().any(|word| ["direction", "dir", "angle"].contains(&word.as_str()));
            min[axis] <= -45.0 && min[1 - axis] >= 0.0 && (named || (min[axis], max[axis]) == (-180.0, 180.0))
        };
        if is_direction(1) {
            draft.transpose();
            wraps.reverse();
            draft.note("Its axes were swapped, to put direction across.");
        }
        draft.settings.wrap = wraps[0];
        if wraps[1] {
            draft.note("Wrap Input on the upward axis is left out.");
        }
        if self.smooths {
            draft.note("Its smoothing is left out; set that under Smoothing and the seam.");
        }
        if self.uses_grid {
            draft.settings.method = Method::Grid;
        }
        draft.finish(is_direction(0) || is_direction(1))
    }

    /// Returns which axes wrap.
    fn read_axes(&self, draft: &mut Draft) -> Result<[bool; 2], String> {
        let (mut range, mut wraps, unset) = (draft.extent(), [false; 2], Struct::default());
        if self.axes.is_empty() && self.class.is_empty() {
            draft.note("The text has no axis ranges, so they are those of the samples.");
        } else {
            for (axis, wrap) in wraps.iter_mut().enumerate() {
                let fields = self.axes.get(&axis).unwrap_or(&unset);
                (range.min[axis], range.max[axis]) =
                    (fields.number("Min", 0.0)?, fields.number("Max", 100.0)?);
                let cells = fields.number("GridNum", 4.0)?;
                if !(1.0..=f64::from(MAX_GRID_CELLS)).contains(&cells) {
                    return Err(format!("its GridNum is {cells}, and must be from 1 to {MAX_GRID_CELLS}"));
                }
                draft.settings.grid_cells[axis] = cells as u32;
                draft.name_axis(axis, &fields.get("DisplayName").map(unquote).unwrap_or_default());
                *wrap = fields.get("bWrapInput").is_some_and(|flag| flag.eq_ignore_ascii_case("true"));
            }
        }
        draft.settings.range = Some(range);
        Ok(wraps)
    }
}

//! Godot 3 and 4 `.tscn` and `.tres`.

use std::collections::BTreeMap;

use glam::DVec2;

use super::draft::{Draft, coordinate, fit_name};
use super::found::{Found, Imported};
use super::refusals::cut_off;
use super::syntax::{split_outside, unquote};
use crate::blend::Method;
use crate::blend::space::MAX_TRIANGLES;
use crate::math::Bounds;

const BLEND_SPACE: &str = "AnimationNodeBlendSpace2D";

#[derive(Default)]
struct Section<'a> {
    tag: &'a str,
    kind: String,
    id: String,
    /// The clip name for a blend point that uses this section.
    title: String,
    properties: Vec<(&'a str, &'a str)>,
}

/// Sections by their tag and id.
type Index<'a> = BTreeMap<(&'a str, &'a str), &'a Section<'a>>;

pub fn read(text: &str) -> Result<Vec<Found>, String> {
    // A comment may hold a lone quote or bracket.
    let text: String = text
        .split_inclusive('\n')
        .filter(|line| !line.starts_with(';') || line.trim_end().ends_with('"'))
        .collect();
    let (sections, promised) = sections(&text)?;
    let resources = sections
        .iter()
        .filter(|section| section.tag.ends_with("_resource") && section.tag != "gd_resource")
        .count();
    let ends_early = sections.first().is_some_and(|first| first.tag.starts_with("gd_"))
        && !sections.iter().any(|section| matches!(section.tag, "node" | "resource"));
    if ends_early && promised > resources + 1 {
        return Err(cut_off("its first line promises more resources than follow"));
    }
    let index: Index<'_> = sections.iter().map(|section| ((section.tag, &*section.id), section)).collect();
    let names = names(&sections);
    let spaces = sections
        .iter()
        .filter(|section| section.kind == BLEND_SPACE && matches!(section.tag, "sub_resource" | "resource"));
    let found = spaces.enumerate().map(|(number, section)| {
        let own_name = section.get("resource_name").map(|name| fit_name(&string(name)));
        let name = names
            .get(&section.id)
            .cloned()
            .or(own_name)
            .unwrap_or_else(|| format!("Blend space {}", number + 1));
        Found { name, space: space(section, &index, ends_early) }
    });
    Ok(found.collect())
}

/// Also returns the header's `load_steps`, or 0.
fn sections(text: &str) -> Result<(Vec<Section<'_>>, usize), String> {
    let statements = split_outside(text, '\n').ok_or_else(|| cut_off("it ends inside a value"))?;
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
                properties: Vec::new(),
            });
        } else if let (Some((key, value)), Some(section)) = (statement.split_once('='), sections.last_mut()) {
            if key.trim() == "animation" {
                section.title = string(value);
            }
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
    fn get(&self, name: &str) -> Option<&'a str> {
        self.properties.iter().find(|(key, _)| *key == name).map(|(_, value)| *value)
    }
}

/// The name under which a state machine, a blend tree or a scene node holds each sub-resource.
fn names(sections: &[Section<'_>]) -> BTreeMap<String, String> {
    let mut names = BTreeMap::new();
    for (section, (key, value)) in
        sections.iter().flat_map(|section| section.properties.iter().map(move |property| (section, property)))
    {
        let key = unquote(key);
        let name = match key.split('/').collect::<Vec<_>>()[..] {
            ["states" | "nodes", name, "node"] => name,
            ["tree_root"] => &section.title,
            _ => continue,
        };
        if let Some(("SubResource", id)) = call(value) {
            names.entry(unquote(id)).or_insert_with(|| fit_name(name));
        }
    }
    names
}

/// `Name( inside )` as its two parts.
fn call(value: &str) -> Option<(&str, &str)> {
    let (name, inside) = value.strip_suffix(')')?.split_once('(')?;
    Some((name.trim(), inside.trim()))
}

fn string(value: &str) -> String {
    unquote(value.trim().trim_start_matches(['&', '@']))
}

fn vector(value: &str) -> Result<DVec2, String> {
    let pair = call(value).and_then(|(_, inside)| inside.split_once(','));
    let (x, y) = pair
        .ok_or_else(|| format!("“{}” is not a Vector2. Save the file again from Godot", fit_name(value)))?;
    Ok(DVec2::new(coordinate(x)?, coordinate(y)?))
}

fn space(section: &Section<'_>, index: &Index<'_>, ends_early: bool) -> Result<Imported, String> {
    let mut points: BTreeMap<u32, [Option<&str>; 2]> = BTreeMap::new();
    for (key, value) in &section.properties {
        let point = key.strip_prefix("blend_point_").and_then(|rest| rest.split_once('/'));
        if let Some((number, part @ ("node" | "pos"))) =
            point.and_then(|(number, part)| Some((number.parse().ok()?, part)))
        {
            points.entry(number).or_default()[usize::from(part == "pos")] = Some(value);
        }
    }
    let mut draft = Draft::default();
    for (number, [node, position]) in points {
        let (identity, name) = clip(node, number, index, &mut draft)?;
        draft.add(&identity, &name, position.map_or(Ok(DVec2::ZERO), vector)?)?;
    }
    let corner = |name: &str, default: DVec2| section.get(name).map_or(Ok(default), vector);
    draft.settings.range =
        Some(Bounds::new(corner("min_space", DVec2::NEG_ONE)?, corner("max_space", DVec2::ONE)?));
    for (axis, label) in ["x_label", "y_label"].into_iter().enumerate() {
        draft.name_axis(axis, &section.get(label).map(string).unwrap_or_default());
    }
    draft.settings.method = match section.get("blend_mode").unwrap_or("0") {
        "0" => Method::UnscaledTriangles,
        "1" | "2" => Method::Nearest,
        other => return Err(format!("its blend_mode is {}, and only 0, 1 and 2 are known", fit_name(other))),
    };
    if section.get("auto_triangles") == Some("false") {
        stored_triangles(section, &mut draft)?;
    }
    if ends_early {
        draft.note("The file ends before its nodes, so check that no sample is missing.");
    }
    draft.finish(false)
}

/// The clip's identity and name.
fn clip(
    node: Option<&str>,
    number: u32,
    index: &Index<'_>,
    draft: &mut Draft,
) -> Result<(String, String), String> {
    let Some((kind, id)) = node.and_then(call) else {
        draft.note("A point with no clip is named by its number.");
        return Ok((format!("#{number}"), format!("Point {number}")));
    };
    let (tag, id) = (if kind == "ExtResource" { "ext_resource" } else { "sub_resource" }, unquote(id));
    let missing = || {
        format!(
            "point {number} refers to resource {}, which is not in the file. Use the whole file",
            fit_name(&id)
        )
    };
    let section = index.get(&(tag, &*id)).ok_or_else(missing)?;
    if section.title.is_empty() || tag == "ext_resource" {
        draft.note("A nested, external or empty node counts as one clip.");
        let what = if section.title.is_empty() {
            section.kind.trim_start_matches("AnimationNode")
        } else {
            &section.title
        };
        return Ok((format!("#{tag} {id}"), format!("{} (point {number})", fit_name(what))));
    }
    // Cut short first: a huge name that many points share must not be copied whole for each.
    let name = &section.title[..section.title.floor_char_boundary(1024)];
    Ok((name.to_owned(), name.to_owned()))
}

fn stored_triangles(section: &Section<'_>, draft: &mut Draft) -> Result<(), String> {
    let list = section.get("triangles").and_then(call).map_or("", |(_, inside)| inside);
    let corner = |text: &str| text.trim().parse().ok().filter(|corner| *corner < draft.samples().len());
    let corners: Option<Vec<usize>> =
        list.split(',').filter(|text| !text.trim().is_empty()).map(corner).collect();
    let corners =
        corners.filter(|corners| corners.len().is_multiple_of(3) && corners.len() <= 3 * MAX_TRIANGLES);
    let corners = corners
        .ok_or("its stored triangles do not fit its points. Switch Auto Triangles on and save again")?;
    if corners.is_empty() {
        draft.note("It stores no triangles, so they were made automatically.");
    }
    draft.settings.triangles = corners.as_chunks().0.to_vec();
    Ok(())
}

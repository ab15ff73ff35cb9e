//! Unity's `.controller` and `.asset`. Their YAML is regular enough to read a line at a time,
//! and its `!u!` tags and repeated keys trouble general YAML parsers.

use std::collections::BTreeMap;

use glam::DVec2;

use super::draft::{Draft, coordinate, fit_name};
use super::found::{Found, Imported};
use super::refusals::cut_off;
use super::syntax::unquote;
use crate::blend::Method;

const BLEND_TREE: &str = "206";
const STATE: &str = "1102";

#[derive(Default)]
struct Document<'a> {
    class: &'a str,
    id: &'a str,
    /// In order, at any depth. A list item's first key keeps its dash.
    fields: Vec<(&'a str, &'a str)>,
    name: String,
}

pub fn read(text: &str) -> Result<Vec<Found>, String> {
    let documents = documents(text)?;
    let by_id: BTreeMap<&str, &Document<'_>> =
        documents.iter().map(|document| (document.id, document)).collect();
    let mut owners: BTreeMap<&str, &Document<'_>> = BTreeMap::new();
    for document in &documents {
        for (key, value) in &document.fields {
            let Some(id) = local_reference(value).filter(|_| {
                matches!(key.trim_start_matches("- "), "m_Motion" | "m_State" | "m_StateMachine")
            }) else {
                continue;
            };
            if !by_id.contains_key(id) {
                return Err(cut_off(&format!("it refers to object {}, which is not in it", fit_name(id))));
            }
            owners.entry(id).or_insert(document);
        }
    }
    let mut found = Vec::new();
    for tree in documents.iter().filter(|document| document.class == BLEND_TREE) {
        let method =
            match tree.get("m_BlendType").ok_or_else(|| cut_off("a blend tree has no m_BlendType"))? {
                "1" => Method::SimpleDirectional,
                "2" => Method::PolarBands,
                "3" => Method::CartesianBands,
                _ => continue,
            };
        let parent = owners.get(tree.id);
        let name = match (parent, parent.and_then(|parent| owners.get(parent.id))) {
            (Some(state), _) if state.class == STATE => state.name.clone(),
            (_, Some(state)) if state.class == STATE => format!("{} / {}", state.name, tree.name),
            _ => tree.name.clone(),
        };
        found.push(Found { name, space: space(tree, method, &by_id) });
    }
    Ok(found)
}

fn documents(text: &str) -> Result<Vec<Document<'_>>, String> {
    let (mut documents, mut rest): (Vec<Document<'_>>, &str) = (Vec::new(), text);
    while !rest.trim_start().is_empty() {
        rest = rest.trim_start();
        let line = rest.lines().next().unwrap_or_default();
        let (mut length, is_last) = (line.len(), rest[line.len()..].trim_start().is_empty());
        if let Some(header) = line.strip_prefix("--- !u!") {
            let mut words = header.split_whitespace().map(|word| word.trim_start_matches('&'));
            documents.push(Document {
                class: words.next().unwrap_or_default(),
                id: words.next().unwrap_or_default(),
                ..Document::default()
            });
        } else if let (Some((key, value)), Some(document)) = (line.split_once(':'), documents.last_mut()) {
            if value.trim_start().starts_with('{') {
                // Unity wraps a long reference onto the next line.
                length = rest.find('}').ok_or_else(|| cut_off("it ends inside a value"))? + 1;
            }
            let value = rest.get(key.len() + 1..length).unwrap_or_default().trim();
            if key == "m_Name" {
                document.name = fit_name(&scalar(value));
            }
            document.fields.push((key.trim_end(), value));
        } else if is_last && !line.starts_with('#') {
            return Err(cut_off("it ends in the middle of a line"));
        }
        rest = &rest[length..];
    }
    if documents.last().is_some_and(|last| last.fields.len() < 2) {
        return Err(cut_off("its last object is empty"));
    }
    Ok(documents)
}

impl<'a> Document<'a> {
    fn get(&self, name: &str) -> Option<&'a str> {
        self.fields.iter().find(|(key, value)| *key == name && !value.is_empty()).map(|(_, value)| *value)
    }
}

fn scalar(value: &str) -> String {
    match value.strip_prefix('\'').and_then(|value| value.strip_suffix('\'')) {
        Some(inner) => inner.replace("''", "'"),
        None => unquote(value),
    }
}

/// One entry of `{key: value, …}`.
fn entry<'a>(map: &'a str, name: &str) -> Option<&'a str> {
    let pairs = map.strip_prefix('{')?.strip_suffix('}')?.split(',').filter_map(|pair| pair.split_once(':'));
    pairs.into_iter().find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim())
}

/// The id of an object in the same file.
fn local_reference(value: &str) -> Option<&str> {
    entry(value, "fileID").filter(|id| *id != "0" && entry(value, "guid").is_none())
}

fn space(
    tree: &Document<'_>,
    method: Method,
    by_id: &BTreeMap<&str, &Document<'_>>,
) -> Result<Imported, String> {
    let mut draft = Draft::default();
    draft.settings.method = method;
    for (axis, key) in ["m_BlendParameter", "m_BlendParameterY"].into_iter().enumerate() {
        draft.name_axis(axis, &tree.get(key).map(scalar).unwrap_or_default());
    }
    for child in tree
        .fields
        .chunk_by(|_, (key, _)| !key.starts_with("- "))
        .filter(|child| child[0].0.starts_with("- "))
    {
        let field = |name: &str| {
            child.iter().find(|(key, _)| key.trim_start_matches("- ") == name).map(|(_, value)| *value)
        };
        let (motion, place) =
            (field("m_Motion").unwrap_or_default(), field("m_Position").unwrap_or_default());
        let axis = |name: &str| {
            coordinate(entry(place, name).ok_or("a child has no m_Position. Save the file again from Unity")?)
        };
        let position = DVec2::new(axis("x")?, axis("y")?);
        let at = format!("({}, {})", position.x, position.y);
        let (identity, name) = match (
            local_reference(motion).and_then(|id| by_id.get(id)),
            entry(motion, "guid"),
        ) {
            (Some(nested), _) => {
                draft.note("A nested tree counts as one clip.");
                (nested.id.to_owned(), format!("{} {at}", nested.name))
            }
            (None, Some(guid)) => {
                draft.note("Unity's file has no clip names, so clips are named by their places; rename them in the table on Blend.");
                let (file, mirror) =
                    (entry(motion, "fileID").unwrap_or_default(), field("m_Mirror").unwrap_or("0"));
                (format!("{guid} {file} {mirror}"), format!("Clip {at}"))
            }
            (None, None) => (at.clone(), format!("No motion {at}")),
        };
        if field("m_TimeScale").is_some_and(|scale| scale.parse() != Ok(1.0)) {
            draft.note_play_rates();
        }
        draft.add(&identity, &name, position)?;
    }
    draft.finish(false)
}

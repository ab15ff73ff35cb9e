//! What is remembered between visits, and shared by every tab.

use std::collections::BTreeSet;

use crate::learn::exercises::StudentResult;
use crate::math::Engine;
use crate::named::Named as _;

/// Past these, the one that was touched longest ago goes.
const MOST_SETS: usize = 20;
const MOST_PLACES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    /// `None` follows the system.
    pub dark: Option<bool>,
    /// The engine that the page opens with when its address names none.
    pub engine: Option<Engine>,
    /// The ids of the lessons that are done.
    pub done: BTreeSet<String>,
    /// A teacher's sets, as the text of their links. In these three lists the latest is last.
    pub drafts: Vec<String>,
    /// The sets whose link was taken, kept as they were so that their results can still be marked.
    pub handed_out: Vec<String>,
    /// Each student's answers so far to each set, as the text of a result.
    pub places: Vec<String>,
    /// What a newer version wrote, kept so that it is still there when that version returns.
    unknown: Vec<(String, String)>,
}

/// What is stored is changed, not replaced, because another tab may have written to it meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub enum SavedChange {
    DarkTheme(bool),
    Engine(Engine),
    LessonDone(&'static str),
    /// If another tab has already replaced `before` with a version of its own, both versions stay.
    Draft {
        before: Option<String>,
        after: Option<String>,
    },
    HandedOut(String),
    Place(StudentResult),
}

impl Saved {
    pub fn apply(&mut self, change: SavedChange) {
        match change {
            SavedChange::DarkTheme(dark) => self.dark = Some(dark),
            SavedChange::Engine(engine) => {
                self.engine = Some(engine);
                self.unknown.retain(|(key, _)| key != "engine");
            }
            SavedChange::LessonDone(id) => _ = self.done.insert(id.to_owned()),
            SavedChange::Draft { before, after } => {
                self.drafts.retain(|draft| Some(draft) != before.as_ref());
                if let Some(after) = after {
                    put_last(&mut self.drafts, after, MOST_SETS);
                }
            }
            SavedChange::HandedOut(set) => put_last(&mut self.handed_out, set, MOST_SETS),
            SavedChange::Place(result) => {
                self.places.retain(|place| {
                    !StudentResult::parse(place).is_ok_and(|old| old.is_by_same_student(&result))
                });
                put_last(&mut self.places, result.to_text(), MOST_PLACES);
            }
        }
    }

    pub fn parse(text: &str) -> Self {
        let mut saved = Self::default();
        for (key, value) in form_urlencoded::parse(text.trim().as_bytes()) {
            match &*key {
                "v" => {}
                "theme" => saved.dark = Some(value == "dark"),
                "engine" if Engine::from_key(&value).is_some() => saved.engine = Engine::from_key(&value),
                "done" => _ = saved.done.insert(value.into_owned()),
                "draft" => saved.drafts.push(value.into_owned()),
                "earlier-draft" => saved.drafts.insert(0, value.into_owned()),
                "handed-out" => saved.handed_out.push(value.into_owned()),
                "place" => saved.places.push(value.into_owned()),
                _ => saved.unknown.push((key.into_owned(), value.into_owned())),
            }
        }
        saved
    }

    pub fn to_text(&self) -> String {
        form_urlencoded::Serializer::new(String::new())
            .append_pair("v", "1")
            .extend_pairs(self.dark.map(|dark| ("theme", if dark { "dark" } else { "light" })))
            .extend_pairs(self.engine.map(|engine| ("engine", engine.key())))
            .extend_pairs(self.done.iter().map(|id| ("done", id)))
            .extend_pairs(self.drafts.iter().map(|set| ("draft", set)))
            .extend_pairs(self.handed_out.iter().map(|set| ("handed-out", set)))
            .extend_pairs(self.places.iter().map(|result| ("place", result)))
            .extend_pairs(&self.unknown)
            .finish()
    }
}

fn put_last(list: &mut Vec<String>, text: String, most: usize) {
    list.retain(|other| *other != text);
    list.push(text);
    list.drain(..list.len().saturating_sub(most));
}

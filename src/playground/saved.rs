//! What is remembered between visits, apart from the scene.

use std::collections::{BTreeMap, BTreeSet};

use crate::math::Engine;
use crate::named::{Named as _, named};

named! {
    /// Work that has a text form of its own.
    pub enum SavedText {
        Draft = "draft", "A teacher's exercises";
        EarlierDraft = "earlier-draft", "The exercises that those replaced";
        Place = "place", "A student's answers so far, in a frame";
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    /// `None` follows the system.
    pub dark: Option<bool>,
    /// The engine that the page opens with when its address has no scene.
    pub engine: Option<Engine>,
    /// The ids of the lessons that are done.
    pub done: BTreeSet<String>,
    /// By the key of a [`SavedText`].
    texts: BTreeMap<&'static str, String>,
    /// What a newer version wrote, kept so that it is still there when that version returns.
    unknown: Vec<(String, String)>,
}

/// What is stored is changed, not replaced, because another tab may have written to it meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavedChange {
    DarkTheme(bool),
    Engine(Engine),
    LessonDone(&'static str),
    /// An empty text removes it.
    Text(SavedText, String),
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
            SavedChange::Text(which, text) if text.is_empty() => _ = self.texts.remove(which.key()),
            SavedChange::Text(which, text) => _ = self.texts.insert(which.key(), text),
        }
    }

    pub fn text(&self, which: SavedText) -> Option<&str> {
        self.texts.get(which.key()).map(String::as_str)
    }

    pub fn parse(text: &str) -> Self {
        let mut saved = Self::default();
        for (key, value) in form_urlencoded::parse(text.trim().as_bytes()) {
            match &*key {
                "v" => {}
                "theme" => saved.dark = Some(value == "dark"),
                "engine" if Engine::from_key(&value).is_some() => saved.engine = Engine::from_key(&value),
                "done" => _ = saved.done.insert(value.into_owned()),
                _ => match SavedText::from_key(&key) {
                    Some(which) => saved.apply(SavedChange::Text(which, value.into_owned())),
                    None => saved.unknown.push((key.into_owned(), value.into_owned())),
                },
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
            .extend_pairs(&self.texts)
            .extend_pairs(&self.unknown)
            .finish()
    }
}

//! A teacher's questions in order, and their keys in a link.

use super::checksum::{CHECKSUM_LENGTH, checksum};
use super::exercise::{Exercise, one_line};
use crate::learn::question::Question;
use crate::scene::Scene;
use crate::scene::value::quoted;

pub const MAX_TITLE_LETTERS: usize = 100;
const MAX_EXERCISES: usize = 50;
/// The link has to pass through mail and course pages.
const MAX_SET_BYTES: usize = 240 * 1024;
const VERSION: &str = "1";

pub type PageInput = Vec<(&'static str, String)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExerciseSet {
    title: String,
    pub exercises: Vec<Exercise>,
}

impl ExerciseSet {
    /// As typed. It may be blank.
    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn shown_title(&self) -> &str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Exercises")
    }

    pub fn set_title(&mut self, title: &str) {
        self.title = one_line(title, MAX_TITLE_LETTERS);
    }

    pub fn is_empty(&self) -> bool {
        self.exercises.is_empty()
    }

    pub fn questions(&self) -> Vec<Question> {
        self.exercises.iter().map(|exercise| exercise.question().clone()).collect()
    }

    /// Changes with any edit, and says which set a result belongs to.
    pub fn id(&self) -> String {
        checksum(&self.values().join("\n"))
    }

    pub fn check_limits(&self) -> Result<(), String> {
        if self.exercises.len() > MAX_EXERCISES {
            Err(format!("{MAX_EXERCISES} questions is the limit"))
        } else if self.to_text().len() > MAX_SET_BYTES {
            Err(format!("the link would pass its limit of {} KiB; use smaller scenes", MAX_SET_BYTES / 1024))
        } else {
            Ok(())
        }
    }

    fn values(&self) -> Vec<String> {
        let header = format!("{VERSION},{}", self.title);
        [header].into_iter().chain(self.exercises.iter().map(Exercise::to_text)).collect()
    }

    pub fn page_input(&self) -> PageInput {
        let keys = ["exercise-set"].into_iter().chain(std::iter::repeat("exercise"));
        keys.zip(self.values()).chain([("set-check", self.id())]).collect()
    }

    pub fn to_text(&self) -> String {
        Scene { page_input: self.page_input(), ..Scene::default() }.to_text()
    }

    /// The reverse of [`Self::to_text`].
    pub fn from_text(text: &str) -> Option<Self> {
        Self::of_link(&Scene::parse(text).ok()?.scene).ok()?
    }

    /// `None` if the link holds no set. The error names the key and the cause.
    pub fn of_link(link: &Scene) -> Result<Option<Self>, String> {
        let texts: Vec<&str> = link.page_values("exercise").collect();
        let Some(header) = link.page_values("exercise-set").last() else {
            return if texts.is_empty() { Ok(None) } else { Err("exercise-set: it is missing".to_owned()) };
        };
        let (version, title) = header.split_once(',').unwrap_or((header, ""));
        if version != VERSION {
            return Err(format!(
                "exercise-set: this Yaw Lab reads version {VERSION}, not {}",
                quoted(version)
            ));
        } else if texts.len() > MAX_EXERCISES {
            return Err(format!("exercise: {MAX_EXERCISES} questions is the limit"));
        }
        // It is the link's last value, so a sentence may have left punctuation after it.
        let check = link.page_values("set-check").last().and_then(|check| check.get(..CHECKSUM_LENGTH));
        if check != Some(&checksum(&[&[header], &texts[..]].concat().join("\n"))) {
            return Err(
                "set-check: the exercises were cut short or changed on the way; ask for the link again"
                    .to_owned(),
            );
        }
        let read = |(number, text): (usize, &str)| {
            Exercise::parse(text)
                .map_err(|cause| format!("exercise {number}: {}", cause.trim_end_matches('.')))
        };
        let exercises = (1..).zip(texts).map(read).collect::<Result<_, _>>()?;
        let set = Self { title: one_line(title, MAX_TITLE_LETTERS), exercises };
        set.check_limits().map_err(|cause| format!("exercise: {cause}"))?;
        Ok(Some(set))
    }
}

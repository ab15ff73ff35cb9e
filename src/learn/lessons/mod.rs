//! Every lesson, in the order that they are offered.

mod course;
mod direction_mistakes;
mod enemy_mistakes;
mod group;
mod lesson;

pub use group::Group;
pub use lesson::{Control, Lesson};

use crate::math::Engine;

pub const GROUPS: [(&str, &[Lesson]); 3] = [
    ("The five-minute course", course::LESSONS),
    ("My character moves wrongly", direction_mistakes::LESSONS),
    ("My enemy turns wrongly", enemy_mistakes::LESSONS),
];

impl Lesson {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        GROUPS.iter().flat_map(|(_, lessons)| *lessons)
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().find(|lesson| lesson.id.eq_ignore_ascii_case(id))
    }

    pub fn group(&self) -> Group {
        if self.exercise.is_none() {
            Group::FurtherReading
        } else if course::LESSONS.iter().any(|lesson| lesson.id == self.id) {
            Group::Course
        } else if self.is_about_enemies() {
            Group::TurnsWrongly
        } else {
            Group::StrafesWrongly
        }
    }

    /// Whether the mistake can happen in this engine.
    pub fn is_listed_in(&self, engine: Engine) -> bool {
        self.exercise.is_some() || engine == Engine::Unreal
    }

    pub fn title_in(&self, _engine: Engine) -> String {
        self.title.to_owned()
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::all().skip_while(|lesson| lesson.id != self.id).nth(1)
    }
}

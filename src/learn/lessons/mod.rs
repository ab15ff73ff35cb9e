//! Every lesson, in the order that they are offered.

mod code_mistakes;
mod course;
mod enemy_mistakes;
mod further_reading;
mod group;
mod lesson;
mod picture;
mod setup_mistakes;
mod sprite_mistakes;

pub use group::Group;
pub use lesson::{Control, Lesson, Verdict};
pub use picture::{Diagram, Part, Picture};

use crate::math::Engine;

const LISTS: [(Group, &[Lesson]); 6] = [
    (Group::Course, course::LESSONS),
    (Group::StrafesWrongly, code_mistakes::LESSONS),
    (Group::StrafesWrongly, setup_mistakes::LESSONS),
    (Group::TurnsWrongly, enemy_mistakes::LESSONS),
    (Group::Sprites, sprite_mistakes::LESSONS),
    (Group::FurtherReading, further_reading::LESSONS),
];

impl Lesson {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        LISTS.iter().flat_map(|(_, lessons)| *lessons)
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().find(|lesson| lesson.id.eq_ignore_ascii_case(id))
    }

    pub fn group(&self) -> Group {
        let list = LISTS.iter().find(|(_, lessons)| lessons.iter().any(|lesson| lesson.id == self.id));
        list.map_or(Group::FurtherReading, |&(group, _)| group)
    }

    /// The lessons of its group that the engine lists.
    pub fn listed_beside(&self, engine: Engine) -> impl Iterator<Item = &'static Self> + use<> {
        let group = self.group();
        Self::all().filter(move |lesson| lesson.group() == group && lesson.is_listed_in(engine))
    }

    pub fn previous_in(&self, engine: Engine) -> Option<&'static Self> {
        self.listed_beside(engine).take_while(|lesson| lesson.id != self.id).last()
    }

    pub fn next_in(&self, engine: Engine) -> Option<&'static Self> {
        self.listed_beside(engine).skip_while(|lesson| lesson.id != self.id).nth(1)
    }
}

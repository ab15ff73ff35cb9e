//! Every lesson, in the order that they are offered.

mod course;
mod direction_mistakes;
mod enemy_mistakes;
mod lesson;

pub use lesson::{Control, Lesson};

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

    pub fn next(&self) -> Option<&'static Self> {
        Self::all().skip_while(|lesson| lesson.id != self.id).nth(1)
    }
}

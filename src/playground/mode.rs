//! Whose scene is in the arena, and how much of it the user may change.

use crate::learn::lessons::Lesson;
use crate::learn::quiz::{Kind, Question};
use crate::math::Angle;
use crate::scene::Screen;

/// A place that the browser's Back button can return to.
#[derive(Clone, Copy)]
pub enum Page {
    Screen(Screen),
    Lesson(&'static Lesson),
    Quiz { seed: u32 },
}

impl Page {
    /// Differs for each page.
    pub fn name(self) -> &'static str {
        match self {
            Self::Screen(screen) => crate::named::Named::key(screen),
            Self::Lesson(lesson) => lesson.id,
            Self::Quiz { .. } => "quiz",
        }
    }
}

/// Each mode but the first has a scene of its own, and leaves the user's alone.
#[derive(Default)]
pub enum Mode {
    #[default]
    OwnScene,
    Lesson {
        lesson: &'static Lesson,
        solved: bool,
    },
    Quiz {
        question: Question,
        answer: Option<Angle>,
    },
    Diagnose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EditLock {
    Unlocked,
    AllButVelocity,
    /// The scene shows a question or pasted numbers.
    All,
}

#[derive(Clone, Copy, Default)]
pub struct QuizScore {
    pub seed: u32,
    pub answered: u32,
    pub right: u32,
}

impl Mode {
    pub fn lock(&self) -> EditLock {
        match self {
            _ if self.open_question() == Some(Kind::DragToTheAngle) => EditLock::AllButVelocity,
            Self::Quiz { .. } | Self::Diagnose => EditLock::All,
            Self::OwnScene | Self::Lesson { .. } => EditLock::Unlocked,
        }
    }

    /// The kind of the quiz question that is waiting for an answer.
    pub fn open_question(&self) -> Option<Kind> {
        match self {
            Self::Quiz { question, answer: None } => Some(question.kind),
            _ => None,
        }
    }

    /// The lessons are worded in Unreal's convention, so their numbers stay in it.
    pub fn follows_engine(&self) -> bool {
        !matches!(self, Self::Lesson { .. })
    }

    /// A lesson or a question about enemies has the arena to itself.
    pub fn shows_character(&self) -> bool {
        match self {
            Self::Lesson { lesson, .. } => !lesson.is_about_enemies(),
            Self::Quiz { question, .. } => question.kind != Kind::WhichWay,
            Self::OwnScene | Self::Diagnose => true,
        }
    }
}

//! Whose scene is in the arena, and how much of it the user may change.

use super::classroom::ExercisePage;
use crate::learn::answer::Answer;
use crate::learn::attempt::Attempt;
use crate::learn::lessons::Lesson;
use crate::learn::question::{Kind, Question};
use crate::learn::quiz;
use crate::scene::{Scene, Screen};

/// A place that the browser's Back button can return to.
#[derive(Clone, Copy)]
pub enum Page {
    Screen(Screen),
    Lesson(&'static Lesson),
    Quiz { seed: u32 },
    Exercises(ExercisePage),
}

impl Page {
    /// Differs for each page.
    pub fn name(self) -> &'static str {
        match self {
            Self::Screen(screen) => crate::named::Named::key(screen),
            Self::Lesson(lesson) => lesson.id,
            Self::Quiz { .. } => "quiz",
            Self::Exercises(page) => crate::named::Named::key(page),
        }
    }
}

/// Each mode but `OwnScene` and the exercise editor has a scene of its own, and leaves the user's alone.
#[derive(Default)]
pub enum Mode {
    #[default]
    OwnScene,
    Lesson {
        lesson: &'static Lesson,
        solved: bool,
        /// Why the last try was not the answer.
        hint: Option<&'static str>,
    },
    Quiz {
        question: Question,
        answer: Option<Answer>,
    },
    QuizSummary,
    /// While a teacher's question is asked, the mode is [`Self::Quiz`]. The editor shows the user's own scene.
    Exercises(ExercisePage),
    Diagnose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EditLock {
    Unlocked,
    AllButVelocity,
    AllButTurnSpeed,
    /// The scene shows a question or pasted numbers.
    All,
}

pub struct Quiz {
    pub seed: u32,
    pub attempt: Attempt,
}

impl Quiz {
    pub fn new(seed: u32) -> Self {
        Self { seed, attempt: Attempt::new(quiz::questions(seed)) }
    }

    /// The quiz that a link opens, with the answers that it holds.
    pub fn of_link(scene: &Scene) -> Result<Option<Self>, String> {
        let Some(seed) = scene.quiz else { return Ok(None) };
        let attempt = Answer::parse_list(scene.page_values("answers").last().unwrap_or_default())
            .and_then(|answers| Attempt::resumed(quiz::questions(seed), answers))
            .map_err(|cause| format!("answers: {cause}"))?;
        Ok(Some(Self { seed, attempt }))
    }

    pub fn page_input(&self) -> Vec<(&'static str, String)> {
        let answers = self.attempt.answers();
        if answers.is_empty() { Vec::new() } else { vec![("answers", Answer::list_to_text(answers))] }
    }
}

impl Mode {
    pub fn lock(&self) -> EditLock {
        match self {
            _ if self.open_question() == Some(Kind::DragToTheAngle) => EditLock::AllButVelocity,
            _ if self.open_question() == Some(Kind::HalfTurnTime) => EditLock::AllButTurnSpeed,
            Self::OwnScene | Self::Lesson { .. } | Self::Exercises(ExercisePage::Edit) => EditLock::Unlocked,
            Self::Quiz { .. } | Self::QuizSummary | Self::Exercises(_) | Self::Diagnose => EditLock::All,
        }
    }

    /// The kind of the quiz question that is waiting for an answer.
    pub fn open_question(&self) -> Option<Kind> {
        match self {
            Self::Quiz { question, answer: None } => Some(question.kind),
            _ => None,
        }
    }

    /// Whether a question is waiting whose scene must not run.
    pub fn holds_still(&self) -> bool {
        matches!(self, Self::Quiz { question, answer: None } if question.holds_still())
    }

    /// A lesson or a question about enemies has the arena to itself.
    pub fn shows_character(&self) -> bool {
        match self {
            Self::Lesson { lesson, .. } => !lesson.is_about_enemies(),
            Self::Quiz { question, .. } => !question.kind.is_about_an_enemy(),
            Self::QuizSummary => false,
            Self::Exercises(page) => *page == ExercisePage::Edit,
            Self::OwnScene | Self::Diagnose => true,
        }
    }
}

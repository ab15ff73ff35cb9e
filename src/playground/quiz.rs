//! A quiz: its seed, and the answers so far.

use crate::learn::answer::Answer;
use crate::learn::attempt::Attempt;
use crate::learn::quiz;
use crate::scene::Scene;

#[derive(Clone, PartialEq)]
pub struct Quiz {
    pub seed: u32,
    pub attempt: Attempt,
}

impl Default for Quiz {
    fn default() -> Self {
        Self::new(0)
    }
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

//! Asking the questions of the quiz, or a teacher's, one by one.

use super::history::Travel;
use super::mode::{Mode, Page};
use super::quiz::Quiz;
use super::state::Playground;
use crate::learn::answer::Answer;
use crate::learn::attempt::Attempt;
use crate::learn::question::{Kind, Question};
use crate::scene::Scene;

impl Playground {
    pub fn quiz_seed(&self) -> u32 {
        self.work.quiz.now().seed
    }

    /// The seed of a quiz that was left part way.
    pub fn unfinished_quiz(&self) -> Option<u32> {
        let attempt = &self.work.quiz.now().attempt;
        (!attempt.answers().is_empty() && !attempt.is_finished()).then_some(self.quiz_seed())
    }

    /// At a teacher's exercises if those are open, and otherwise at the quiz.
    pub fn attempt(&self) -> &Attempt {
        if let Page::Exercises(_) = self.page() {
            &self.sitting().attempt
        } else {
            &self.work.quiz.now().attempt
        }
    }

    /// Such as "Question 3 of 10".
    pub fn question_place(&self) -> String {
        let attempt = self.attempt();
        let number = attempt.answers().len() + usize::from(self.mode.open_question().is_some());
        format!("Question {number} of {}", attempt.question_count())
    }

    /// The answer that the scene holds, for a question that is answered by changing the scene.
    pub fn answer_in_scene(&self) -> Option<Answer> {
        match self.mode.open_question()? {
            Kind::DragToTheAngle => self.world.direction.true_direction().map(Answer::Angle),
            Kind::HalfTurnTime => Some(Answer::Seconds(self.turn_response().half_turn_seconds())),
            Kind::GuessTheAngle | Kind::WhichWay => None,
        }
    }

    /// Undo brings back a quiz that had answers.
    pub(super) fn take_up_quiz(&mut self, quiz: Quiz) {
        if self.work.quiz.now().attempt.answers().is_empty() {
            *self.work.quiz.amend() = quiz;
        } else {
            self.work.quiz.replace(quiz);
        }
    }

    /// Goes on with the quiz of this seed from wherever it was left in this tab.
    pub(super) fn return_to_quiz(&mut self, seed: u32) {
        if seed != self.quiz_seed() {
            let earlier = self.work.quiz.steps(Travel::Undo).find(|quiz| quiz.seed == seed).cloned();
            self.take_up_quiz(earlier.unwrap_or_else(|| Quiz::new(seed)));
        }
    }

    /// Opens the first question that has no answer yet, or else the summary.
    pub(super) fn open_quiz(&mut self) {
        match self.work.quiz.now().attempt.next_question().cloned() {
            Some(question) => self.ask(question),
            None => self.switch_to(Mode::QuizSummary),
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        let stage = self.stage_for(Scene::clone(&question.scene));
        self.switch_to(Mode::Quiz { question, answer: None, stage });
    }

    pub(super) fn next_question(&mut self) {
        if let Mode::Quiz { answer: Some(_), .. } = self.mode {
            self.open(self.page());
        }
    }

    pub(super) fn previous_question(&mut self) {
        if matches!(self.page(), Page::Quiz { .. }) {
            self.work.quiz.amend().attempt.take_back();
            self.open_quiz();
        } else if self.is_presenting() && matches!(self.page(), Page::Exercises(_)) {
            self.work.sitting.amend().attempt.take_back();
            self.open(self.page());
        }
    }

    /// Takes the answer, and lets the picture explain.
    pub(super) fn answer(&mut self, given: Answer) {
        let given = given.rounded();
        if let Mode::Quiz { question, answer: answer @ None, .. } = &mut self.mode {
            *answer = Some(given);
            // A character that ran on could leave the angle that was asked about.
            let stays_paused = question.holds_still() && !question.kind.is_about_an_enemy();
            if question.is_a_teachers {
                self.work.sitting.amend().attempt.answer(given);
                self.save_place();
            } else {
                self.work.quiz.amend().attempt.answer(given);
            }
            self.edit_scene(|stage| {
                (stage.scene.view.readout_hidden, stage.scene.view.paused) = (false, stays_paused);
            });
        }
    }
}

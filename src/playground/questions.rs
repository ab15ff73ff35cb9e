//! Asking the questions of the quiz, or a teacher's, one by one.

use super::mode::{Mode, Page, Quiz};
use super::state::Playground;
use crate::learn::answer::Answer;
use crate::learn::attempt::Attempt;
use crate::learn::question::{Kind, Question};
use crate::scene::Scene;

impl Playground {
    pub fn quiz_seed(&self) -> u32 {
        self.quiz.seed
    }

    /// The seed of a quiz that was left part way.
    pub fn unfinished_quiz(&self) -> Option<u32> {
        let attempt = &self.quiz.attempt;
        (!attempt.answers().is_empty() && !attempt.is_finished()).then_some(self.quiz.seed)
    }

    /// At a teacher's exercises if those are open, and otherwise at the quiz.
    pub fn attempt(&self) -> &Attempt {
        if let Page::Exercises(_) = self.page() {
            &self.classroom.sitting.attempt
        } else {
            &self.quiz.attempt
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

    pub(super) fn restart_quiz(&mut self, seed: u32) {
        self.quiz = Quiz::new(seed);
        self.open_quiz();
    }

    /// For Back and Forward. A history entry may be older than what was answered since, or newer after a reload.
    pub(super) fn return_to_quiz(&mut self, quiz: Quiz) {
        if quiz.seed != self.quiz.seed || quiz.attempt.answers().len() > self.quiz.attempt.answers().len() {
            self.quiz = quiz;
        }
    }

    /// Opens the first question that has no answer yet, or else the summary.
    pub(super) fn open_quiz(&mut self) {
        match self.quiz.attempt.next_question().cloned() {
            Some(question) => self.ask(question),
            None => self.open_mode(Mode::QuizSummary, Scene::default()),
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        let scene = Scene::clone(&question.scene);
        self.open_mode(Mode::Quiz { question, answer: None }, scene);
    }

    pub(super) fn next_question(&mut self) {
        if let Mode::Quiz { answer: Some(_), .. } = self.mode {
            self.open(self.page());
        }
    }

    pub(super) fn previous_question(&mut self) {
        if matches!(self.page(), Page::Quiz { .. }) {
            self.quiz.attempt.take_back();
            self.open_quiz();
        }
    }

    /// Takes the answer, and lets the picture explain.
    pub(super) fn answer(&mut self, given: Answer) {
        let given = given.rounded();
        if let Mode::Quiz { question, answer: answer @ None } = &mut self.mode {
            *answer = Some(given);
            // A character that ran on could leave the angle that was asked about.
            let stays_paused = question.holds_still() && !question.kind.is_about_an_enemy();
            if question.is_a_teachers {
                self.classroom.sitting.attempt.answer(given);
                self.save_place();
            } else {
                self.quiz.attempt.answer(given);
            }
            self.edit_scene(|stage| {
                (stage.scene.view.readout_hidden, stage.scene.view.paused) = (false, stays_paused);
            });
        }
    }
}

//! The quiz, from its first question to its summary. The right answers are in `tests/links/version-1-quiz.txt`.

use egui_kittest::kittest::Queryable as _;

use super::Screen;
use crate::playground::{Edit, Page};
use crate::testing::playground;

/// Seed 0 after nine answers, with the first mirrored and the third on the wrong side.
const NINE_ANSWERS: &str = "quiz=0&answers=-30,75,90,-60,-105,-90,-120,60,90";

impl Screen {
    /// The same page after the browser's Reload.
    pub(super) fn reloaded(&self) -> Self {
        Self::of(self.playground().reloaded(), egui::vec2(1280.0, 3000.0), false)
    }
}

#[test]
fn the_quiz_hides_the_answer_then_explains_a_wrong_one_with_the_picture() {
    let mut screen = Screen::new("quiz=0");
    assert!(screen.playground().scene().view.readout_hidden && screen.shows("Question 1 of 10"));
    screen.click(&["−30°"]);
    assert!(screen.shows("the other side") && !screen.playground().scene().view.readout_hidden);
    assert_eq!(screen.playground().rival_angle(), Some((-30.0, "your answer")));
    screen.click(&["Next question"]);
    screen.drag("Velocity arrow", screen.toward(150.0, 200.0));
    screen.click(&["Check", "Next question", "To its left"]);
    assert!(screen.shows("2 of 3 correct"));
}

#[test]
fn a_reload_keeps_the_place_and_the_score_and_share_gives_the_seed_alone() {
    let mut screen = Screen::new("quiz=0");
    screen.click(&["+30°", "Next question"]);
    let mut screen = screen.reloaded();
    assert!(screen.shows("Question 2 of 10"));
    screen.click(&["Check"]);
    assert!(screen.shows("1 of 2 correct"));
    assert_eq!(screen.playground().share_link("", false), "#v=1&quiz=0");
}

#[test]
fn the_tenth_answer_leads_to_a_summary_with_lessons_and_then_to_new_questions() {
    let mut screen = Screen::new(NINE_ANSWERS);
    screen.click(&["−135°", "See how you did"]);
    for text in ["8 of 10 correct", "Left and right swapped: question 1", "Enemy's side mistaken: question 3"]
    {
        assert!(screen.shows(text) && screen.reloaded().shows(text), "{text}");
    }
    let summary = screen.playground().address_text();
    screen.0.get_all_by_label_contains("Lesson: ").next().unwrap().click();
    screen.settle();
    assert_eq!(screen.playground().page().name(), "right-is-positive");
    // Back, after a reload on the lesson.
    let mut screen = screen.reloaded();
    screen.0.state_mut().return_to(&summary);
    screen.settle();
    screen.click(&["Ten new questions"]);
    assert!(screen.shows("Question 1 of 10"));
    assert!(matches!(screen.playground().page(), Page::Quiz { seed: 1.. }));
}

#[test]
fn starting_afresh_gives_new_questions_and_a_quiz_left_part_way_goes_on() {
    let mut screen = Screen::new("quiz=0&answers=30");
    screen.click(&["Learn", "Take a ten-question quiz"]);
    assert!(screen.shows("Question 2 of 10"));
    let mut seeds = std::collections::BTreeSet::from([0]);
    screen.click(&["Reset quiz"]);
    for _ in 0..3 {
        screen.click(&["Learn", "Take a ten-question quiz"]);
        assert!(screen.shows("Question 1 of 10") && seeds.insert(screen.playground().quiz_seed()));
    }
}

#[test]
fn answers_that_cannot_be_the_quizs_are_refused_with_the_cause() {
    let refusal = |link: &str| playground("").apply(Edit::Load(link.to_owned())).unwrap_err();
    assert!(refusal("quiz=0&answers=30,x").starts_with("answers: “x”"));
    assert_eq!(
        refusal("quiz=0&answers=1,2,3,4,5,6,7,8,9,10,11"),
        "answers: there are 11 answers to 10 questions"
    );
}

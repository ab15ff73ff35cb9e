//! What Previous, Reveal and Next do on each page. An empty list means that there is no such move.

use crate::learn::answer::Answer;
use crate::learn::lessons::Lesson;
use crate::learn::question::{Kind, Question};
use crate::math::Angle;
use crate::playground::{CharacterEdit, Edit, Mode, Page, Playground, ViewEdit};

/// Steps of this size visit every multiple of 15° before they repeat.
const NEXT_ANGLE_DEGREES: f64 = 105.0;
/// For a character that stands still, in cm/s.
const STARTING_SPEED: f64 = 500.0;

#[derive(Default)]
pub struct Moves {
    pub previous: Vec<Edit>,
    pub reveal: Vec<Edit>,
    pub next: Vec<Edit>,
}

impl Moves {
    pub fn of(playground: &Playground) -> Self {
        match playground.mode() {
            Mode::Lesson { lesson, .. } => in_a_lesson(playground, lesson),
            Mode::Quiz { question, answer, .. } => in_the_quiz(playground, question, answer.is_some()),
            _ => on_a_scene(playground),
        }
    }
}

fn show_readout(playground: &Playground) -> Vec<Edit> {
    playground
        .scene()
        .view
        .readout_hidden
        .then(|| ViewEdit::ReadoutHidden(false).into())
        .into_iter()
        .collect()
}

/// Each move sets another angle to guess.
fn on_a_scene(playground: &Playground) -> Moves {
    let world = playground.world();
    let turn = |degrees: f64| {
        let heading = world.character.heading + Angle::from_degrees(degrees);
        let edit = if world.direction.idle {
            CharacterEdit::GroundVelocity(heading.unit() * STARTING_SPEED)
        } else {
            CharacterEdit::Heading(heading)
        };
        vec![ViewEdit::ReadoutHidden(true).into(), edit.into()]
    };
    Moves {
        previous: turn(-NEXT_ANGLE_DEGREES),
        reveal: show_readout(playground),
        next: turn(NEXT_ANGLE_DEGREES),
    }
}

fn in_a_lesson(playground: &Playground, lesson: &Lesson) -> Moves {
    let engine = playground.scene().view.engine;
    let open = |other: Option<&'static Lesson>| other.map(Page::Lesson).map(Edit::Open).into_iter().collect();
    let previous = lesson.listed_beside(engine).take_while(|other| other.id != lesson.id).last();
    Moves { previous: open(previous), reveal: show_readout(playground), next: open(lesson.next_in(engine)) }
}

fn in_the_quiz(playground: &Playground, question: &Question, is_answered: bool) -> Moves {
    let mut moves = Moves::default();
    if !playground.attempt().answers().is_empty() {
        moves.previous.push(Edit::PreviousQuestion);
    }
    if !is_answered {
        if let (Kind::DragToTheAngle, Answer::Angle(truth)) = (question.kind, question.truth) {
            moves.reveal.push(CharacterEdit::Heading(playground.world().direction.base.yaw + truth).into());
        }
        moves.reveal.push(Edit::Answer(question.truth));
        moves.next.push(Edit::Answer(question.truth));
    }
    moves.next.push(Edit::NextQuestion);
    moves
}

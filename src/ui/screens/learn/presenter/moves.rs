//! What Previous, Reveal and Next do on each page. An empty list means that there is no such move.

use egui::Ui;

use crate::learn::answer::Answer;
use crate::learn::lessons::{Group, Lesson};
use crate::learn::question::{Kind, Question};
use crate::math::Angle;
use crate::playground::{CharacterEdit, Edit, EnemyEdit, Mode, Page, Playground, ViewEdit};
use crate::scene::Screen;
use crate::ui::screens::learn::quiz_start::start_quiz;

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
    pub fn of(ui: &Ui, playground: &Playground) -> Self {
        match playground.mode() {
            Mode::Lesson { lesson, solved, revealed, .. } => {
                in_a_lesson(ui, playground, lesson, *solved || *revealed)
            }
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

fn in_a_lesson(ui: &Ui, playground: &Playground, lesson: &Lesson, shows_ending: bool) -> Moves {
    let engine = playground.scene().view.engine;
    let open = |other| Edit::Open(Page::Lesson(other));
    let listed = || Lesson::all().filter(|other| other.is_listed_in(engine) || other.id == lesson.id);
    let next = match listed().skip_while(|other| other.id != lesson.id).nth(1) {
        _ if lesson.group() == Group::Course && lesson.next_in(engine).is_none() => {
            start_quiz(ui, playground)
        }
        Some(next) => open(next),
        None => Edit::Open(Page::Screen(Screen::Learn)),
    };
    Moves {
        previous: listed().take_while(|other| other.id != lesson.id).last().map(open).into_iter().collect(),
        reveal: (!shows_ending)
            .then_some(Edit::RevealLesson)
            .into_iter()
            .chain(show_readout(playground))
            .collect(),
        next: vec![next],
    }
}

fn in_the_quiz(playground: &Playground, question: &Question, is_answered: bool) -> Moves {
    let mut moves = Moves::default();
    if !playground.attempt().answers().is_empty() {
        moves.previous.push(Edit::PreviousQuestion);
    }
    if !is_answered {
        moves.reveal.extend(show_answer(playground, question));
        moves.reveal.push(Edit::Answer(Answer::Skipped));
        moves.next.push(Edit::Answer(Answer::Skipped));
    }
    moves.next.push(Edit::NextQuestion);
    moves
}

/// For a question that is answered by changing the scene.
fn show_answer(playground: &Playground, question: &Question) -> Option<Edit> {
    match (question.kind, question.truth) {
        (Kind::DragToTheAngle, Answer::Angle(truth)) => {
            Some(CharacterEdit::Heading(playground.world().direction.base.yaw + truth).into())
        }
        (Kind::HalfTurnTime, Answer::Seconds(goal)) => {
            Some(EnemyEdit::TurnSpeed(playground.turn_response().speed_for(goal).ok()?).into())
        }
        _ => None,
    }
}

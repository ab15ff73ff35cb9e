//! A teacher's drafts, and sitting exercises without the canvas.

use crate::learn::question::Kind;
use crate::playground::{ExerciseEdit, Playground};
use crate::testing::playground;

fn with_questions(link: &str, count: usize) -> Playground {
    let mut teacher = playground(&format!("exercises=edit&vel=0,300,0&{link}"));
    (0..count).for_each(|_| teacher.apply(ExerciseEdit::Add(Kind::GuessTheAngle)).unwrap());
    teacher
}

#[test]
fn deleting_a_question_does_not_lose_a_larger_earlier_set() {
    let mut teacher = with_questions("", 3);
    let add = ExerciseEdit::Add(Kind::GuessTheAngle);
    for edit in [ExerciseEdit::NewDraft, add, ExerciseEdit::Delete(0), ExerciseEdit::BringBackDraft] {
        teacher.apply(edit).unwrap();
    }
    assert_eq!(teacher.classroom().draft.exercises.len(), 3);
}

#[test]
fn a_screen_reader_is_led_from_the_name_to_a_result_in_the_teachers_engine() {
    let mut student = playground(&with_questions("engine=godot", 1).share_link("", false));
    assert!(student.summary().contains("1 question. Type your name"));
    student.apply(ExerciseEdit::Name("Анна".to_owned())).unwrap();
    for label in ["Start", "−1.57", "See how you did"] {
        let step = student.steps(0).into_iter().find(|step| step.label.contains(label));
        student.apply(step.expect(label).edit).unwrap();
    }
    assert!(student.summary().contains("Finished: 1 of 1"), "{}", student.summary());
    assert!(student.has_result_to_hand_in() && student.result_link("").contains("engine=godot"));
}

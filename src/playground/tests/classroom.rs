//! A teacher's drafts, and sitting exercises on a shared computer, without the canvas.

use crate::learn::answer::Answer;
use crate::learn::question::Kind;
use crate::math::Angle;
use crate::playground::{DraftEdit, Edit, EnemyEdit, ExerciseEdit, Page, Playground, Saved};
use crate::scene::Screen;
use crate::testing::playground;

fn with_questions(link: &str, count: usize) -> Playground {
    let mut teacher = playground(&format!("exercises=edit&vel=0,300,0&{link}"));
    (0..count).for_each(|_| teacher.edit(DraftEdit::Add(Kind::GuessTheAngle)));
    teacher
}

fn start(student: &mut Playground, name: &str) {
    student.edit(ExerciseEdit::Name(name.to_owned()));
    student.edit(ExerciseEdit::Start);
}

fn answer(student: &mut Playground, count: usize) {
    for _ in 0..count {
        student.edit(Edit::Answer(Answer::Angle(Angle::from_degrees(90.0))));
        student.edit(Edit::NextQuestion);
    }
}

/// Writes a tab's changes to the storage that all tabs share.
fn store(tab: &mut Playground, storage: &mut Saved) {
    tab.take_saved_changes().into_iter().for_each(|change| storage.apply(change));
    *storage = Saved::parse(&storage.to_text());
}

#[test]
fn undo_in_the_editor_takes_back_questions_and_the_scene_in_the_order_that_they_were_changed() {
    let mut teacher = with_questions("", 3);
    let edits: [Edit; 3] =
        [DraftEdit::Delete(0).into(), EnemyEdit::TurnSpeed(2.0).into(), DraftEdit::NewSet.into()];
    let state =
        |teacher: &Playground| (teacher.draft().exercises.len(), teacher.scene().setup.enemies.turning.speed);
    for edit in edits {
        teacher.edit(edit);
    }
    for (edit, expected) in
        [(Edit::Undo, (2, 2.0)), (Edit::Undo, (2, 8.0)), (Edit::Undo, (3, 8.0)), (Edit::Redo, (2, 8.0))]
    {
        teacher.edit(edit);
        assert_eq!(state(&teacher), expected);
    }
}

#[test]
fn two_editor_tabs_keep_each_others_questions() {
    let mut storage = Saved::default();
    store(&mut with_questions("", 1), &mut storage);
    let mut tabs = [0, 1].map(|_| Playground::new("exercises=edit&vel=0,300,0", storage.clone()));
    for title in ["Left", "Left tab"] {
        tabs[0].edit(DraftEdit::Title(title.to_owned()));
        store(&mut tabs[0], &mut storage);
        tabs[1].edit(DraftEdit::Add(Kind::GuessTheAngle));
        store(&mut tabs[1], &mut storage);
    }
    assert_eq!(storage.drafts, tabs.each_ref().map(|tab| tab.draft().to_text()));
    assert_eq!(tabs.each_ref().map(|tab| tab.reloaded().draft().exercises.len()), [1, 3]);
}

#[test]
fn saved_drafts_and_a_place_of_version_1_open_whole() {
    let (draft, earlier) = (with_questions("", 2), with_questions("", 3));
    let mut student = playground(&draft.share_link("", true));
    start(&mut student, "Zoë");
    answer(&mut student, 1);
    let texts = [draft.draft().to_text(), earlier.draft().to_text(), student.sitting().result().to_text()];
    let pairs = ["draft", "earlier-draft", "place"].into_iter().zip(&texts);
    let saved =
        Saved::parse(&form_urlencoded::Serializer::new("v=1".to_owned()).extend_pairs(pairs).finish());

    let mut teacher = Playground::new("exercises=edit", saved.clone());
    assert_eq!(teacher.draft(), draft.draft());
    teacher.edit(DraftEdit::OpenSaved(saved.drafts[0].clone()));
    assert_eq!(teacher.draft(), earlier.draft());
    let mut student = Playground::new(&draft.share_link("", true), saved);
    start(&mut student, "Zoë");
    assert_eq!(student.question_place(), "Question 2 of 2");
}

#[test]
fn editing_a_set_that_was_handed_out_warns_and_its_results_are_still_marked() {
    let mut teacher = with_questions("", 1);
    teacher.edit(ExerciseEdit::HandOut);
    let mut student = playground(&teacher.share_link("", false));
    start(&mut student, "Zoë");
    answer(&mut student, 1);
    teacher.edit(DraftEdit::Add(Kind::GuessTheAngle));
    assert!(teacher.notice().unwrap().text.contains("Get a new link"));
    teacher.edit(ExerciseEdit::MarkSet);
    teacher.edit(ExerciseEdit::Pasted(student.result_link("")));
    assert_eq!((teacher.class().students[0].right_count(), teacher.draft().exercises.len()), (1, 2));
}

#[test]
fn a_shared_computer_asks_for_a_name_and_resumes_each_student_and_each_set() {
    let links = [2, 3].map(|count| with_questions("", count).share_link("", true));
    let (mut storage, mut kept) = (Saved::default(), String::new());
    let sittings = [(0, "Zoë", 2), (1, "Zoë", 1), (0, "Sam", 1)];
    for (set, name, answers) in sittings {
        let mut student = Playground::in_tab(&links[set], storage.clone(), &kept);
        assert_eq!(student.name_asked_for(), Some(""));
        start(&mut student, name);
        assert_eq!(student.attempt().answers().len(), 0);
        answer(&mut student, answers);
        store(&mut student, &mut storage);
        kept = student.tab_text(1 << 20).text;
    }
    for (set, name, answers) in sittings {
        let mut student = Playground::in_tab(&links[set], storage.clone(), &kept);
        assert!(student.offer_to_resume().is_some() && !student.summary().contains(name));
        start(&mut student, &format!(" {}", name.to_uppercase()));
        assert_eq!((student.sitting().name.as_str(), student.attempt().answers().len()), (name, answers));
    }
}

#[test]
fn a_students_reset_can_be_undone_and_learn_leads_back_to_a_set_left_halfway() {
    let mut student = playground(&with_questions("", 2).share_link("", false));
    start(&mut student, "Zoë");
    answer(&mut student, 1);
    student.edit(Edit::Open(Page::Screen(Screen::Learn)));
    student.edit(student.way_back_to_exercises().unwrap().edit);
    answer(&mut student, 1);
    let result = student.result_link("");
    student.edit(Edit::Reset);
    let mut undone = student.reloaded();
    undone.edit(Edit::Undo);
    assert_eq!((undone.has_result_to_hand_in(), undone.result_link("")), (true, result));
    start(&mut student, "Zoë");
    assert_eq!(student.question_place(), "Question 1 of 2");
}

#[test]
fn a_thousand_results_stay_out_of_the_address_and_outlast_a_reload_and_a_reset() {
    let mut teacher = with_questions("", 1);
    let mut student = playground(&teacher.share_link("", false));
    start(&mut student, "Zoë");
    answer(&mut student, 1);
    let mut result = student.sitting().result();
    let links = (0..1000).map(|number| {
        result.name = format!("{number} {}", "Имя ".repeat(14));
        format!("#student-result={}", result.to_text())
    });
    teacher.edit(ExerciseEdit::MarkSet);
    teacher.edit(ExerciseEdit::Pasted(links.collect::<Vec<_>>().join("\n")));
    assert_eq!(teacher.address_text(), "v=1&vel=0,300,0&exercises=results");
    assert_eq!(playground(&teacher.class_link("").unwrap()).class().students.len(), 1000);
    teacher.edit(Edit::Reset);
    let mut teacher = teacher.reloaded();
    teacher.edit(Edit::Undo);
    assert_eq!(teacher.class().students.len(), 1000);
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

#[test]
fn a_question_takes_the_scene_as_shown_and_nothing_that_plays_no_part() {
    let mut teacher = with_questions("body=movement&enemy=0,900,0&target=0,0&blend=8way&play-rate=3,2", 0);
    teacher.run(crate::testing::FRAME, 60);
    teacher.edit(DraftEdit::Add(Kind::GuessTheAngle));
    teacher.edit(DraftEdit::Add(Kind::WhichWay));
    let [angle, way] = &teacher.draft().exercises[..] else { panic!("not two questions") };
    assert_eq!(angle.question().truth, Answer::Angle(Angle::ZERO));
    assert_eq!(angle.scene_text(), "v=1&vel=0,300,0&yaw=90&body=movement");
    assert!(way.scene_text().ends_with("&target=0,0&enemy=0,900,0") && !way.scene_text().contains("sample"));
}

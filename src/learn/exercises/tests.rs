use super::{Class, Exercise, ExerciseSet, StudentResult};
use crate::learn::answer::Answer;
use crate::learn::question::Kind;
use crate::math::Engine;
use crate::scene::Scene;
use crate::testing::mutated;
use crate::text::Units;

/// A set and three results, as version 1 wrote them. Users have stored such links: never change these lines.
const RELEASED: &str = include_str!("../../../tests/links/version-1-exercises.txt");
const UNREAL: Units = Units(Engine::Unreal);

fn line(number: usize) -> &'static str {
    RELEASED.lines().nth(number).unwrap()
}

fn link(number: usize) -> String {
    format!("https://example.org/#{}", line(number))
}

fn read(link: &str) -> Result<Option<ExerciseSet>, String> {
    ExerciseSet::of_link(&Scene::parse(link)?.scene)
}

fn released_set() -> ExerciseSet {
    read(line(0)).unwrap().unwrap()
}

fn class(pasted: &str) -> Class {
    Class::new(released_set(), pasted).unwrap()
}

fn right_answer(kind: Kind, scene: &str) -> Result<String, String> {
    let exercise = Exercise::new(kind, scene, None, "")?;
    Ok(exercise.question().answer_text(exercise.question().truth, UNREAL))
}

#[test]
fn the_released_set_opens_whole_and_is_written_the_same() {
    let set = released_set();
    assert_eq!((set.title(), set.to_text().as_str()), ("Week 3: углы", line(0)));
    let answers: Vec<String> =
        set.questions().iter().map(|asked| asked.answer_text(asked.truth, UNREAL)).collect();
    assert_eq!(answers, ["+60°", "−90°", "To its left", "0.50 s"]);
    assert_eq!(read(&format!("({}).", link(0))).unwrap().unwrap(), set);
}

#[test]
fn the_released_results_give_this_table_in_which_text_stays_text() {
    let expected = "\
        Question\tPrompt\tCorrect\tLeft and right swapped\tEnemy's side mistaken\tSize misjudged\tTurn too fast\tTurn too slow\n\
        1\t\"'=A1; какой угол?\"\t1\t1\t0\t1\t0\t0\n\
        2\t左へ歩かせて\t2\t1\t0\t0\t0\t0\n\
        3\tWhich way will the enemy turn to face the target?\t1\t0\t2\t0\t0\t0\n\
        4\t'<b>Half</b> a second\t1\t0\t0\t0\t1\t1\n\
        \n\
        Name\tCorrect\tQuestion 1\tQuestion 2\tQuestion 3\tQuestion 4\n\
        \"'=SUM(A1), \"\"B\"\"\"\t0\tLeft and right swapped\tLeft and right swapped\tEnemy's side mistaken\tTurn too slow\n\
        Анна\t4\tCorrect\tCorrect\tCorrect\tCorrect\n\
        太郎\t1\tSize misjudged\tCorrect\tEnemy's side mistaken\tTurn too fast\n";
    assert_eq!(class(&[1, 2, 3].map(link).join("\n")).table(UNREAL), expected);
}

#[test]
fn results_are_found_however_they_are_pasted() {
    let links = [1, 2, 3].map(link);
    let mut pastes: Vec<String> =
        ["", " ", ",", ";", "\t", "\r\n", ". Here is mine: ", "\">x</a><a href=\"", "。"]
            .map(|gap| links.join(gap))
            .into();
    pastes.push(links.join("\n").replace('&', "&amp;"));
    pastes.push(links.join("&data=1 ").replace('=', "%3D").replace('#', "%23"));
    pastes.push(links.iter().flat_map(|link| [&link[..60], "\r\n> ", &link[60..], "\n"]).collect());
    pastes.push(links.join(&"long mail ".repeat(10_000)));
    let clean = class(&links.join("\n")).table(UNREAL);
    for pasted in pastes {
        let class = class(&pasted);
        assert_eq!((class.table(UNREAL), class.remarks), (clean.clone(), Vec::new()), "{pasted:.300}");
    }
}

#[test]
fn links_that_cannot_simply_be_counted_are_named() {
    let made = |set_id: &str, answers| {
        let answers = Answer::parse_list(answers).unwrap();
        format!(
            "#student-result={}",
            StudentResult { name: "Анна".into(), set_id: set_id.into(), answers }.to_text()
        )
    };
    let (first, id) = (link(1), released_set().id());
    let pasted = [
        first.clone(),
        first.clone(),
        first[..first.len() - 12].to_owned(),
        made("00000000", "1,2,3,4s"),
        made(&id, "1"),
        made(&id, "1,2,3,4s"),
        "#student-result=2.e30.00000000".to_owned(),
        link(0),
    ];
    let class = class(&pasted.join("\n"));
    let expected = [
        "Link 2, from “Анна”, repeats an earlier one, and is counted once.",
        "Link 3, from “Анна”, is damaged or cut short, and is not counted.",
        "Link 4, from “Анна”, answers other exercises, or these before an edit, and is not counted.",
        "Link 5, from “Анна”, answers 1 of the 4 questions, and is not counted.",
        "Link 6, from “Анна”, has the name of an earlier one but other answers. Both are counted.",
        "Link 7 is from a newer Yaw Lab, and is not counted.",
        "One link holds no result. A student gets theirs after the last question.",
    ];
    assert_eq!(class.remarks, expected);
    assert_eq!(class.students.len(), 2);
}

#[test]
fn a_set_that_is_cut_anywhere_or_newer_is_refused() {
    let whole = line(0);
    for length in "v=1&exercise-set=1".len()..whole.len() {
        assert!(read(&whole[..length]).is_err(), "{length}");
    }
    let newer = read(&whole.replace("exercise-set=1", "exercise-set=2")).unwrap_err();
    assert_eq!(newer, "exercise-set: this Yaw Lab reads version 1, not “2”");
}

#[test]
fn a_mutated_result_never_changes_a_students_marks() {
    let mut random = fastrand::Rng::with_seed(1);
    let (set, clean) = (released_set(), link(1));
    for _ in 0..500 {
        let class =
            Class::new(set.clone(), &mutated(&clean, &[".", "=", "%", "é", "student-result="], &mut random))
                .unwrap();
        assert!(class.students.iter().all(|student| student.name == "Анна" && student.right_count() == 4));
    }
}

#[test]
fn a_scene_gives_its_own_answer_or_says_what_it_lacks() {
    let enemy = "target=0,0&enemy=0,900,0";
    assert_eq!(right_answer(Kind::GuessTheAngle, "vel=-300,0,0").unwrap(), "±180°");
    // ln(180) / 8 seconds, by the first enemy's own speed.
    assert_eq!(right_answer(Kind::HalfTurnTime, "turn=2&enemy=0,900,0,8").unwrap(), "0.65 s");
    // From 150° to a bearing of −150°, the short way is through 180°.
    let across_the_seam = "target=-866,-500&enemy=0,0,150";
    assert_eq!(right_answer(Kind::WhichWay, across_the_seam).unwrap(), "To its right");
    // Unwrapped, from 330° to 30° is −300°.
    let long_way = "target=866,500&enemy=0,0,-30&turn-bug=long-way";
    assert_eq!(right_answer(Kind::WhichWay, long_way).unwrap(), "To its left");
    for (kind, scene, cause) in [
        (Kind::GuessTheAngle, "v=1", "stands still"),
        (Kind::DragToTheAngle, "no-velocity=1", "reports no velocity"),
        (Kind::WhichWay, "v=1", "no enemy"),
        (Kind::WhichWay, "enemy=0,900,0", "does not turn"),
        (Kind::WhichWay, "target=0,0&enemy=900,0,0", "straight ahead or behind"),
        (Kind::HalfTurnTime, &format!("{enemy}&smooth=0"), "Smooth off"),
    ] {
        assert!(right_answer(kind, scene).unwrap_err().contains(cause), "{scene}");
    }
}

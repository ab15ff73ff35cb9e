use egui::vec2;

use super::Screen;
use crate::learn::code_lines::{direction_code, turn_code};
use crate::learn::lessons::Lesson;
use crate::named::Named as _;
use crate::playground::{Edit, Mode, Playground};
use crate::sim::mistake::Mistake;
use crate::sim::rotation::TurnBug;
use crate::testing::{FRAME, playground};

/// What each lesson asks its learner to do.
fn solve(screen: &mut Screen, id: &str) {
    match id {
        "forward" => screen.drag("Velocity arrow", screen.toward(0.0, 200.0)),
        "right-is-positive" => screen.drag("Velocity arrow", screen.toward(90.0, 200.0)),
        "relative" => screen.drag("Base rotation arrow", screen.toward(180.0, 200.0)),
        "straight-back" => screen.drag("Velocity arrow", screen.toward(190.0, 200.0)),
        "speed" => screen.drag("Velocity arrow", screen.toward(45.0, 60.0)),
        "weights" => screen.drag("Velocity arrow", screen.toward(45.0, 400.0)),
        "enemy-angle" => screen.drag("Target", screen.node("Enemy 1").rect().center() + vec2(-120.0, -60.0)),
        "tank-and-drone" => screen.click(&["Drone 15"]),
        "local-velocity" | "world-velocity" | "sign-flipped" | "unsigned" | "unwrapped" | "radians"
        | "atan2-swapped" | "quaternion-part" | "wrong-way-rotation" => {
            screen.click(&[direction_code(None)]);
        }
        "mesh-offset" | "control-rotation" => screen.click(&["Actor"]),
        "pitch-left-in" => screen.click(&["Zero the base's pitch and roll"]),
        "vertical-velocity" => {
            screen.click(&["Zero the vertical velocity", "Calculate only above the idle threshold"]);
        }
        "idle-jitter" => screen.click(&["Calculate only above the idle threshold"]),
        "orient-to-movement" => screen.click(&["Body mode", "Fixed"]),
        "idle-zero" => screen.click(&["A row of Idle samples at speed 0"]),
        "seam" => screen.click(&["Wrap Input"]),
        "velocity-source" => screen.click(&["Movement reports no velocity"]),
        "remote-aim" | "thread-safety" | "missing-instance" => screen.click(&["Next lesson"]),
        "long-way" | "overshoot" | "per-frame" | "tilt" | "zero-distance" | "behind-stall" => {
            screen.click(&[turn_code(TurnBug::from_key(id).unwrap())[1]]);
        }
        "saturated" => screen.click(&["Turn law", "Ease out"]),
        "forward-axis" => screen.type_into("Rotation offset", "180"),
        other => panic!("no solution for {other}"),
    }
}

#[test]
fn each_lesson_starts_unsolved_stays_so_and_is_solved_by_what_it_asks() {
    assert_eq!(Lesson::all().count(), 8 + 21 + 8);
    for lesson in Lesson::all() {
        if let Some(exercise) = &lesson.exercise {
            playground(exercise.scene);
        }
        let mut screen = Screen::sized(&format!("lesson={}", lesson.id), vec2(1280.0, 720.0), false);
        for _ in 0..50 {
            screen.0.state_mut().apply(Edit::Step { dt: FRAME, frames: 6 }).unwrap();
        }
        screen.settle();
        assert!(screen.playground().saved().done.is_empty(), "{} starts solved", lesson.id);
        solve(&mut screen, lesson.id);
        assert!(screen.playground().saved().done.contains(lesson.id), "{} was not solved", lesson.id);
    }
}

#[test]
fn every_mistake_has_a_lesson() {
    let ids =
        Mistake::ALL.iter().map(|mistake| mistake.key()).chain(TurnBug::ALL.iter().map(|bug| bug.key()));
    assert_eq!(ids.filter(|id| Lesson::find(id).is_none()).collect::<Vec<_>>(), [""; 0]);
    assert!(
        playground("")
            .apply(Edit::Load("lesson=nope".to_owned()))
            .unwrap_err()
            .starts_with("lesson: there is no lesson “nope”")
    );
}

#[test]
fn leaving_a_lesson_the_quiz_or_diagnose_brings_back_the_users_scene() {
    let own = "v=1&vel=0,-200,0&engine=unity";
    let mut screen = Screen::new(own);
    screen.click(&["Learn", "Forward is 0"]);
    solve(&mut screen, "forward");
    assert_eq!(screen.playground().link_text(), format!("{own}&lesson=forward"));
    assert_eq!(screen.playground().share_link("", false), "#v=1&lesson=forward");
    let reloaded = Playground::new(&screen.playground().link_text(), screen.playground().saved().clone());
    assert_eq!(reloaded.link_text(), screen.playground().link_text());
    for route in [&["← All lessons", "Play"][..], &["Learn", "Start the quiz", "Play"], &["Diagnose", "Play"]]
    {
        screen.click(route);
        assert_eq!(screen.playground().scene().to_text(), own);
    }
}

#[test]
fn the_quiz_hides_the_answer_then_explains_a_wrong_one_with_the_picture() {
    let mut screen = Screen::new("");
    screen.click(&["Learn", "Start the quiz"]);
    let question = |screen: &Screen| match screen.playground().mode() {
        Mode::Quiz { question, .. } => question.clone(),
        _ => panic!("not in the quiz"),
    };
    assert!(screen.playground().scene().view.readout_hidden);
    let first = question(&screen);
    screen.click(&[&first.choice_label(-first.truth, screen.playground().units())]);
    assert!(screen.shows("the other side") && !screen.playground().scene().view.readout_hidden);
    assert_eq!(screen.playground().rival_angle(), Some((-first.truth.degrees(), "your answer")));

    screen.click(&["Next question"]);
    let wanted = screen.playground().world().character.yaw + question(&screen).truth;
    screen.drag("Velocity arrow", screen.toward(wanted.degrees() as f32, 200.0));
    screen.click(&["Check", "Next question"]);
    screen.click(&[if question(&screen).truth.degrees() < 0.0 { "To its left" } else { "To its right" }]);
    assert!(screen.shows("2 of 3 correct"));
    assert_eq!(screen.playground().share_link("", false), "#v=1&quiz=0");
    assert_eq!(question(&Screen::new("quiz=0")), first);
}

#[test]
fn a_teacher_can_hide_the_readout_and_reveal_it() {
    let mut screen = Screen::new("vel=0,300,0&hide=1");
    assert!(
        !screen.shows("+90") && !screen.shows("Walk right") && !screen.playground().summary().contains("90")
    );
    screen.click(&["Reveal"]);
    assert!(screen.shows("+90.0° right"));
}

#[test]
fn diagnose_draws_the_numbers_names_the_causes_and_opens_their_lessons() {
    let mut screen = Screen::new("");
    screen.click(&["Diagnose"]);
    for engine in ["Unity", "Godot", "Bevy", "Blender", "Unreal"] {
        screen.click(&["Your engine", engine]);
        assert!(screen.shows("The base is not flattened"), "{engine}");
    }
    screen.type_into("Velocity, in world space", "X=0 Y=300 Z=0");
    screen.type_into("Rotation, or only its yaw", "90");
    for (observed, answer) in [
        ("0", "Your number is right"),
        ("37", "No known mistake"),
        ("1 2 3 4", "should be one number"),
        ("-90", "2 mistakes give"),
    ] {
        screen.type_into("The angle it gave", observed);
        assert!(screen.shows(answer), "{observed}");
    }
    assert_eq!(screen.playground().scene().to_text(), "v=1&vel=0,300,0&yaw=90");
    screen.click(&["Open the lesson local-velocity"]);
    assert!(screen.shows("It is correct only at yaw 0"));
}

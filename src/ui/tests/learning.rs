use egui::vec2;

use super::Screen;
use crate::learn::code_lines::{direction_code, turn_code};
use crate::learn::lessons::Lesson;
use crate::named::Named as _;
use crate::playground::{Edit, Playground};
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
        "long-way"
        | "overshoot"
        | "per-frame"
        | "tilt"
        | "zero-distance"
        | "behind-stall"
        | "relative-as-absolute"
        | "clamp-before-wrap"
        | "through-the-limit" => {
            screen.click(&[turn_code(TurnBug::from_key(id).unwrap())[1]]);
        }
        "saturated" => screen.click(&["Turn law", "Ease out"]),
        "forward-axis" => screen.type_into("Rotation offset", "180"),
        other => panic!("no solution for {other}"),
    }
}

#[test]
fn each_lesson_starts_unsolved_stays_so_and_is_solved_by_what_it_asks() {
    assert_eq!(Lesson::all().count(), 8 + 21 + 11);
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
    for route in [
        &["← All lessons", "Play"][..],
        &["Learn", "Take a ten-question quiz", "Play"],
        &["Diagnose", "Play"],
    ] {
        screen.click(route);
        assert_eq!(screen.playground().scene().to_text(), own);
    }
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

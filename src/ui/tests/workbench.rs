//! Building a blend space, finding what is wrong with it and mending that.

use egui::vec2;
use glam::dvec2;

use super::Screen;
use crate::blend::space::Sample;
use crate::testing::{assert_near, assert_playing};

const SLOW_BACKPEDAL: &str = "screen=blend&range=-180,0,180,450&sample=Idle,-180,0&sample=Idle,180,0\
    &sample=Run back,-180,300&sample=Run left,-90,450&sample=Run forward,0,450&sample=Run right,90,450\
    &sample=Run back,180,300";

fn samples(screen: &Screen) -> &[Sample] {
    &screen.playground().world().animator.space.samples
}

fn foot_slide(screen: &Screen) -> f64 {
    let world = screen.playground().world();
    world.animator.foot_slide(&world.character).unwrap()
}

#[test]
fn a_slow_backpedal_is_named_shown_and_fixed() {
    let mut screen = Screen::sized(SLOW_BACKPEDAL, vec2(1280.0, 720.0), false);
    assert!(screen.shows("plays 64% “Run right”") && screen.shows("play rate of 1.5"));
    screen.click(&["Show me"]);
    let animator = &screen.playground().world().animator;
    assert_near(animator.space.clip_weight(&animator.weights, "Run right"), 0.64, 1e-3);
    screen.click(&["Fix it"]);
    assert!(screen.playground().world().animator.space.warnings.is_empty());
    assert_near(foot_slide(&screen), 0.0, 0.1);
}

#[test]
fn each_fix_cures_its_warning() {
    for text in [
        "sample=Back,180,300",
        "sample=Idle,0,0&sample=A,-180,300&sample=A,180,300",
        "range=-180,0,180,400",
        "axes=local&method=simple",
        "one-axis=1&sample=Forward,0,0&sample=Back,180,0",
    ] {
        let mut screen = Screen::new(&format!("screen=blend&{text}"));
        screen.click(&["Fix it"]);
        assert!(screen.playground().world().animator.space.warnings.is_empty(), "{text}");
    }
}

#[test]
fn four_speeds_make_a_layout_in_one_undo_step() {
    let mut screen = Screen::new("screen=blend&engine=unity&axes=local");
    let before = screen.playground().link_text();
    screen.click(&["New from speeds…"]);
    screen.type_into("Backpedal", "3");
    screen.click(&["Make the layout"]);
    assert_eq!(samples(&screen).len(), 17);
    let back = samples(&screen).iter().find(|sample| sample.clip == "Run back").unwrap();
    assert_eq!(back.position, dvec2(0.0, -3.0));
    screen.click(&["Undo"]);
    assert_eq!(screen.playground().link_text(), before);
}

#[test]
fn a_typed_speed_is_mirrored_and_moves_the_clip_unless_that_was_set_apart() {
    let mut screen = Screen::new("screen=blend&sample=Idle,0,0&sample=Left,-90,300&sample=Right,90,300");
    assert!(screen.node("Name of sample 3").rect().top() < screen.node("Name of sample 1").rect().top());
    screen.click(&["Mirror left and right"]);
    screen.type_into("Speed of sample 3", "400");
    assert_eq!(samples(&screen)[1], Sample::new("Left", dvec2(-90.0, 400.0)));
    screen.type_into("Clip speed of sample 3", "250");
    screen.type_into("Speed of sample 3", "500");
    screen.type_into("Play rate of sample 3", "2");
    let left = &samples(&screen)[1];
    assert_eq!((left.position, left.motion, left.play_rate), (dvec2(-90.0, 500.0), dvec2(-90.0, 250.0), 2.0));
    screen.click(&["Delete"]);
    assert_eq!(samples(&screen).len(), 1);
}

#[test]
fn one_click_goes_to_the_worst_foot_slide() {
    let mut screen = Screen::new("screen=blend");
    // Halfway between two runs at 600, the pose moves at 424.
    screen.click(&["Colour by", "Foot slide", "Show worst: 176 cm/s"]);
    assert_near(foot_slide(&screen), 600.0 - 424.26, 0.1);
}

#[test]
fn a_line_has_one_coordinate_and_keeps_its_samples_on_it() {
    let mut screen = Screen::new("screen=blend&one-axis=1&vel=300,0,0&sample=Left,-90,0&sample=Right,90,0");
    assert_playing(&screen.playground().world().animator.playing(), &[("Left", 0.5), ("Right", 0.5)]);
    assert!(screen.playground().world().animator.space.warnings.is_empty());
    assert!(screen.shows("Direction of sample 1") && !screen.shows("Speed of sample 1"));
    screen.drag("Selected sample", screen.node("Blend space plot").rect().center_top() + vec2(0.0, 30.0));
    assert!(samples(&screen)[0].position.x > -45.0);
    assert_eq!(samples(&screen)[0].position.y, 0.0);
}

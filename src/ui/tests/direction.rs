//! The Direction screen.

use egui::vec2;

use super::Screen;
use crate::scene::DirectionStage;
use crate::testing::{FRAME, assert_near};

#[test]
fn both_inputs_can_be_typed_in_the_picked_engines_terms() {
    let mut screen = Screen::new("vel=0,300,0&screen=direction");
    screen.type_into("Base yaw", "−45,5°");
    assert_near(screen.direction(), 135.5, 1e-6);
    screen.click(&["Engine", "Godot"]);
    screen.type_into("Base yaw", "0");
    screen.type_into("Velocity Z", "-3");
    assert!(screen.shows("−0.785 rad forward-right"));
    screen.click(&["Play"]);
    assert!(screen.shows("Why is right negative?"));
}

#[test]
fn the_steps_carry_the_numbers_and_a_switch_picks_its_stage() {
    let mut screen = Screen::new("vel=100,20,0&pitch=30&screen=direction");
    assert!(screen.shows("forward · v = +0.98") && screen.shows("right · v = +0.20 is not below 0"));
    screen.click(&["Drop pitch and roll"]);
    assert_near(screen.direction(), 31.9, 0.05);
    assert_eq!(screen.playground().scene().view.stage, DirectionStage::Flatten);
    assert!(screen.shows("Walker: Wrong") && screen.shows("Walker: Correct"));
}

#[test]
fn one_click_makes_the_seam_flip_and_wrap_input_cures_it() {
    let mut screen = Screen::new("vel=500,0,0&screen=direction&stage=smoothing");
    let nearest_to_forward = |screen: &mut Screen| {
        let frames = (0..240).map(|_| {
            screen.0.state_mut().apply(crate::playground::Edit::Step { dt: FRAME, frames: 1 }).unwrap();
            screen.playground().world().animator.smoothed_direction().abs()
        });
        frames.skip(120).fold(180.0, f64::min)
    };
    screen.click(&["Make the seam flip"]);
    assert!(nearest_to_forward(&mut screen) < 30.0);
    screen.click(&["Wrap Input"]);
    assert!(nearest_to_forward(&mut screen) > 175.0);
}

#[test]
fn on_a_phone_each_stage_is_a_button_away() {
    let mut screen = Screen::sized("vel=0,2,0&screen=direction", vec2(390.0, 2000.0), true);
    screen.click(&["4. Idle gate", "Gate"]);
    assert_near(screen.direction(), 90.0, 1e-9);
    screen.click(&["Similar nodes, and when to use each"]);
    assert!(screen.shows("Vector Length XY"));
}

//! My code, on the Diagnose screen.

use egui::{Event, Key, Modifiers, vec2};

use super::Screen;
use crate::diagnose::code::Trial;
use crate::testing::{assert_near, playground};

const MAP: &str = "Map of heading against yaw";
const UNSIGNED: &str = "float angle = Vector3.Angle(transform.forward, velocity);";

fn with_code(engine: &str, code: &str) -> Screen {
    let mut screen = Screen::new(&format!("screen=diagnose&engine={engine}"));
    screen.click(&["My code"]);
    screen.type_into("Your code", code);
    screen
}

fn trial(screen: &Screen) -> Trial {
    screen.playground().diagnosis().unwrap().code().unwrap().trial
}

#[test]
fn the_verdict_follows_the_typing() {
    let mut screen = with_code("unity", UNSIGNED);
    assert!(screen.shows("should give −90°") && screen.shows("Corrected, in Unity"));
    screen.type_into("Your code", "float angle = Wobble(transform.forward, velocity);");
    assert!(screen.shows("No verdict") && screen.shows("Wobble") && !screen.shows("Walker: Your code"));
    let right = "Vector3 l = transform.InverseTransformDirection(velocity);\n\
                 float angle = Mathf.Atan2(l.x, l.z) * Mathf.Rad2Deg;";
    screen.type_into("Your code", right);
    assert!(screen.shows("Your code is right") && !screen.shows("Corrected"));
    screen.type_into("Your code", &format!("{right}\ndir = Mathf.Lerp(dir, angle, 9f * Time.deltaTime);"));
    assert!(screen.shows("Right, except for its smoothing") && screen.shows("Open the lesson seam"));
}

#[test]
fn the_map_and_the_arrows_run_the_code_on_their_walker() {
    let mut screen = with_code("unity", UNSIGNED);
    let map = screen.node(MAP).rect();
    screen.drag(MAP, map.left_bottom() + vec2(-5.0, 5.0));
    assert_eq!(trial(&screen), Trial::level(-180.0, -180.0));
    screen.node(MAP).focus();
    screen.settle();
    screen.press(Modifiers::NONE, Key::ArrowUp);
    assert_eq!(trial(&screen), Trial::level(-180.0, -175.0));
    let origin = screen.0.state().arena().drawn.origin.unwrap();
    screen.drag("Base rotation arrow", origin + vec2(0.0, -80.0));
    screen.drag("Velocity arrow", origin + vec2(-60.0, -60.0));
    let playground = screen.playground();
    assert_near(playground.world().direction.degrees, -45.0, 0.2);
    assert_near(playground.diagnosis().unwrap().animator.smoothed_direction(), 45.0, 0.2);
}

#[test]
fn facing_code_turns_an_enemy_and_a_link_keeps_the_dragged_target() {
    let mut screen = with_code("unreal", "rotation = (target.position - position).angle() + PI");
    assert_eq!(screen.playground().scene().view.engine, crate::math::Engine::Godot2d);
    let target = screen.node("Target").rect().center();
    screen.drag("Target", target + vec2(-70.0, 40.0));
    let reopened = playground(&screen.playground().share_link("", false));
    for playground in [screen.playground(), &reopened] {
        let turn = playground.world().enemies[0].agent.heading() - playground.target_bearing().unwrap();
        assert_near(turn.degrees().abs(), 180.0, 0.01);
        assert_eq!(playground.diagnose_input().code.trial, Some(trial(&screen)));
    }
    screen.click(&["A log"]);
    assert_eq!(screen.playground().scene().view.engine, crate::math::Engine::Unreal);
    assert_eq!(screen.playground().world().enemy_count(), 0);
}

#[test]
fn a_name_is_rebound_from_its_menu() {
    let mut screen = with_code("godot-2d", "var direction = drift.rotated(-rotation).angle()");
    assert!(screen.shows("No verdict"));
    screen.click(&["What drift is", "the world velocity"]);
    assert!(screen.shows("Your code is right"));
    assert!(screen.playground().link_text().contains("bind=drift,velocity"));
}

#[test]
fn code_pasted_as_a_log_can_be_checked_and_a_huge_paste_loses_nothing() {
    let mut screen = Screen::new("screen=diagnose&engine=unity");
    screen.0.event(Event::Paste(UNSIGNED.to_owned()));
    screen.settle();
    screen.click(&["Check it as code", "Your code"]);
    screen.0.event(Event::Paste("x = 1;\n".repeat(5000)));
    screen.settle();
    assert!(screen.shows("That is over 20000 characters"));
    assert_eq!(screen.playground().diagnose_input().code.text, UNSIGNED);
}

//! The front page of Learn.

use egui::{Event, Key, vec2};
use egui_kittest::kittest::NodeT as _;

use super::Screen;
use super::lessons::solve;

const TILE: &str = "It steps to the wrong side";

fn is_idle(screen: &mut Screen) -> bool {
    screen.0.run_steps(30);
    !screen.0.ctx.has_requested_repaint()
}

#[test]
fn the_gallery_is_idle_until_a_tile_is_pointed_at_or_focused() {
    // The user's own scene would never come to rest.
    let mut screen = Screen::new("vel=0,300,0&screen=learn");
    assert!(is_idle(&mut screen));
    screen.node(TILE).hover();
    assert!(!is_idle(&mut screen));
    screen.0.event(Event::PointerGone);
    assert!(is_idle(&mut screen));
    screen.node(TILE).focus();
    assert!(!is_idle(&mut screen));
    assert_eq!(screen.playground().world().time, 0.0);
    screen.0.key_press(Key::Enter);
    screen.settle();
    assert_eq!(screen.playground().page().name(), "sign-flipped");
}

#[test]
fn each_group_has_its_own_tiles_and_further_reading_follows_the_engine() {
    let mut screen = Screen::new("screen=learn");
    assert!(screen.shows(TILE) && !screen.shows("It spins the long way round"));
    assert!(screen.shows("Further reading") && screen.shows("thread-safe"));
    screen.click(&["It turns wrongly"]);
    assert!(!screen.shows(TILE) && screen.shows("It spins the long way round"));
    assert!(!Screen::new("screen=learn&engine=godot").shows("thread-safe"));
}

#[test]
fn the_course_continues_at_the_first_step_that_is_not_done() {
    let mut screen = Screen::new("screen=learn");
    let is_done =
        |screen: &Screen| screen.node("Forward is 0").accesskit_node().toggled() == Some(true.into());
    assert!(!is_done(&screen));
    screen.click(&["Start the course"]);
    assert_eq!(screen.playground().page().name(), "forward");
    solve(&mut screen, "forward");
    screen.click(&["← All lessons"]);
    assert!(is_done(&screen));
    screen.click(&["Continue: Right is positive"]);
    assert_eq!(screen.playground().page().name(), "right-is-positive");
}

#[test]
fn on_a_phone_nothing_in_the_gallery_passes_the_right_edge() {
    let screen = Screen::sized("screen=learn", vec2(320.0, 640.0), true);
    for label in ["Start the course", "Tank and drone", "Take a ten-question quiz", "2D sprites", TILE] {
        assert!(screen.node(label).rect().right() <= 320.0, "{label}");
    }
}

#[test]
fn on_a_phone_no_two_texts_of_the_tiles_meet() {
    for (engine, width) in [("godot", 390.0), ("godot", 320.0), ("unreal", 390.0)] {
        let screen = Screen::sized(&format!("screen=learn&engine={engine}"), vec2(width, 4000.0), true);
        let texts = screen.painted();
        assert!(texts.iter().any(|(text, _)| text.starts_with("reads")));
        for (index, (text, rect)) in texts.iter().enumerate() {
            let other = texts[..index].iter().find(|(_, other)| other.intersects(*rect));
            assert_eq!(other, None, "{text} in {engine} at {width}");
        }
    }
}

//! Presenter mode, worked as with a clicker.

use egui::{Event, Key, Modifiers, vec2};

use super::Screen;

fn projector(scene: &str) -> Screen {
    let mut screen = Screen::sized(scene, vec2(1280.0, 720.0), false);
    screen.settle();
    screen
}

impl Screen {
    fn forward(&mut self) {
        self.press(Modifiers::NONE, Key::PageDown);
    }

    fn back(&mut self) {
        self.press(Modifiers::NONE, Key::PageUp);
    }
}

#[test]
fn the_ring_is_larger_and_only_what_the_scene_uses_has_controls() {
    // At the top speed, the velocity reaches the ring.
    let radius = |screen: &Screen| {
        let drawn = screen.0.state().arena().drawn;
        drawn.origin.unwrap().distance(drawn.velocity.unwrap()) * screen.0.ctx.zoom_factor()
    };
    let screen = projector("vel=600,0,0&present=1");
    assert!(radius(&screen) > 1.1 * radius(&projector("vel=600,0,0")));
    assert!(!screen.shows("Rotation speed") && !screen.shows("Run forward") && !screen.shows("Pause"));
    let screen = projector("enemy=0,900,0&blend=8way&present=1");
    assert!(screen.shows("Rotation speed") && screen.shows("Idle") && screen.shows("Pause"));
}

#[test]
fn on_a_scene_the_clicker_reveals_and_then_sets_another_angle() {
    let mut screen = projector("vel=0,300,0&hide=1&present=1");
    assert!(!screen.shows("+90"));
    screen.forward();
    assert!(screen.shows("+90.0°"));
    screen.forward();
    assert!(screen.playground().scene().view.readout_hidden);
    screen.forward();
    assert!(screen.shows("−165.0°"));
    screen.back();
    screen.0.event(Event::Text("v".to_owned()));
    screen.settle();
    assert!(screen.shows("+90.0°"));
}

#[test]
fn a_revealed_lesson_shows_its_ending_and_is_not_done() {
    let mut screen = projector("lesson=forward&present=1");
    assert!(!screen.shows("goes where it faces"));
    screen.forward();
    assert!(screen.shows("goes where it faces") && !screen.shows("Done"));
    screen.forward();
    assert_eq!(screen.playground().page().name(), "right-is-positive");
    screen.back();
    assert_eq!(screen.playground().page().name(), "forward");
    assert!(!screen.shows("goes where it faces") && screen.playground().saved().done.is_empty());
}

#[test]
fn in_the_quiz_reveal_puts_the_arrow_on_the_answer_and_previous_asks_again() {
    let mut screen = projector("quiz=0&present=1");
    screen.0.event(Event::Text("]".to_owned()));
    screen.settle();
    assert!(screen.shows("Question 2 of 10"));
    screen.forward();
    assert!((screen.direction() - 75.0).abs() < 0.01);
    screen.back();
    screen.back();
    assert!(screen.shows("Question 1 of 10") && screen.playground().scene().view.readout_hidden);
}

//! A typed value reaches its own object, however its field is left.

use egui::{Event, Key, Modifiers, Pos2, vec2};

use super::Screen;
use crate::playground::{Edit, Page, Selection};
use crate::scene::Screen as Tab;
use crate::testing::{assert_near, playground};

const TWO_CLIPS: &str = "v=1&sample=Left,-90,300&sample=Right,90,300";
const TWO_ENEMIES: &str = "target=0,900&enemy=500,-500,0&enemy=-500,-500,0&paused=1";

impl Screen {
    /// Opens whatever hides this control. Only this knows where the controls are.
    pub(super) fn reveal(&mut self, control: &str) {
        let (tab, sections): (Tab, &[&str]) = match control {
            "Sample" => (Tab::Blend, &[]),
            "Velocity's yaw" => (Tab::Direction, &["Stage: Velocity"]),
            "Aim yaw" => (Tab::Direction, &["Stage: Base rotation"]),
            "Cone" => (Tab::Turn, &["Sight"]),
            "Enemy 1" => (Tab::Turn, &[]),
            "Take a ten-question quiz" => (Tab::Learn, &[]),
            _ => return,
        };
        self.0.state_mut().apply(Edit::Open(Page::Screen(tab))).unwrap();
        self.settle();
        self.click(sections);
    }

    pub(super) fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Types without leaving the field.
    fn start_typing(&mut self, label: &str, text: &str) {
        self.reveal(label);
        self.click(&[label]);
        self.press(Modifiers::COMMAND, Key::A);
        self.0.event(Event::Text(text.to_owned()));
        self.settle();
    }

    /// The harness gives each event a frame of its own, which a slow machine does not.
    fn in_one_frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.input_mut().events.extend(events);
        self.0.run_steps(10);
    }

    fn turn_speed(&self) -> f64 {
        self.playground().turn_response().turning.speed
    }

    fn clip_speeds(&self) -> Vec<f64> {
        self.playground().world().animator.space.samples.iter().map(|sample| sample.position.y).collect()
    }
}

fn text(text: &str) -> Event {
    Event::Text(text.to_owned())
}

fn key(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }
}

fn click_at(pos: Pos2) -> [Event; 3] {
    let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
    let event = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
    [Event::PointerMoved(pos), event(true), event(false)]
}

/// The editor with Right selected, and where Left is in the plot.
fn editing_the_right_clip() -> (Screen, Pos2) {
    let mut screen = Screen::new(TWO_CLIPS);
    screen.reveal("Sample");
    screen.click(&["Name of sample 1"]);
    let left = screen.node("Selected sample").rect().center();
    screen.click(&["Name of sample 2"]);
    (screen, left)
}

#[test]
fn a_clips_speed_stays_with_it_when_another_clip_is_clicked() {
    let (mut screen, left) = editing_the_right_clip();
    screen.start_typing("Speed of sample 2", "200");
    for event in click_at(left) {
        screen.0.event(event);
    }
    screen.settle();
    assert_eq!(screen.clip_speeds(), [300.0, 200.0]);
    assert_eq!(screen.playground().selection(), Some(Selection::Sample(0)));
}

#[test]
fn typing_and_a_click_in_one_frame_keep_their_order() {
    let (mut screen, left) = editing_the_right_clip();
    screen.click(&["Speed of sample 2"]);
    screen.in_one_frame([text("200")].into_iter().chain(click_at(left)));
    assert_eq!(screen.clip_speeds(), [300.0, 200.0]);

    let field = screen.node("Speed of sample 1").rect().center();
    screen.in_one_frame(click_at(field).into_iter().chain([text("100"), key(Key::Enter)]));
    assert_eq!(screen.clip_speeds(), [100.0, 200.0]);
}

#[test]
fn typing_and_keys_in_one_frame_keep_their_order() {
    for (events, expected) in [
        (vec![text("3"), key(Key::Tab)], 3.0),
        (vec![text("3"), key(Key::Escape)], 8.0),
        (vec![text("3"), key(Key::Enter), text("4"), key(Key::Enter)], 4.0),
        (vec![text("3"), key(Key::ArrowUp), key(Key::Enter)], 3.1),
        (vec![key(Key::ArrowUp), text("3"), key(Key::Enter)], 3.0),
    ] {
        let mut screen = Screen::new("v=1");
        screen.click(&["Rotation speed"]);
        screen.in_one_frame(events.clone());
        assert_eq!(screen.turn_speed(), expected, "{events:?}");
    }
}

#[test]
fn an_enemys_speed_stays_with_it_when_another_enemy_is_clicked() {
    let mut screen = Screen::new(TWO_ENEMIES);
    screen.reveal("Enemy 1");
    screen.click(&["Enemy 1"]);
    screen.start_typing("Rotation speed", "2");
    screen.click(&["Enemy 2"]);
    let placed = &screen.playground().scene().setup.enemies.placed;
    assert_eq!((placed[0].speed, placed[1].speed), (Some(2.0), None));
    assert_eq!(screen.playground().selected_enemy(), Some(1));
}

#[test]
fn every_way_out_of_a_field_but_escape_applies_it() {
    let ways: [fn(&mut Screen); 7] = [
        |screen| screen.press(Modifiers::NONE, Key::Enter),
        |screen| screen.press(Modifiers::NONE, Key::Tab),
        |screen| screen.press(Modifiers::SHIFT, Key::Tab),
        |screen| screen.click(&["Share"]),
        |screen| screen.click(&["Diagnose", "Play"]),
        |screen| screen.0.state_mut().apply(Edit::Restart).unwrap(),
        |screen| {
            screen.0.input_mut().focused = false;
            screen.in_one_frame([Event::WindowFocused(false)]);
        },
    ];
    for (index, leave) in ways.into_iter().enumerate() {
        let mut screen = Screen::new("v=1");
        screen.start_typing("Rotation speed", "3");
        assert_eq!(screen.turn_speed(), 8.0);
        leave(&mut screen);
        assert_eq!(screen.turn_speed(), 3.0, "way {index}");
    }
}

#[test]
fn a_typed_speed_and_each_later_drag_are_steps_of_undo_of_their_own() {
    let mut screen = Screen::new(TWO_ENEMIES);
    screen.start_typing("Rotation speed", "1");
    let mut places = Vec::new();
    for _ in 0..2 {
        places.push(screen.playground().world().target_position());
        screen.drag("Target", screen.node("Target").rect().center() + vec2(-30.0, 40.0));
    }
    for place in places.into_iter().rev() {
        assert_ne!(screen.playground().world().target_position(), place);
        screen.press(Modifiers::COMMAND, Key::Z);
        assert_eq!((screen.playground().world().target_position(), screen.turn_speed()), (place, 1.0));
    }
    screen.press(Modifiers::COMMAND, Key::Z);
    assert_eq!((screen.turn_speed(), screen.playground().can_undo()), (8.0, false));
}

#[test]
fn a_warning_that_appears_leaves_the_keyboard_in_the_field() {
    let (mut screen, _) = editing_the_right_clip();
    // This puts it on top of the other clip.
    screen.type_into("Direction of sample 2", "-90");
    assert!(screen.node("Direction of sample 2").is_focused());
    screen.press(Modifiers::NONE, Key::Backspace);
    assert_eq!(screen.clip_speeds().len(), 2);
}

#[test]
fn an_emptied_or_cancelled_name_leaves_the_clip_as_it_was() {
    let (mut screen, _) = editing_the_right_clip();
    screen.click(&["Name of sample 2"]);
    screen.press(Modifiers::NONE, Key::End);
    (0..7).for_each(|_| screen.press(Modifiers::NONE, Key::Backspace));
    screen.press(Modifiers::NONE, Key::Enter);
    assert!(screen.shows("Not renamed"));
    assert_eq!(screen.node("Name of sample 2").value().unwrap(), "Right");
    screen.start_typing("Name of sample 2", "Other");
    screen.press(Modifiers::NONE, Key::Escape);
    assert_eq!(screen.node("Name of sample 2").value().unwrap(), "Right");
    assert_eq!(screen.playground().scene().setup, playground(TWO_CLIPS).scene().setup);
}

#[test]
fn a_yaw_typed_at_rest_is_kept_for_the_next_speed() {
    let mut screen = Screen::new("vel=0,0,0");
    screen.start_typing("Velocity's yaw", "90");
    screen.type_into("Ground speed", "300");
    assert_near(screen.direction(), 90.0, 1e-6);
}

#[test]
fn after_driving_an_aim_of_0_can_be_typed() {
    let mut screen = Screen::new("drive=1");
    screen.0.hover_at(screen.toward(90.0, 200.0));
    screen.settle();
    assert_near(screen.playground().world().character.aim.degrees(), 90.0, 1.0);
    screen.start_typing("Aim yaw", "0");
    screen.press(Modifiers::NONE, Key::Enter);
    assert_eq!(screen.playground().world().character.aim.degrees(), 0.0);
}

#[test]
fn a_stated_limit_is_accepted_in_radians() {
    let mut screen = Screen::new("engine=godot&sight=cone");
    screen.start_typing("Cone", "7");
    screen.press(Modifiers::NONE, Key::Enter);
    assert!(screen.shows("to 6.2832"));
    screen.type_into("Cone", "6.2832");
    assert_eq!(screen.playground().scene().setup.enemies.perception.cone_degrees, 360.0);
    assert_eq!(screen.playground().notice(), None);
}

#[test]
fn the_arrow_keys_step_the_slider_evenly_and_back_again() {
    let mut screen = Screen::new("turn=1");
    screen.node("Rotation speed slider").focus();
    screen.settle();
    for _ in 0..20 {
        let before = screen.turn_speed();
        screen.press(Modifiers::NONE, Key::ArrowRight);
        assert_near(screen.turn_speed() / before, 1.12, 0.03);
    }
    (0..20).for_each(|_| screen.press(Modifiers::NONE, Key::ArrowLeft));
    assert_eq!(screen.turn_speed(), 1.0);
}

//! Shortcuts, and where the keyboard's focus goes.

use egui::{Event, Key, Modifiers, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable as _;

use super::Screen;
use crate::math::Engine;
use crate::playground::Edit;
use crate::scene;
use crate::text::{Quantity, Units};
use crate::ui::App;
use crate::ui::actions::Actions;
use crate::ui::widgets::Field;

impl Screen {
    fn press_keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.0.key_press(key);
            self.0.run_steps(4);
        }
    }

    #[track_caller]
    fn focus_on(&mut self, label: &str) {
        self.0.get_all_by_label(label).next().unwrap().focus();
        self.settle();
    }

    fn has_focus_on(&self, label: &str) -> bool {
        self.0.get_all_by_label(label).any(|node| node.is_focused())
    }

    fn focused(&self) -> Option<egui::Id> {
        self.0.ctx.memory(egui::Memory::focused)
    }

    fn is_paused(&self) -> bool {
        self.playground().scene().view.paused
    }
}

#[test]
fn space_pauses_unless_a_control_or_a_driven_character_takes_it() {
    let mut screen = Screen::new("v=1");
    screen.press_keys(&[Key::Space]);
    assert!(screen.is_paused() && !screen.playground().scene().setup.character.driven);
    screen.press_keys(&[Key::Space]);
    assert!(!screen.is_paused());
    screen.focus_on("Restart");
    screen.press_keys(&[Key::Space]);
    assert!(!screen.is_paused());

    let mut screen = Screen::new("drive=1");
    screen.press_keys(&[Key::Space]);
    assert!(!screen.is_paused() && screen.playground().world().direction.velocity.z > 0.0);
}

#[test]
fn enemies_spawn_only_where_they_show() {
    for (link, spawned) in [("screen=turn&paused=1", 2), ("screen=direction&paused=1", 0)] {
        let mut screen = Screen::new(link);
        let (before, floor) = (screen.playground().world().enemy_count(), pos2(30.0, 200.0));
        screen.0.hover_at(floor);
        for pressed in [true, false, true, false] {
            screen.button(floor, pressed);
        }
        screen.0.event(Event::Text("n".to_owned()));
        screen.settle();
        assert_eq!(screen.playground().world().enemy_count(), before + spawned);
    }
}

#[test]
fn the_focus_returns_to_the_button_that_opened_a_dialog_or_a_menu() {
    use Key::{ArrowDown, Enter, Escape, Tab};
    for (button, open, close) in [
        ("Share", &[Enter][..], &[Escape][..]),
        ("Share", &[Enter], &[Tab, Enter]),
        ("More", &[Enter, ArrowDown], &[Escape]),
        ("More", &[Enter, ArrowDown, ArrowDown, Enter], &[Escape]),
    ] {
        let mut screen = Screen::new("paused=1");
        screen.focus_on(button);
        screen.press_keys(open);
        assert!(!screen.has_focus_on(button), "{button} {open:?}");
        screen.press_keys(close);
        assert!(screen.has_focus_on(button), "{button} {open:?} {close:?}");
        screen.press_keys(&[Escape]);
        assert_eq!(screen.focused(), None);
    }
}

#[test]
fn a_dialog_opened_by_pointer_leaves_space_free_to_pause() {
    let mut screen = Screen::new("v=1");
    screen.focus_on("Restart");
    screen.click(&["Share", "Close"]);
    screen.press_keys(&[Key::Space]);
    assert!(screen.is_paused());
}

#[test]
fn the_focus_survives_a_change_of_screen() {
    let mut screen = Screen::new("paused=1");
    for tab in ["Blend", "Turn", "Learn", "Play"] {
        screen.focus_on(tab);
        screen.press_keys(&[Key::Enter]);
        assert!(screen.has_focus_on(tab), "{tab}");
    }
    screen.focus_on("Tune each one");
    screen.press_keys(&[Key::Enter]);
    assert_eq!(screen.playground().screen(), scene::Screen::Turn);
    assert!(screen.focused().is_some());

    let mut phone = Screen::sized("paused=1", vec2(390.0, 844.0), true);
    phone.focus_on("Screen");
    phone.press_keys(&[Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::Enter]);
    assert_eq!(phone.playground().screen(), scene::Screen::Direction);
    assert!(phone.has_focus_on("Screen"));
}

#[test]
fn coming_back_from_the_page_starts_at_the_last_control() {
    let mut screen = Screen::new("screen=play&paused=1");
    let mut stops = Vec::new();
    screen.press_keys(&[Key::Tab]);
    while let Some(stop) = screen.focused() {
        screen.press_keys(&[Key::Tab]);
        stops.push(stop);
        assert!(stops.len() < 100);
    }
    screen.0.state_mut().focus_last_control();
    for &stop in stops.iter().rev() {
        screen.settle();
        assert_eq!(screen.focused(), Some(stop));
        screen.0.key_press_modifiers(Modifiers::SHIFT, Key::Tab);
    }
    assert!(stops.len() > 10);
}

#[test]
fn only_a_number_that_is_never_negative_asks_for_the_number_pad() {
    for (quantity, limits, engine, wanted) in [
        (Quantity::Speed, 0.0..=600.0, Engine::Godot, true),
        (Quantity::Speed, -600.0..=600.0, Engine::Unreal, false),
        // Godot writes a turn to the right with a minus.
        (Quantity::Turn, 0.0..=90.0, Engine::Godot, false),
    ] {
        let field = Field::new("Value", quantity, Units(engine)).within(limits);
        let show = |ui: &mut egui::Ui, actions: &mut Actions| {
            field.clone().show(ui, actions, 5.0, |_| Edit::Restart);
        };
        let builder = Harness::builder().with_context_setup(|ctx| App::install(ctx, true));
        let mut harness = builder.build_ui_state(show, Actions::default());
        harness.get_by_label("Value").click();
        harness.run_steps(3);
        assert_eq!(harness.state().draft.as_ref().unwrap().suits_number_pad, wanted);
    }
}

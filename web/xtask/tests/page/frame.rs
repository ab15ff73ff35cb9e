//! The frame around the screens, and the page around the canvas.

use serde_json::json;

use crate::lab::{Lab, SHIFT, assert_near};

const FOCUSED: &str =
    "(document.activeElement.name || document.activeElement.id || document.activeElement.tagName)";

#[test]
fn the_tabs_work_by_keyboard_and_the_readout_names_the_screen() {
    let mut lab = Lab::open("screen=learn&paused=1");
    for screen in ["play", "direction", "blend", "turn", "diagnose", "learn"] {
        lab.press("Tab", 0);
        lab.press("Enter", 0);
        assert_eq!(lab.eval("yawlab.readout().screen"), screen);
    }
}

#[test]
fn space_pauses_and_resumes() {
    let mut lab = Lab::open("v=1");
    for scene in ["v=1&paused=1", "v=1"] {
        lab.press(" ", 0);
        assert_eq!(lab.text("yawlab.scene()"), scene);
    }
}

#[test]
fn on_a_sideways_phone_a_second_tap_closes_the_menu_and_a_swipe_scrolls_it() {
    let mut lab = Lab::phone("vel=0,300,0&paused=1", 667, 320);
    lab.tap_on("More");
    lab.tap_on("More");
    assert_near(lab.direction(), 90.0, 1e-9);
    lab.tap_on("More");
    let [x, top] = lab.control("Reset scene").centre();
    assert!(lab.control("Hide the readout").top > 320.0, "the menu has no need to scroll");
    lab.swipe([x, 280.0], [x, top]);
    lab.tap_on("Hide the readout");
    assert!(lab.text("yawlab.scene()").contains("hide=1"));
}

#[test]
fn shift_tab_walks_back_through_every_control_of_the_canvas() {
    let mut lab = Lab::open("embed=1&paused=1");
    lab.eval("document.querySelector('canvas').focus()");
    let mut presses_until = |modifiers: u8, name: &str| {
        (1..60).find(|_| {
            lab.press("Tab", modifiers);
            lab.eval(FOCUSED) == name
        })
    };
    let forward = presses_until(0, "heading");
    assert!(forward > Some(5));
    assert_eq!(presses_until(SHIFT, "skip"), forward);
}

#[test]
fn the_html_controls_follow_the_theme_that_was_picked() {
    let mut lab = Lab::open("paused=1");
    let colours = "['backgroundColor', 'color'].map((name) => getComputedStyle(document.forms.plain)[name])";
    assert_eq!(lab.eval(colours), json!(["rgb(255, 255, 255)", "rgb(28, 33, 46)"]));
    lab.click_on("More");
    lab.click_on("Switch theme");
    lab.frames(3);
    assert_eq!(lab.eval(colours), json!(["rgb(26, 30, 39)", "rgb(236, 239, 245)"]));
}

#[test]
fn a_number_field_asks_for_the_number_pad_before_it_takes_the_focus() {
    let mut lab = Lab::phone("screen=play&paused=1", 390, 844);
    lab.eval(
        "document.querySelector('#stage input').onfocus = ({ target }) => { window.mode = target.inputMode }",
    );
    let reached_field = (0..40).any(|_| {
        lab.press("Tab", 0);
        lab.eval(FOCUSED) == "INPUT"
    });
    assert!(reached_field);
    assert_eq!(lab.eval("mode"), "decimal");
    lab.press("Escape", 0);
    assert_eq!(lab.eval("document.querySelector('#stage input').inputMode"), "text");
}

//! The HTML controls, and typing on the canvas.

use serde_json::json;

use crate::lab::{CTRL, Lab, SUMMARY, assert_near};

const CONTROLS: &str =
    "[...document.querySelectorAll('#plain input[type=number]:not([name=bearing]), #spawn')]";

fn set(lab: &mut Lab, name: &str, value: &str) {
    lab.eval(&format!("{{ const input = document.forms.plain.{name}; input.focus(); input.select(); }}"));
    lab.call("Input.insertText", &json!({ "text": value }));
    lab.eval("document.activeElement.blur()");
}

#[test]
fn the_plain_controls_edit_the_scene_and_the_summary_follows() {
    let mut lab = Lab::open("paused=1");
    for (name, value) in [("speed", "300"), ("heading", "-30"), ("base", "60"), ("turn", "15")] {
        set(&mut lab, name, value);
    }
    lab.eval("document.querySelector('#spawn').click()");
    lab.wait_for(&format!(
        "/−90.0°, left.*Walk left 100%.*Enemies: 1, at rotation speed 15/.test({SUMMARY})"
    ));
}

#[test]
fn a_value_out_of_range_is_refused_until_the_next_good_edit() {
    let mut lab = Lab::open("paused=1");
    for (name, value, words) in
        [("turn", "0", "runs from 0.1 to 1000"), ("speed", "-1", "cannot be negative")]
    {
        set(&mut lab, name, value);
        lab.wait_for(&format!("{SUMMARY}.includes('{words}')"));
    }
    assert_eq!(lab.text("yawlab.scene()"), "v=1&paused=1");
    let left = lab.beside_origin(-150.0, 0.0);
    lab.drag("base", left);
    lab.wait_for(&format!("{SUMMARY}.startsWith('Direction')"));
}

#[test]
fn a_yaw_typed_at_speed_0_is_kept() {
    let mut lab = Lab::open("vel=0,0,0&paused=1");
    set(&mut lab, "heading", "-90");
    set(&mut lab, "speed", "300");
    assert_near(lab.direction(), -90.0, 1e-6);
}

#[test]
fn an_open_quiz_question_disables_the_controls_and_hides_their_numbers() {
    let mut lab = Lab::open("vel=0,300,0&paused=1");
    lab.eval("location.hash = 'quiz=0'");
    lab.wait_for(&format!("{CONTROLS}.every((control) => control.disabled && control.value === '')"));
    let question = lab.direction();
    lab.eval("Object.assign(document.forms.plain.base, { value: 77 }).dispatchEvent(new Event('change'))");
    assert_eq!(lab.direction(), question);

    // The keyboard can still leave the canvas.
    lab.press("Escape", 0);
    lab.wait_for("document.activeElement.id === 'summary'");
    lab.eval("history.back()");
    lab.wait_for(&format!("{CONTROLS}.every((control) => !control.disabled)"));
    lab.wait_for("document.forms.plain.heading.value === '90'");
}

fn hear(lab: &mut Lab, words: &str) {
    lab.wait_for(&format!("{SUMMARY}.includes({})", json!(words)));
}

fn choose(lab: &mut Lab, label: &str) {
    let button = format!(
        "[...document.querySelectorAll('#steps button')].find((button) => button.textContent === {})",
        json!(label)
    );
    lab.wait_for(&format!("{button} !== undefined"));
    lab.eval(&format!("{button}.focus(); {button}.click()"));
    assert_eq!(lab.text("document.activeElement.id"), "summary");
    lab.frames(2);
}

#[test]
fn the_course_can_be_taken_without_the_canvas() {
    let mut lab = Lab::open("screen=learn");
    choose(&mut lab, "Start the course");
    for (task, field, value, onward) in [
        ("lies along the base", "heading", "0", "Next lesson"),
        ("to the other side", "", "", "Next lesson"),
        ("Turn the base", "base", "135", "Next lesson"),
        ("just past straight back", "heading", "-170", "Next lesson"),
        ("Shorten the velocity", "speed", "200", "Next lesson"),
        ("each play about half", "heading", "45", "Next lesson"),
        ("must turn left", "bearing", "-60", "Next lesson"),
        ("under 0.4 s", "turn", "15", "On to the quiz"),
    ] {
        hear(&mut lab, task);
        if task.ends_with("about half") {
            set(&mut lab, "speed", "600");
        }
        if field.is_empty() {
            choose(&mut lab, "Move +Y to the other side");
        } else {
            set(&mut lab, field, value);
        }
        hear(&mut lab, "Done.");
        choose(&mut lab, onward);
    }
    hear(&mut lab, "Question 1 of 10");
}

/// The right answers are in `tests/links/version-1-quiz.txt`.
#[test]
fn the_quiz_can_be_taken_without_the_canvas() {
    let mut lab = Lab::open("quiz=0");
    hear(&mut lab, "The base's yaw is 60°, and the velocity's yaw is 90°.");
    choose(&mut lab, "−30°");
    hear(&mut lab, "Not quite. The size is good, but that is the other side.");
    for (question, heading, answer) in [
        ("would read +75°", Some("150"), "Check"),
        ("The enemy's yaw is 165°, and the yaw from it to the target is 105°", None, "To its left"),
        ("Question 4", None, "−60°"),
        ("Question 5", Some("-105"), "Check"),
        ("Question 6", None, "To its left"),
        ("Question 7", None, "−120°"),
        ("Question 8", Some("60"), "Check"),
        ("Question 9", None, "To its right"),
        ("Question 10", None, "−135°"),
    ] {
        choose(&mut lab, "Next question");
        hear(&mut lab, question);
        if let Some(heading) = heading {
            set(&mut lab, "heading", heading);
        }
        choose(&mut lab, answer);
        hear(&mut lab, "Correct.");
    }
    choose(&mut lab, "See how you did");
    hear(&mut lab, "Finished: 9 of 10 correct.");
}

/// Types over the field's text, which a first click selects, and does not press Enter.
fn type_turn_speed(lab: &mut Lab, text: &str) {
    lab.click_on("Rotation speed");
    lab.call("Input.insertText", &json!({ "text": text }));
    lab.frames(3);
}

#[test]
fn a_half_typed_rotation_speed_is_applied_when_the_target_is_dragged_and_each_edit_undoes_alone() {
    let mut lab = Lab::open("target=0,700&enemy=300,700,0&paused=1");
    let mut scenes = vec![lab.text("yawlab.scene()")];
    type_turn_speed(&mut lab, "1");
    scenes.push(scenes[0].replace("&paused", "&turn=1&paused"));
    let arena = lab.control("Arena");
    for to in [arena.at(0.84, 0.65), arena.at(0.67, 0.8)] {
        lab.drag("target", to);
        scenes.push(lab.text("yawlab.scene()"));
    }
    assert!(scenes.pop().unwrap().contains("&turn=1&"));
    let sorted = |scene: &str| scene.split('&').map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
    for scene in scenes.iter().rev() {
        lab.press("z", CTRL);
        assert_eq!(sorted(&lab.text("yawlab.scene()")), sorted(scene));
    }
}

#[test]
fn a_half_typed_value_is_applied_when_the_focus_leaves_the_canvas_or_the_page_reloads() {
    let mut lab = Lab::open("target=0,700&enemy=300,700,0&paused=1");
    type_turn_speed(&mut lab, "2");
    lab.eval("document.forms.plain.base.focus()");
    lab.wait_for("yawlab.scene().includes('&turn=2&')");

    lab.visit("target=0,700&enemy=300,700,0&paused=1");
    type_turn_speed(&mut lab, "3");
    lab.reload_after("");
    assert!(lab.text("yawlab.scene()").contains("&turn=3&"));
}

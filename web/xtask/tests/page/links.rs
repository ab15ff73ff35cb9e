//! The scene in the address, and links as people pass them on.

use serde_json::json;

use crate::lab::{Lab, SUMMARY, assert_near};

#[test]
fn the_address_follows_edits_and_the_scene_follows_the_address() {
    let mut lab = Lab::open("vel=500,0,0&paused=1");
    let left = lab.beside_origin(-150.0, 0.0);
    lab.drag("velocity", left);
    lab.wait_for("location.hash === '#' + yawlab.scene()");
    let edited = lab.text("yawlab.scene()");
    lab.reload_after("");
    assert_eq!(lab.text("yawlab.scene()"), edited);

    lab.eval("location.hash = 'vel=0,300,0'");
    lab.wait_for("yawlab.readout().direction === 90");
    lab.eval("history.back()");
    lab.wait_for(&format!("yawlab.scene() === '{edited}'"));
}

#[test]
fn a_bad_link_stays_in_the_address_and_its_text_stays_text() {
    let link = "yaw=%3Cimg%20src=x%3E";
    let mut lab = Lab::open(link);
    lab.wait_for(&format!("{SUMMARY}.includes('yaw: “<img src=x>” is not a number')"));
    lab.frames(40);
    assert_near(lab.direction(), 60.0, 1e-3);
    assert_eq!(lab.eval("[location.hash, document.images.length]"), json!([format!("#{link}"), 0]));
}

#[test]
fn a_burst_of_edits_writes_the_address_at_most_twice_a_second() {
    let mut lab = Lab::open("paused=1");
    lab.eval(
        "window.writes = []; const write = history.replaceState.bind(history);
         history.replaceState = (...all) => { writes.push(performance.now()); write(...all); };
         (async () => { for (let i = 1; i <= 40; i++) { yawlab.load('yaw=' + i); await new Promise(requestAnimationFrame); } })()",
    );
    lab.wait_for("location.hash === '#v=1&yaw=40'");
    assert_eq!(lab.eval("writes.every((time, i) => i === 0 || time - writes[i - 1] > 450)"), true);
}

#[test]
fn an_address_set_from_outside_is_never_overwritten_by_an_earlier_edit() {
    let mut lab = Lab::open("paused=1");
    // With the announcement held back too, as in browsers that send `popstate` late.
    for late in [false, true] {
        if late {
            lab.page
                .prepare("addEventListener('popstate', (event) => event.stopImmediatePropagation())")
                .unwrap();
            lab.visit("paused=1");
        }
        for speed in [100, 200, 300] {
            lab.eval(&format!(
                "yawlab.load('yaw={speed}');
                 for (const start = performance.now(); performance.now() - start < 120; );
                 location.hash = 'vel=0,{speed},0'"
            ));
            lab.wait_out_the_address_delay();
            assert_eq!(lab.text("yawlab.scene()"), format!("v=1&vel=0,{speed},0"));
            assert!(lab.text("location.hash").ends_with(&format!("vel=0,{speed},0")));
        }
    }
}

#[test]
fn a_reload_straight_after_two_quick_edits_keeps_the_second() {
    let mut lab = Lab::open("paused=1");
    let frames = "await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame)";
    lab.reload_after(&format!("yawlab.load('yaw=1'); {frames}; yawlab.load('yaw=2'); {frames}"));
    assert_eq!(lab.eval("[yawlab.scene(), location.hash]"), json!(["v=1&yaw=2", "#v=1&yaw=2"]));
    lab.reload_after("yawlab.load('yaw=3')");
    assert_eq!(lab.text("yawlab.scene()"), "v=1&yaw=3");

    // Opening the same address anew is no reload.
    lab.eval("yawlab.load('yaw=4')");
    lab.visit("v=1&yaw=3");
    assert_eq!(lab.text("yawlab.scene()"), "v=1&yaw=3");
}

#[test]
fn a_lesson_link_over_a_scene_keeps_the_scene_through_a_reload() {
    let mut lab = Lab::open("vel=0,300,0&turn=3");
    lab.eval("location.hash = 'lesson=forward'");
    lab.wait_for("yawlab.scene().includes('lesson=forward')");
    lab.frames(3);
    lab.reload_after("");
    assert_eq!(lab.text("yawlab.scene()"), "v=1&vel=0,300,0&turn=3&lesson=forward");
}

#[test]
fn a_link_pasted_on_the_canvas_loads() {
    let mut lab = Lab::open("paused=1");
    lab.eval(
        "const clipboardData = new DataTransfer();
         clipboardData.setData('text', location.origin + '/#v=1&vel=0,300,0.');
         document.querySelector('canvas').dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))",
    );
    lab.wait_for("location.hash === '#v=1&vel=0,300,0' && yawlab.readout().direction === 90");
}

#[test]
fn what_other_sites_add_to_a_link_raises_no_notice() {
    let mut lab = Lab::blank(&[], 1280, 720);
    for (ending, direction) in [
        ("?fbclid=IwAR0x", 60.0),
        ("?v=2", 60.0),
        ("?fbclid=IwAR0x#vel=0,300,0", 90.0),
        ("#vel=0,300,0?utm_source=x", 90.0),
        ("?vel=0,300,0", 90.0),
    ] {
        lab.page.visit(&format!("{}{ending}", lab.address)).unwrap();
        lab.wait_for("window.yawlab");
        let summary = lab.text(SUMMARY);
        assert!(summary.starts_with("Direction"), "{ending} gave: {summary}");
        assert_near(lab.direction(), direction, 1e-3);
    }
}

#[test]
fn a_bad_link_at_start_up_leaves_the_target_on_screen() {
    let mut lab = Lab::open("turn=0");
    let [x, y] = lab.handle("target");
    assert!(lab.control("Arena").contains([x, y]), "the target is at {x}, {y}");
}

//! The ways that a browser can leave a blank page.

use serde_json::json;

use crate::lab::{Lab, assert_near};

#[track_caller]
fn assert_fails_with(lab: &mut Lab, words: &str) {
    lab.expects_errors = true;
    lab.page.visit(&format!("{}#vel=0,300,0", lab.address)).unwrap();
    assert_shows(lab, words);
}

#[track_caller]
fn assert_shows(lab: &mut Lab, words: &str) {
    lab.wait_for(&format!("document.body.innerText.includes('{words}')"));
    assert!(lab.text("document.querySelector('#link').value").ends_with("vel=0,300,0"));
}

#[test]
fn with_no_webgl_it_says_so_and_keeps_the_link() {
    assert_fails_with(&mut Lab::blank(&["--disable-3d-apis"], 1280, 720), "needs WebGL");
}

#[test]
fn a_failed_download_says_so_and_keeps_the_link() {
    for blocked in ["*.wasm", "*/api.js"] {
        let mut lab = Lab::blank(&[], 1280, 720);
        lab.call("Network.setBlockedURLs", &json!({ "urls": [blocked] }));
        assert_fails_with(&mut lab, "failed");
    }
}

#[test]
fn a_download_that_is_cut_short_or_is_another_file_says_so() {
    for body in ["(await (await whole).arrayBuffer()).slice(0, 100000)", "'<!doctype html>Please sign in'"] {
        let mut lab = Lab::blank(&[], 1280, 720);
        let spoil = format!(
            "{{ const get = fetch; window.fetch = async (url) => {{ const whole = get(url); return new Response({body}); }}; }}"
        );
        lab.page.prepare(&spoil).unwrap();
        assert_fails_with(&mut lab, "bytes came");
    }
}

#[test]
fn a_trap_in_the_module_says_so_and_keeps_the_link() {
    let mut lab = Lab::open("vel=0,300,0");
    lab.expects_errors = true;
    lab.eval(
        "dispatchEvent(new ErrorEvent('error', { error: new WebAssembly.RuntimeError('unreachable') }))",
    );
    assert_shows(&mut lab, "stopped on a fault");
}

#[test]
fn after_a_lost_context_it_draws_the_same_scene_again() {
    let mut lab = Lab::open("vel=500,0,0&paused=1");
    lab.lose_context_after("yawlab.load('vel=0,300,0&paused=1')");
    assert_eq!(lab.direction(), 90.0);
    lab.frames(3);
    let left = lab.beside_origin(-150.0, 0.0);
    lab.drag("velocity", left);
    assert_near(lab.direction(), -90.0, 1.0);
}

#[test]
fn a_hidden_tab_stands_still_and_comes_back_without_a_leap() {
    let mut lab = Lab::open("target=500,0&motion=orbit&orbit=30");
    lab.eval(
        "window.yaws = []; const yaw = () => (([x, y]) => Math.atan2(y, x) * 180 / Math.PI)(yawlab.readout().target);
         document.addEventListener('visibilitychange', () => { yaws.push(yaw()); if (!document.hidden) requestAnimationFrame(() => yaws.push(yaw())); })",
    );
    let other = lab.page.call_browser("Target.createTarget", json!({ "url": "about:blank" })).unwrap();
    lab.wait_for("document.hidden");
    lab.eval("new Promise((wake) => setTimeout(wake, 1500))");
    lab.page.browser.call(None, "Target.closeTarget", &other).unwrap();
    lab.call("Page.bringToFront", &json!({}));
    lab.wait_for("yaws.length >= 3");
    assert_eq!(lab.number("yaws[1] - yaws[0]"), 0.0);
    assert!(lab.number("yaws[2] - yaws[1]") < 30.0 * 0.25);
}

#[test]
fn a_cancelled_touch_ends_the_drag() {
    let mut lab = Lab::phone("vel=500,0,0&paused=1", 390, 844);
    let (tip, right) = (lab.handle("velocity"), lab.beside_origin(90.0, 0.0));
    lab.touch("Start", &[tip]);
    lab.touch("Move", &[right]);
    lab.touch("Cancel", &[]);
    // The address is written only once an edit has ended.
    lab.wait_for("location.hash === '#' + yawlab.scene()");
    let arena = lab.control("Arena");
    lab.swipe(arena.at(0.08, 0.12), arena.at(0.1, 0.2));
    assert_near(lab.direction(), 90.0, 2.0);
}

#[test]
fn progress_is_remembered_and_a_lesson_works_where_storage_is_blocked() {
    let block = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('blocked', 'SecurityError'); } })";
    for blocked in [false, true] {
        let mut lab = Lab::blank(&[], 1280, 720);
        lab.page.prepare(if blocked { block } else { "" }).unwrap();
        lab.visit("lesson=forward&paused=1");
        let ahead = lab.beside_origin(0.0, -200.0);
        lab.drag("velocity", ahead);
        lab.wait_for("document.querySelector('#summary').textContent.includes('Direction is 0.')");
        if !blocked {
            lab.visit("");
            assert_eq!(lab.eval("localStorage.yawlab"), "v=1&done=forward");
        }
    }
}

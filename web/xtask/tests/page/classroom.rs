//! Embedding, the offline file, phones and the keyboard.

use std::fs;

use serde_json::json;
use xtask::serve::Server;
use xtask::site;

use crate::lab::{Lab, SHIFT, assert_near};

#[test]
fn the_one_file_runs_from_disk() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("alone.html");
    fs::copy(site::dist().join("yawlab.html"), &file).unwrap();
    let mut lab = Lab::blank(&[], 1280, 720);
    lab.address = format!("file://{}", file.display());
    lab.visit("vel=0,300,0");
    assert_eq!((lab.direction(), lab.page.requests()), (90.0, vec![]));
}

/// A tall host page with the playground, from a sub-path, in a frame at its top left.
fn embedded(touch: bool) -> (Lab, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let copy = |from: &std::path::Path| {
        let to = folder.path().join("some/path").join(from.strip_prefix(site::dist()).unwrap());
        fs::create_dir_all(to.parent().unwrap()).and_then(|()| fs::copy(from, to)).unwrap();
    };
    for entry in fs::read_dir(site::dist()).unwrap().map(|entry| entry.unwrap().path()) {
        match fs::read_dir(&entry) {
            Ok(files) => files.for_each(|file| copy(&file.unwrap().path())),
            Err(_) => copy(&entry),
        }
    }
    let host = "<link rel=icon href=data:,><body style='margin:0;height:4000px'>\
        <iframe src='some/path/#vel=500,0,0&embed=1&paused=1' width=860 height=460 style=border:0></iframe><input>\
        <script>document.querySelector('input').focus();\
        for (const name of ['yawlab', 'yawlabControls']) Object.defineProperty(window, name, { get: () => frames[0][name] })</script>";
    fs::write(folder.path().join("index.html"), host).unwrap();
    let mut lab = Lab::blank(&[], 1280, 720);
    lab.call("Emulation.setTouchEmulationEnabled", &json!({ "enabled": touch }));
    lab.address = Server::start(folder.path(), 0).unwrap().address();
    lab.visit("");
    (lab, folder)
}

#[test]
fn embedded_it_leaves_the_focus_and_the_wheel_to_its_host_and_asks_nothing_elsewhere() {
    let (mut lab, _folder) = embedded(false);
    assert_eq!(lab.eval("document.activeElement.tagName"), "INPUT");
    let right = lab.beside_origin(100.0, 0.0);
    lab.drag("velocity", right);
    assert_near(lab.direction(), 90.0, 1.0);
    lab.wheel(right, 200.0);
    lab.wait_for("scrollY > 100");
    assert!(lab.page.requests().iter().all(|request| request.starts_with(&lab.address)));
}

#[test]
fn embedded_the_wheel_scrolls_the_panel_to_its_end_and_then_the_host() {
    let (mut lab, _folder) = embedded(false);
    lab.eval("document.querySelector('iframe').height = 200");
    lab.frames(5);
    let [edge, level] = lab.control("Arena").at(1.0, 0.5);
    let (panel, at_rest) = ([edge + 20.0, level], lab.screenshot());
    lab.wheel(panel, 5000.0);
    lab.frames(60);
    assert_eq!(lab.eval("scrollY"), 0);
    assert!(lab.screenshot() != at_rest, "the panel did not move");
    lab.wheel(panel, 50.0);
    lab.wait_for("scrollY > 25");
}

#[test]
fn embedded_a_finger_drags_a_handle_but_scrolls_the_host_from_the_floor() {
    let (mut lab, _folder) = embedded(true);
    let (from, to) = (lab.handle("velocity"), lab.beside_origin(0.0, 100.0));
    lab.swipe(from, to);
    assert_near(lab.direction().abs(), 180.0, 2.0);
    lab.swipe(to, from);
    assert_eq!(lab.eval("scrollY"), 0);
    let arena = lab.control("Arena");
    lab.swipe(arena.at(0.06, 0.7), arena.at(0.06, 0.2));
    lab.wait_for("scrollY > 50");
}

#[test]
fn on_a_phone_fingers_drag_and_pinch_either_way_up() {
    for (width, height) in [(390, 844), (844, 390)] {
        let mut lab = Lab::phone("vel=500,0,0&target=0,700&paused=1", width, height);
        let (from, to) = (lab.handle("velocity"), lab.beside_origin(-70.0, 0.0));
        lab.swipe(from, to);
        assert_near(lab.direction(), -90.0, 2.0);
        let gap = |lab: &mut Lab| lab.handle("target")[0] - lab.handle("origin")[0];
        let before = gap(&mut lab);
        let [right, y] = lab.control("Arena").at(0.92, 0.07);
        let left = right - 160.0;
        lab.touch("Start", &[[left, y], [right, y]]);
        for inward in [10.0, 20.0, 30.0, 40.0] {
            lab.touch("Move", &[[left + inward, y], [right - inward, y]]);
        }
        lab.touch("End", &[]);
        assert_near(gap(&mut lab) / before, 0.5, 0.1);
    }
}

#[test]
fn the_keyboard_works_the_arrows_and_can_leave_the_canvas_both_ways() {
    let focused =
        "document.activeElement.name || document.activeElement.id || document.activeElement.tagName";
    let mut lab = Lab::open("vel=500,0,0&paused=1&embed=1");
    lab.eval("document.querySelector('canvas').focus()");
    for (key, modifiers) in [("Tab", 0), ("Tab", 0), ("ArrowRight", SHIFT), ("ArrowRight", 0)] {
        lab.press(key, modifiers);
    }
    assert_near(lab.direction(), 16.0, 1e-3);
    lab.press("Tab", SHIFT);
    lab.press("Tab", SHIFT);
    lab.wait_for(&format!("({focused}) === 'skip'"));
    lab.press("Tab", 0);
    lab.press("Escape", 0);
    lab.wait_for(&format!("({focused}) === 'heading'"));
    lab.press("Tab", SHIFT);
    assert_eq!(lab.eval(focused), "CANVAS");
    let left = (0..20).any(|_| {
        lab.press("Tab", 0);
        lab.eval(focused) == "heading"
    });
    assert!(left, "Tab never left the canvas");
}

#[test]
fn when_nothing_moves_no_frame_is_drawn() {
    let mut lab = Lab::blank(&[], 1280, 720);
    let count = "window.draws = 0; const clear = WebGL2RenderingContext.prototype.clear;
        WebGL2RenderingContext.prototype.clear = function (mask) { draws++; clear.call(this, mask); }";
    lab.page.prepare(count).unwrap();
    lab.visit("target=0,700&enemy=300,700,0");
    lab.wait_for("draws > 10");
    lab.wait_for("await (async (before) => { await new Promise((wake) => setTimeout(wake, 1500)); return draws === before; })(draws)");
    assert_near(lab.number("Math.abs(yawlab.readout().enemies[0].yaw)"), 180.0, 0.01);
}

#[test]
fn with_reduced_motion_it_starts_paused_but_the_address_does_not_pass_that_on() {
    let mut lab = Lab::blank(&["--force-prefers-reduced-motion"], 1280, 720);
    lab.visit("");
    assert!(lab.text("yawlab.scene()").contains("paused=1"));
    lab.press("n", 0);
    lab.wait_for("location.hash.includes('enemy=')");
    assert!(!lab.text("location.hash").contains("paused"));
}

#[test]
fn on_a_phone_one_thumb_drives_while_the_other_jumps() {
    let mut lab = Lab::phone("drive=1", 390, 844);
    let (stick, jump) = (lab.control("Stick").centre(), lab.control("Jump").centre());
    let pushed = [stick[0] + 50.0, stick[1]];
    lab.touch("Start", &[stick]);
    lab.touch("Move", &[pushed]);
    lab.wait_for("yawlab.readout().groundSpeed > 590 && Math.abs(yawlab.readout().direction - 90) < 3");
    lab.touch("Move", &[stick]);
    lab.wait_for("yawlab.readout().groundSpeed < 20");
    lab.touch("Start", &[stick, jump]);
    lab.touch("End", &[]);
    lab.wait_for("yawlab.readout().groundSpeed === 0 && yawlab.readout().rawDirection === 90");
}

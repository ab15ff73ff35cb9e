//! Real mouse and key events on the canvas.

use serde_json::json;

use crate::lab::{CTRL, Lab, SHIFT, assert_near};

#[test]
fn dragging_the_arrows_changes_the_angle_at_every_pixel_ratio() {
    for ratio in ["1", "1.5", "2"] {
        let mut lab = Lab::blank(&[&format!("--force-device-scale-factor={ratio}")], 1000, 600);
        lab.visit("vel=500,0,0&paused=1");
        let (right, down) = (lab.beside_origin(150.0, 0.0), lab.beside_origin(0.0, 150.0));
        lab.drag("velocity", right);
        assert_near(lab.direction(), 90.0, 1.0);
        lab.drag("base", down);
        assert_near(lab.direction(), -90.0, 1.5);
        assert_near(
            lab.number("document.querySelector('canvas').width"),
            1000.0 * ratio.parse::<f64>().unwrap(),
            1.0,
        );
    }
}

#[test]
fn a_drag_keeps_its_offset_snaps_with_shift_and_survives_leaving_the_page() {
    let mut lab = Lab::open("vel=500,0,0&paused=1");
    let [x, y] = lab.handle("velocity");
    lab.drag_with([x + 12.0, y], [x + 12.0, y + 60.0], 0);
    assert_near(lab.direction(), 0.0, 0.3);
    let (from, to) = (lab.handle("velocity"), lab.beside_origin(100.0, -110.0));
    lab.drag_with(from, to, SHIFT);
    assert_near(lab.direction(), 45.0, 1e-3);
    let [_, level] = lab.handle("origin");
    lab.drag("velocity", [-200.0, level]);
    assert_near(lab.direction(), -90.0, 0.5);
}

#[test]
fn overlapping_arrows_and_a_zero_velocity_can_be_grabbed() {
    let mut lab = Lab::open("vel=444,0,0&paused=1");
    let (left, origin) = (lab.beside_origin(-150.0, 0.0), lab.handle("origin"));
    lab.drag("base", left);
    assert_near(lab.direction(), 90.0, 1.0);
    lab.drag("velocity", origin);
    assert_eq!(lab.eval("yawlab.readout().weights"), json!({ "Idle": 1 }));
    lab.drag("velocity", left);
    assert!(lab.number("yawlab.readout().groundSpeed") > 300.0);
}

#[test]
fn grabbing_the_target_stills_it_and_a_double_click_spawns_an_enemy_that_can_be_deleted() {
    let mut lab = Lab::open("target=0,700&motion=hop&paused=1");
    let arena = lab.control("Arena");
    let aside = arena.at(0.78, 0.17);
    lab.drag("target", aside);
    assert_near(lab.handle("target")[1], aside[1], 1.5);
    assert!(!lab.text("yawlab.scene()").contains("motion"));
    let floor = arena.at(0.9, 0.88);
    for kind in ["Moved", "Pressed", "Released", "Pressed", "Released"] {
        lab.mouse(kind, floor, 0);
    }
    lab.wait_for("yawlab.readout().enemyCount === 1");
    let before = lab.number("yawlab.readout().enemies[0].x");
    lab.drag_with(floor, [floor[0], floor[1] - 100.0], 0);
    assert!(lab.number("yawlab.readout().enemies[0].x") > before + 100.0);
    lab.press("Delete", 0);
    assert_eq!(lab.eval("yawlab.readout().enemyCount"), 0);
    lab.press("z", CTRL);
    assert_eq!(lab.eval("yawlab.readout().enemyCount"), 1);
}

#[test]
fn the_floor_pans_and_the_wheel_zooms() {
    let mut lab = Lab::open("target=0,700&paused=1");
    let [x, _] = lab.handle("origin");
    let floor = lab.control("Arena").at(0.78, 0.88);
    lab.drag_with(floor, [floor[0] - 50.0, floor[1]], 0);
    assert_near(lab.handle("origin")[0], x - 50.0, 1.0);
    let gap = "(({origin, target}) => target[0] - origin[0])(yawlab.readout().handles)";
    let before = lab.number(gap);
    lab.wheel(floor, 200.0);
    lab.wait_for(&format!("{gap} < {}", 0.8 * before));
}

#[test]
fn the_keys_drive_the_character_and_the_view_keeps_it_in_sight() {
    let mut lab = Lab::open("v=1");
    lab.key("Down", "d", 0);
    lab.wait_for("yawlab.readout().groundSpeed > 599");
    lab.eval("yawlab.step(1 / 60, 600)");
    lab.frames(2);
    assert_near(lab.direction(), 90.0, 1e-6);
    assert!(lab.control("Arena").contains(lab.handle("origin")));
    lab.key("Up", "d", 0);
    lab.wait_for("yawlab.readout().groundSpeed === 0");
    lab.press(" ", 0);
    lab.wait_for("yawlab.readout().rawDirection === 90");
}

#[test]
fn an_emulated_pixel_ratio_gives_the_same_layout_as_a_plain_screen() {
    let mut lab = Lab::phone("paused=1", 390, 844);
    let plain = lab.handle("origin");
    let metrics = json!({ "width": 390, "height": 844, "deviceScaleFactor": 3, "mobile": true });
    lab.call("Emulation.setDeviceMetricsOverride", &metrics);
    lab.page.visit("about:blank").unwrap();
    lab.visit("paused=1");
    assert_eq!(lab.number("document.querySelector('canvas').width"), 1170.0);
    for (emulated, plain) in lab.handle("origin").into_iter().zip(plain) {
        assert_near(emulated, plain, 1.0);
    }
}

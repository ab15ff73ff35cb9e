//! A short tour. `cargo xtask test` takes it on the release build too, where the other tests see only the quick one.

use xtask::site;

use crate::lab::{Lab, assert_near};

#[test]
fn the_site_and_the_one_file_take_a_drag_show_every_screen_and_run_a_crowd() {
    let mut lab = Lab::blank(&[], 1280, 720);
    for address in [lab.address.clone(), format!("file://{}", site::dist().join("yawlab.html").display())] {
        lab.address = address;
        lab.visit("vel=0,300,0&paused=1");
        assert_eq!(lab.direction(), 90.0);
        let left = lab.beside_origin(-150.0, 0.0);
        lab.drag("velocity", left);
        assert_near(lab.direction(), -90.0, 1.0);
    }
    for screen in ["direction", "blend", "turn", "diagnose", "learn"] {
        lab.eval(&format!("yawlab.load('screen={screen}&paused=1')"));
        lab.frames(2);
        assert_eq!(lab.eval("yawlab.readout().screen"), screen);
    }
    lab.eval("yawlab.load('target=0,500&enemy=0,0,0&crowd=500&paused=1'); yawlab.step(1 / 60, 10)");
    assert_near(lab.number("yawlab.readout().enemies[0].yaw"), 90.0 - 23.72374, 0.01);
    lab.click_on("Share");
    lab.wait_until_shown("Copy Link");
}

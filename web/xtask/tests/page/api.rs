//! `window.yawlab`, as released.

use serde_json::json;

use crate::lab::{Lab, assert_near};

#[test]
fn the_page_opens_on_its_scene_and_the_calls_work() {
    let mut lab = Lab::open("");
    assert_near(lab.direction(), 60.0, 1e-3);
    assert_near(lab.number("yawlab.readout().weights['Walk right']"), 1.0 / 3.0, 1e-4);

    lab.eval("yawlab.load('vel=0,300,0&pitch=30&target=0,500&enemy=0,0,0&crowd=5&paused=1'); yawlab.step(1 / 60, 10)");
    let mut readout = lab.eval("yawlab.readout()");
    assert_near(readout["enemies"][0]["yaw"].take().as_f64().unwrap(), 90.0 - 23.72374, 0.01);
    readout["handles"].take();
    let expected = json!({
        "direction": 90, "rawDirection": 90, "groundSpeed": 300, "weights": { "Walk right": 1 }, "target": [0, 500],
        "enemyCount": 6, "enemies": [{ "x": 0, "y": 0, "yaw": null, "seesTarget": true }], "handles": null,
    });
    assert_eq!(readout, expected);
    assert_eq!(
        lab.eval("yawlab.scene()"),
        "v=1&vel=0,300,0&pitch=30&target=0,500&enemy=0,0,0&crowd=5&paused=1"
    );
    assert_eq!(lab.eval("yawlab.blendWeights(-90, 450)"), json!({ "Run left": 0.5, "Walk left": 0.5 }));
    lab.eval("yawlab.load('sample=__proto__,0,0')");
    assert_eq!(lab.eval("Object.keys(yawlab.readout().weights)"), json!(["__proto__"]));
}

#[test]
fn a_bad_call_throws_an_error_that_names_the_cause_and_changes_nothing() {
    let mut lab = Lab::open("vel=0,300,0");
    for (call, cause) in [
        ("load('turn=0')", "turn: 0 is outside"),
        ("load(5)", "expected a string"),
        ("step(11, 1)", "dt: 11"),
        ("step(NaN, 1)", "dt: NaN"),
        ("step(0.1, 100001)", "frames: 100001"),
        ("step(0.1, 1.5)", "frames: 1.5"),
        ("blendWeights('1', 2)", "x: expected a number"),
    ] {
        let thrown = lab.text(&format!(
            "try {{ yawlab.{call}; 'nothing' }} catch (error) {{ error instanceof Error && error.message }}"
        ));
        assert!(thrown.contains(cause), "{call} threw {thrown}");
    }
    assert_eq!(lab.eval("yawlab.scene()"), "v=1&vel=0,300,0");
}

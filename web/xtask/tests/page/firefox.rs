//! The built page in Firefox: start-up, a drag, a link and the crowd.

use std::io::Cursor;

use serde_json::json;
use xtask::firefox::Firefox;
use xtask::serve::Server;
use xtask::site;

const COUNT_SHADER_DRAWS: &str = "window.shaderDraws = 0; const draw = WebGL2RenderingContext.prototype.drawArrays;
    WebGL2RenderingContext.prototype.drawArrays = function (...all) { shaderDraws++; draw.apply(this, all); }; 0";

fn open(address: &str) -> Firefox {
    let mut tab = Firefox::new(1280, 720).unwrap();
    tab.visit(address).unwrap();
    tab.wait_for("window.yawlab || !document.querySelector('#rescue').hidden").unwrap();
    let cover = tab.eval("document.querySelector('#cover:not([hidden]) #message')?.textContent").unwrap();
    assert!(cover.is_null(), "the page did not start: {cover}");
    frames(&mut tab);
    tab
}

fn served(scene: &str) -> String {
    format!("{}#{scene}", Server::start(&site::dist(), 0).unwrap().address())
}

fn frames(tab: &mut Firefox) {
    tab.eval("(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); })()")
        .unwrap();
}

fn direction(tab: &mut Firefox) -> f64 {
    tab.eval("yawlab.readout().direction").unwrap().as_f64().unwrap()
}

fn handle(tab: &mut Firefox, name: &str) -> [i32; 2] {
    serde_json::from_value(tab.eval(&format!("yawlab.readout().handles.{name}.map(Math.round)")).unwrap())
        .unwrap()
}

fn pixels(tab: &mut Firefox) -> Vec<u8> {
    frames(tab);
    let mut reader = png::Decoder::new(Cursor::new(tab.screenshot().unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn a_link_opens_and_a_drag_makes_a_link_that_opens_too() {
    let mut tab = open(&served("vel=0,300,0&paused=1"));
    assert_eq!(direction(&mut tab), 90.0);

    let ([tip_x, tip_y], [x, y]) = (handle(&mut tab, "velocity"), handle(&mut tab, "origin"));
    for action in [
        json!({ "type": "pointerMove", "x": tip_x, "y": tip_y }),
        json!({ "type": "pointerDown", "button": 0 }),
        json!({ "type": "pointerMove", "x": x, "y": y - 100 }),
        json!({ "type": "pointerMove", "x": x - 150, "y": y }),
        json!({ "type": "pointerUp", "button": 0 }),
    ] {
        tab.mouse(&action).unwrap();
        frames(&mut tab);
    }
    let dragged = direction(&mut tab);
    assert!((dragged + 90.0).abs() < 1.0, "straight left reads {dragged}");

    tab.wait_for("location.hash === '#' + yawlab.scene()").unwrap();
    let link = tab.eval("location.href").unwrap();
    tab.visit(link.as_str().unwrap()).unwrap();
    tab.wait_for("window.yawlab").unwrap();
    assert!((direction(&mut tab) - dragged).abs() < 0.01);
    assert_eq!(tab.errors(), Vec::<String>::new());
}

#[test]
fn the_shader_draws_a_crowd() {
    let mut tab = open(&served("target=0,600&paused=1"));
    tab.eval(COUNT_SHADER_DRAWS).unwrap();
    let empty = pixels(&mut tab);
    tab.eval("yawlab.load('target=0,600&crowd=5000&paused=1'); yawlab.step(1 / 60, 8)").unwrap();
    let crowded = pixels(&mut tab);
    let differing = empty.iter().zip(&crowded).filter(|(a, b)| a.abs_diff(**b) > 24).count();
    assert!(differing > 100_000, "the crowd changed only {differing} colour values");
    assert_eq!(tab.eval("shaderDraws > 0").unwrap(), true);
    assert_eq!(tab.eval("document.querySelector('canvas').getContext('webgl2').getError()").unwrap(), 0);
    assert_eq!(tab.errors(), Vec::<String>::new());
}

#[test]
fn the_one_file_runs_from_disk() {
    let mut tab = open(&format!("file://{}#vel=0,300,0", site::dist().join("yawlab.html").display()));
    assert_eq!((direction(&mut tab), tab.errors()), (90.0, vec![]));
}

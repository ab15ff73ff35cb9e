//! The playground in a tab, with a mouse, fingers and a keyboard.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};
use xtask::page::Page;
use xtask::serve::Server;
use xtask::site;

pub type Point = [f64; 2];

pub const SUMMARY: &str = "document.querySelector('#summary').textContent";

pub struct Lab {
    pub page: Page,
    pub address: String,
    /// Errors on the console fail the test, unless it stages a fault that makes them.
    pub expects_errors: bool,
}

impl Lab {
    /// A tab with nothing in it yet. Flags cost it a browser of its own.
    pub fn blank(flags: &[&str], width: u32, height: u32) -> Self {
        let address = Server::start(&site::dist(), 0).unwrap().address();
        let page =
            if flags.is_empty() { Page::isolated(width, height) } else { Page::new(flags, width, height) };
        Self { page: page.unwrap(), address, expects_errors: false }
    }

    pub fn open(scene: &str) -> Self {
        let mut lab = Self::blank(&[], 1280, 720);
        lab.visit(scene);
        lab
    }

    pub fn phone(scene: &str, width: u32, height: u32) -> Self {
        let mut lab = Self::blank(&[], width, height);
        lab.call("Emulation.setTouchEmulationEnabled", &json!({ "enabled": true, "maxTouchPoints": 5 }));
        lab.visit(scene);
        lab
    }

    pub fn visit(&mut self, scene: &str) {
        self.page.visit(&format!("{}#{scene}", self.address)).unwrap();
        self.wait_for("window.yawlab");
        self.frames(3);
    }

    /// No frame comes between `script`, which may await, and the reload.
    pub fn reload_after(&mut self, script: &str) {
        self.eval(&format!("window.stale = true; void (async () => {{ {script}; location.reload(); }})()"));
        self.wait_for("!window.stale && window.yawlab");
        self.frames(3);
    }

    /// Long enough for any write to the address that is still to come.
    pub fn wait_out_the_address_delay(&mut self) {
        self.frames(3);
        self.eval("new Promise((wake) => setTimeout(wake, 600))");
    }

    pub fn call(&mut self, method: &str, params: &Value) -> Value {
        self.page.call(method, params).unwrap()
    }

    #[track_caller]
    pub fn eval(&mut self, script: &str) -> Value {
        self.page.eval(script).unwrap()
    }

    #[track_caller]
    pub fn number(&mut self, script: &str) -> f64 {
        self.eval(script).as_f64().unwrap()
    }

    #[track_caller]
    pub fn text(&mut self, script: &str) -> String {
        self.eval(script).as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn wait_for(&mut self, condition: &str) {
        self.page.wait_for(condition).unwrap();
    }

    pub fn frames(&mut self, count: u32) {
        self.eval(&format!("(async () => {{ for (let i = 0; i < {count}; i++) await new Promise(requestAnimationFrame); }})()"));
    }

    /// No frame comes between `script` and the loss. Returns once the page has restarted on a new canvas.
    #[track_caller]
    pub fn lose_context_after(&mut self, script: &str) {
        self.eval(&format!(
            "{script}; window.lost = document.querySelector('canvas');
             (lost.getContext('webgl2') ?? lost.getContext('webgl')).getExtension('WEBGL_lose_context').loseContext()",
        ));
        self.wait_for("document.querySelector('canvas') !== lost && document.querySelector('#cover').hidden");
    }

    /// The tab as a PNG file.
    pub fn screenshot(&mut self) -> Vec<u8> {
        let shot = self.call("Page.captureScreenshot", &json!({ "format": "png" }));
        BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap()
    }

    pub fn direction(&mut self) -> f64 {
        self.number("yawlab.readout().direction")
    }

    pub fn handle(&mut self, name: &str) -> Point {
        serde_json::from_value(self.eval(&format!("yawlab.readout().handles.{name}"))).unwrap()
    }

    /// A point `right` and `down` of the character.
    pub fn beside_origin(&mut self, right: f64, down: f64) -> Point {
        let [x, y] = self.handle("origin");
        [x + right, y + down]
    }

    /// `kind` is `Pressed`, `Moved` or `Released`.
    pub fn mouse(&mut self, kind: &str, [x, y]: Point, modifiers: u8) {
        let event = json!({ "type": format!("mouse{kind}"), "x": x, "y": y, "button": "left", "clickCount": 1, "modifiers": modifiers });
        self.call("Input.dispatchMouseEvent", &event);
    }

    pub fn click(&mut self, at: Point) {
        for kind in ["Moved", "Pressed", "Released"] {
            self.mouse(kind, at, 0);
            self.frames(2);
        }
    }

    pub fn drag_with(&mut self, from: Point, to: Point, modifiers: u8) {
        let halfway = [from[0].midpoint(to[0]), from[1].midpoint(to[1])];
        for (kind, point) in
            [("Moved", from), ("Pressed", from), ("Moved", halfway), ("Moved", to), ("Released", to)]
        {
            self.mouse(kind, point, modifiers);
            self.frames(2);
        }
    }

    pub fn drag(&mut self, handle: &str, to: Point) {
        let from = self.handle(handle);
        self.drag_with(from, to, 0);
    }

    pub fn wheel(&mut self, [x, y]: Point, down: f64) {
        self.call("Input.dispatchMouseEvent", &json!({ "type": "mouseMoved", "x": x, "y": y }));
        self.frames(2);
        self.call(
            "Input.dispatchMouseEvent",
            &json!({ "type": "mouseWheel", "x": x, "y": y, "deltaX": 0, "deltaY": down }),
        );
    }

    /// `kind` is `Start`, `Move`, `End` or `Cancel`, and `fingers` are those that are then down.
    pub fn touch(&mut self, kind: &str, fingers: &[Point]) {
        let points: Vec<Value> =
            fingers.iter().enumerate().map(|(id, [x, y])| json!({ "id": id, "x": x, "y": y })).collect();
        self.call(
            "Input.dispatchTouchEvent",
            &json!({ "type": format!("touch{kind}"), "touchPoints": points }),
        );
        self.frames(2);
    }

    pub fn tap(&mut self, at: Point) {
        self.touch("Start", &[at]);
        self.touch("End", &[]);
        self.frames(4);
    }

    pub fn swipe(&mut self, from: Point, to: Point) {
        self.touch("Start", &[from]);
        for share in [0.25, 0.5, 0.75, 1.0] {
            self.touch("Move", &[[0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)]);
        }
        self.touch("End", &[]);
    }

    /// `kind` is `Down` or `Up`.
    pub fn key(&mut self, kind: &str, key: &str, modifiers: u8) {
        let code = match key {
            "Tab" => 9,
            "Enter" => 13,
            "Escape" => 27,
            _ => 0,
        };
        let text = if key.len() == 1 && kind == "Down" { key } else { "" };
        let event = json!({ "type": format!("key{kind}"), "key": key, "text": text, "windowsVirtualKeyCode": code, "modifiers": modifiers });
        self.call("Input.dispatchKeyEvent", &event);
        self.frames(2);
    }

    pub fn press(&mut self, key: &str, modifiers: u8) {
        self.key("Down", key, modifiers);
        self.key("Up", key, modifiers);
    }
}

pub const ALT: u8 = 1;
pub const CTRL: u8 = 2;
pub const META: u8 = 4;
pub const SHIFT: u8 = 8;

impl Drop for Lab {
    fn drop(&mut self) {
        if !self.expects_errors && !std::thread::panicking() {
            self.frames(1);
            assert_eq!(self.page.errors(), Vec::<String>::new());
        }
    }
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

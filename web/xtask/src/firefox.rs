//! A tab of a headless Firefox, driven by `WebDriver BiDi`, which needs no driver program.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};

use crate::browser::{Browser, PATIENCE};
use crate::tools;

const NAMES: [&str; 4] = [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
];
/// Firefox, and Mesa's software OpenGL.
const PACKAGES: [&str; 5] = ["firefox-esr", "libegl1", "libgl1", "libgles2", "libgl1-mesa-dri"];
/// WebGL even on a software driver, and no download of Mozilla's settings.
const PREFERENCES: &str = r#"user_pref("webgl.force-enabled", true);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
"#;

pub fn find_or_install() -> Result<PathBuf> {
    tools::find_or_install("FIREFOX", &NAMES, &PACKAGES)?
        .context("Firefox was not found: install it, or set FIREFOX to it")
}

fn announced_port(profile: &Path) -> Option<u64> {
    let text = fs::read_to_string(profile.join("WebDriverBiDiServer.json")).ok()?;
    serde_json::from_str::<Value>(&text).ok()?["ws_port"].as_u64()
}

fn launch() -> Result<Browser> {
    let profile = tempfile::tempdir()?;
    fs::write(profile.path().join("user.js"), PREFERENCES)?;
    let mut process = Command::new(find_or_install()?)
        .args(["--headless", "--no-remote", "--remote-debugging-port", "0", "--profile"])
        .arg(profile.path())
        // On Linux these give it WebGL with no display.
        .envs([("MOZ_WEBGL_FORCE_EGL", "1"), ("EGL_PLATFORM", "surfaceless")])
        // Without this, a release of Firefox ignores the settings server in `PREFERENCES`.
        .env("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1")
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .context("could not start Firefox")?;
    let started = Instant::now();
    loop {
        if let Some(port) = announced_port(profile.path()) {
            return Browser::take_over(process, profile, &port.to_string(), "/session", "browser.close");
        }
        ensure!(process.try_wait()?.is_none() && started.elapsed() < PATIENCE, "Firefox did not come up");
        std::thread::sleep(Duration::from_millis(30));
    }
}

pub struct Firefox {
    browser: Browser,
    tab: Value,
}

impl Firefox {
    pub fn new(width: u32, height: u32) -> Result<Self> {
        let mut browser = launch()?;
        browser.call(None, "session.new", &json!({ "capabilities": {} }))?;
        let tab = browser.call(None, "browsingContext.create", &json!({ "type": "tab" }))?["context"].take();
        browser.call(
            None,
            "session.subscribe",
            &json!({ "events": ["log.entryAdded"], "contexts": [tab] }),
        )?;
        let mut firefox = Self { browser, tab };
        firefox.call(
            "browsingContext.setViewport",
            json!({ "viewport": { "width": width, "height": height } }),
        )?;
        Ok(firefox)
    }

    fn call(&mut self, method: &str, mut params: Value) -> Result<Value> {
        params["context"] = self.tab.clone();
        self.browser.call(None, method, &params)
    }

    /// Loads the address afresh, even if only its `#` part differs from the last.
    pub fn visit(&mut self, address: &str) -> Result<()> {
        for address in ["about:blank", address] {
            self.call("browsingContext.navigate", json!({ "url": address, "wait": "complete" }))?;
        }
        Ok(())
    }

    /// The value of a JavaScript expression, awaited if it is a promise.
    pub fn eval(&mut self, script: &str) -> Result<Value> {
        // As JSON, because the protocol's own form wraps every value in a description of its type.
        let expression =
            format!("(async () => JSON.stringify(await (0, eval)({}) ?? null))()", json!(script));
        let params =
            json!({ "expression": expression, "target": { "context": self.tab }, "awaitPromise": true });
        let answer = self.browser.call(None, "script.evaluate", &params)?;
        match answer["result"]["value"].as_str() {
            Some(text) => Ok(serde_json::from_str(text)?),
            None => bail!("{script} threw {}", answer["exceptionDetails"]["text"]),
        }
    }

    pub fn wait_for(&mut self, condition: &str) -> Result<()> {
        let started = Instant::now();
        while self.eval(&format!("Boolean({condition})"))? != true {
            ensure!(
                started.elapsed() < PATIENCE,
                "gave up waiting for {condition}; errors: {:?}",
                self.errors()
            );
            std::thread::sleep(Duration::from_millis(25));
        }
        Ok(())
    }

    /// `action` is one of the protocol's pointer actions, such as `{"type": "pointerDown", "button": 0}`.
    pub fn mouse(&mut self, action: &Value) -> Result<()> {
        let actions = json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": [action] }] });
        self.call("input.performActions", actions).map(drop)
    }

    /// The tab as a PNG file.
    pub fn screenshot(&mut self) -> Result<Vec<u8>> {
        let shot = self.call("browsingContext.captureScreenshot", json!({}))?;
        Ok(BASE64_STANDARD.decode(shot["data"].as_str().context("Firefox gave no picture")?)?)
    }

    /// Uncaught exceptions, and what the page logged as an error.
    pub fn errors(&self) -> Vec<String> {
        let errors = self.browser.events.iter().filter(|event| event["params"]["level"] == "error");
        errors.map(|event| event["params"]["text"].to_string()).collect()
    }
}

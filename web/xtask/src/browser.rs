//! A headless Chromium, and the DevTools connection to it.

use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, bail, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use crate::tools;

pub const PATIENCE: Duration = Duration::from_mins(1);

const NAMES: [&str; 7] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
];
const USUAL_PLACES: [&str; 6] = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
];
const FLAGS: &str = "--headless --remote-debugging-port=0 --use-angle=swiftshader --enable-unsafe-swiftshader \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync --disable-quic \
    --disable-dev-shm-usage";

fn is_root() -> bool {
    tools::output(Command::new("id").arg("-u")).is_some_and(|user| user == "0")
}

pub fn find_or_install() -> Result<PathBuf> {
    if let Some(named) = std::env::var_os("CHROME").filter(|named| !named.is_empty()) {
        return which::which(&named)
            .with_context(|| format!("CHROME is {}, which is not a program", named.display()));
    }
    let find = || NAMES.into_iter().chain(USUAL_PLACES).find_map(|name| which::which(name).ok());
    if find().is_none() && is_root() && which::which("apt-get").is_ok() {
        tools::run(Command::new("apt-get").arg("update"))?;
        tools::run(
            Command::new("apt-get")
                .args(["install", "--yes", "chromium"])
                .env("DEBIAN_FRONTEND", "noninteractive"),
        )?;
    }
    find().context("no browser found: install Chrome, Chromium or Edge, or set CHROME to one")
}

/// The DevTools protocol is JSON over a WebSocket. The crates that wrap it need a C toolchain or an
/// async runtime, which `serve` would then have to build too.
pub struct Browser {
    process: Child,
    socket: WebSocket<TcpStream>,
    calls: u64,
    /// Every event that has arrived, in order.
    pub events: Vec<Value>,
    _profile: TempDir,
}

impl Browser {
    pub fn launch(extra_flags: &[&str]) -> Result<Self> {
        let profile = tempfile::tempdir()?;
        let mut process = Command::new(find_or_install()?)
            .args(FLAGS.split_whitespace())
            .args(extra_flags)
            // Chromium will not start as root with its sandbox on.
            .args(is_root().then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .arg("about:blank")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .context("could not start the browser")?;
        let started = Instant::now();
        let (port, path) = loop {
            let announced =
                std::fs::read_to_string(profile.path().join("DevToolsActivePort")).unwrap_or_default();
            if let Some((port, path)) = announced.trim().split_once('\n') {
                break (port.trim().to_owned(), path.to_owned());
            }
            ensure!(
                process.try_wait()?.is_none() && started.elapsed() < PATIENCE,
                "the browser did not come up"
            );
            std::thread::sleep(Duration::from_millis(30));
        };
        let stream = TcpStream::connect(format!("127.0.0.1:{port}"))?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        let (socket, _) = tungstenite::client(format!("ws://127.0.0.1:{port}{path}"), stream)?;
        Ok(Self { process, socket, calls: 0, events: Vec::new(), _profile: profile })
    }

    pub fn call(&mut self, tab: Option<&str>, method: &str, params: &Value) -> Result<Value> {
        self.calls += 1;
        let mut request = json!({ "id": self.calls, "method": method, "params": params });
        if let Some(tab) = tab {
            request["sessionId"] = tab.into();
        }
        self.socket.send(Message::text(request.to_string()))?;
        loop {
            let Message::Text(text) = self.socket.read().with_context(|| format!("no answer to {method}"))?
            else {
                continue;
            };
            let mut message: Value = serde_json::from_str(&text)?;
            if message["id"] != self.calls {
                self.events.push(message);
            } else if let Some(error) = message.get("error") {
                bail!("{method}: {error}");
            } else {
                return Ok(message["result"].take());
            }
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Asking first lets it take its helper processes with it.
        if self.call(None, "Browser.close", &json!({})).is_err() {
            self.process.kill().ok();
        }
        self.process.wait().ok();
    }
}

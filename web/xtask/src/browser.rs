//! A headless browser and the connection to it, and how to start Chromium.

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

/// The environment variable that tells the tests where the browser that they share listens.
pub const SHARED_ADDRESS: &str = "YAWLAB_TEST_BROWSER";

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

pub fn find_or_install() -> Result<PathBuf> {
    tools::find_or_install("CHROME", &[&NAMES[..], &USUAL_PLACES].concat(), &["chromium"])?
        .context("no browser found: install Chrome, Chromium or Edge, or set CHROME to one")
}

/// Chromium's and Firefox's protocols are both JSON over a WebSocket. The crates that wrap them need a
/// C toolchain or an async runtime, which `serve` would then have to build too.
pub struct Browser {
    /// `None` if another program started the browser.
    process: Option<Process>,
    socket: WebSocket<TcpStream>,
    calls: u64,
    /// Where it listens, as `127.0.0.1:PORT/PATH`.
    pub address: String,
    /// Every event that has arrived, in order.
    pub events: Vec<Value>,
}

struct Process {
    child: Child,
    close_method: &'static str,
    _profile: TempDir,
}

impl Browser {
    /// The Chromium that `cargo xtask test` keeps running, or a new one under a plain `cargo test`.
    pub fn shared() -> Result<Self> {
        match std::env::var(SHARED_ADDRESS) {
            Ok(address) => Self::connect(address, None),
            Err(_) => Self::launch_for_tests(),
        }
    }

    /// With no GPU, compositing through software OpenGL only slows the first frame of every page.
    pub fn launch_for_tests() -> Result<Self> {
        Self::launch(&["--disable-gpu-compositing"])
    }

    pub fn launch(extra_flags: &[&str]) -> Result<Self> {
        let profile = tempfile::tempdir()?;
        let mut process = Command::new(find_or_install()?)
            .args(FLAGS.split_whitespace())
            .args(extra_flags)
            // Chromium will not start as root with its sandbox on.
            .args(tools::is_root().then_some("--no-sandbox"))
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
        Self::take_over(process, profile, &port, &path, "Browser.close")
    }

    /// Takes over a browser that listens on `port`, and ends it when dropped by calling `close_method`.
    pub(crate) fn take_over(
        child: Child,
        profile: TempDir,
        port: &str,
        path: &str,
        close_method: &'static str,
    ) -> Result<Self> {
        let process = Process { child, close_method, _profile: profile };
        Self::connect(format!("127.0.0.1:{port}{path}"), Some(process))
    }

    fn connect(address: String, process: Option<Process>) -> Result<Self> {
        let host = address.split('/').next().unwrap_or_default();
        let stream = TcpStream::connect(host).with_context(|| format!("no browser listens at {host}"))?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        let (socket, _) = tungstenite::client(format!("ws://{address}"), stream)?;
        Ok(Self { process, socket, calls: 0, address, events: Vec::new() })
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
            } else if message.get("error").is_some() {
                bail!("{method}: {message}");
            } else {
                return Ok(message["result"].take());
            }
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let Some(mut process) = self.process.take() else { return };
        // Asking first lets it take its helper processes with it.
        if self.call(None, process.close_method, &json!({})).is_err() {
            process.child.kill().ok();
        }
        process.child.wait().ok();
    }
}

//! The browser and the desktop. This is the only place that knows which one it is on.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
#[cfg(target_arch = "wasm32")]
mod web;

/// Runs the `yawlab` command: reads the process's arguments and opens the playground in a window.
/// In a browser the page starts the playground, and this fails.
#[must_use]
pub fn run() -> std::process::ExitCode {
    cfg_select! {
        target_arch = "wasm32" => std::process::ExitCode::FAILURE,
        _ => desktop::run(),
    }
}

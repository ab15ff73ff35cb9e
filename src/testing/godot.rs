//! Running Godot 4, which is the program that `GODOT` names, or else `godot` on `PATH`.

use std::path::{Path, PathBuf};
use std::process::Command;

/// It is kept after the test, so that a project that failed can be opened.
pub fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("OUT_DIR")).join("godot").join(name);
    if folder.exists() {
        std::fs::remove_dir_all(&folder).unwrap();
    }
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// Runs the project in `folder` with no window, and returns what it printed. An error or a warning fails the test.
pub fn run_godot(folder: &Path, arguments: &[&str]) -> String {
    let program =
        std::env::var_os("GODOT").filter(|named| !named.is_empty()).unwrap_or_else(|| "godot".into());
    let output = Command::new(&program)
        // Only its debugger reports a script's warnings.
        .args(["--headless", "--debug", "--ignore-error-breaks", "--path"])
        .arg(folder)
        .args(arguments)
        .env("XDG_DATA_HOME", folder.join(".data"))
        .output();
    let output =
        output.map_err(|cause| format!("{}: {cause}. Set GODOT to Godot 4.", program.display())).unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    let first: Vec<_> = complaints.lines().take(20).collect();
    assert!(output.status.success() && first.is_empty(), "{}\n{}", folder.display(), first.join("\n"));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

//! The `yawlab` command, short of opening its window.

#![cfg(feature = "app")]
#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::process::Command;

/// Whether it succeeded, and all that it printed.
fn run(arguments: &[&str]) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yawlab"));
    let output = command.args(arguments).env("DISPLAY", "").env("WAYLAND_DISPLAY", "").output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn it_has_help_and_a_version_and_names_an_unknown_flag() {
    assert!(matches!(run(&["--help"]), (true, text) if text.contains("Usage: yawlab [LINK]")));
    assert_eq!(run(&["--version"]), (true, format!("yawlab {}\n", env!("CARGO_PKG_VERSION"))));
    assert!(matches!(run(&["--fast"]), (false, text) if text.contains("--fast")));
}

#[cfg(target_os = "linux")]
#[test]
fn it_names_a_bad_link_and_says_when_there_is_no_display() {
    let (succeeded, text) = run(&["https://example.org/#turn=0"]);
    assert!(!succeeded && text.contains("turn: 0 is outside") && text.contains("no display"), "{text}");
}

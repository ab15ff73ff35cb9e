//! Running cargo and rustup, and finding other programs.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context as _, Result, ensure};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Cargo names the crate's folder as it runs it, which holds even if the checkout has moved since the build.
pub fn root() -> PathBuf {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR")
        .map_or_else(|| env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    xtask.ancestors().nth(2).map(Path::to_path_buf).unwrap_or_default()
}

pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args(arguments.split_whitespace()).current_dir(root());
    // Build scripts watch these, so passing on xtask's own would rebuild crates for nothing.
    for (name, _) in std::env::vars_os() {
        if name
            .to_str()
            .is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
        {
            command.env_remove(name);
        }
    }
    command
}

/// Makes a build lint the workspace's crates as it compiles them, with warnings denied. These are the two
/// settings that `cargo clippy` makes, but that would go through every dependency a second time.
pub fn with_clippy(cargo: &mut Command) -> &mut Command {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "--deny=warnings")
}

pub fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> =
        std::iter::once(program).chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    let line = words.join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("could not run `{line}`"))?;
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}

pub fn output(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn target_folder() -> Result<PathBuf> {
    let metadata =
        output(&mut cargo("metadata --no-deps --format-version 1")).context("cargo metadata failed")?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}

pub fn ensure_wasm_target() -> Result<()> {
    let libraries = output(Command::new("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]));
    if libraries.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    run(Command::new("rustup").args(["target", "add", WASM_TARGET]))
        .context("Rust's WebAssembly target is missing")
}

pub fn ensure_component(subcommand: &str, component: &str) -> Result<()> {
    if output(cargo(subcommand).arg("--version")).is_some() {
        return Ok(());
    }
    run(Command::new("rustup").args(["component", "add", component]))
}

pub fn is_root() -> bool {
    output(Command::new("id").arg("-u")).is_some_and(|user| user == "0")
}

/// The program that the environment variable names, or else the first of `names` that exists.
/// With none, it installs Debian's `packages` if it runs as root with apt.
pub fn find_or_install(variable: &str, names: &[&str], packages: &[&str]) -> Result<Option<PathBuf>> {
    if let Some(named) = std::env::var_os(variable).filter(|named| !named.is_empty()) {
        return which::which(&named)
            .map(Some)
            .with_context(|| format!("{variable} is {}, which is not a program", named.display()));
    }
    let find = || names.iter().find_map(|name| which::which(name).ok());
    if find().is_none() && is_root() && which::which("apt-get").is_ok() {
        run(Command::new("apt-get").arg("update"))?;
        run(Command::new("apt-get")
            .args(["install", "--yes"])
            .args(packages)
            .env("DEBIAN_FRONTEND", "noninteractive"))?;
    }
    Ok(find())
}

//! `cargo xtask test`.

use anyhow::Result;

use crate::site::{self, Profile};
use crate::tools::{self, WASM_TARGET, cargo, run};

pub fn run_all() -> Result<()> {
    tools::ensure_component("fmt", "rustfmt")?;
    tools::ensure_component("clippy", "clippy")?;
    tools::ensure_wasm_target()?;
    crate::browser::find_or_install()?;
    crate::firefox::find_or_install()?;

    run(&mut cargo("fmt --all --check"))?;
    for selection in [
        "--all-targets",
        "--no-default-features",
        "--package xtask --all-targets",
        &format!("--target {WASM_TARGET}"),
    ] {
        run(&mut cargo(&format!("clippy {selection} -- --deny warnings")))?;
    }
    run(&mut cargo("test"))?;
    site::build(Profile::Release)?;
    // Software WebGL takes every core it can get, so the browsers take turns.
    run(&mut cargo("test --package xtask -- --test-threads 1"))
}

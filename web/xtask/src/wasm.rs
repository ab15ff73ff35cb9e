//! Compiles the playground to a wasm module and the script that loads it.

use std::fs;
use std::process::Command;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::assets::{Assets, GLUE, WASM};
use crate::function_order;
use crate::tools::{self, WASM_TARGET};

#[derive(Clone, Copy)]
pub enum Profile {
    Quick,
    Release,
}

impl Profile {
    fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Release => "release",
        }
    }
}

pub fn compile(profile: Profile) -> Result<Assets> {
    build(&mut command(profile), profile)
}

pub fn compile_with_clippy(profile: Profile) -> Result<Assets> {
    build(tools::with_clippy(&mut command(profile)), profile)
}

fn command(profile: Profile) -> Command {
    // wasm-bindgen reads a section that a full strip removes. The names are dropped afterwards.
    tools::cargo(&format!(
        "rustc --lib --crate-type cdylib --target {WASM_TARGET} --profile {} -- -C strip=debuginfo",
        profile.name()
    ))
}

fn build(command: &mut Command, profile: Profile) -> Result<Assets> {
    tools::ensure_wasm_target()?;
    tools::run(command)?;
    let module = tools::target_folder()?.join(WASM_TARGET).join(profile.name()).join("yawlab.wasm");
    // A fixed place, because web/tsconfig.json reads the type declarations from it.
    let bindings = tools::root().join("target/bindings");
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_producers_section(true)
        .generate(&bindings)?;
    let wasm = function_order::sort_by_name(&fs::read(bindings.join(WASM))?)?;
    Ok(Assets::from([(GLUE.to_owned(), fs::read(bindings.join(GLUE))?), (WASM.to_owned(), wasm)]))
}

//! The files that the page loads.

use std::collections::BTreeMap;

pub const WASM: &str = "yawlab_bg.wasm";
pub const GLUE: &str = "yawlab.js";

/// Each file's bytes, by its name.
pub type Assets = BTreeMap<String, Vec<u8>>;

//! The whole site as one HTML file, for a browser that may fetch nothing.

use anyhow::{Context as _, Result};
use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;

use crate::site::{Assets, WASM};

pub fn inline(page: &str, assets: &Assets) -> Result<String> {
    let mut page = page.to_owned();
    for name in ["page.css", "main.js", WASM] {
        page = page.replace(&format!("\"web/{name}\""), &format!("\"{}\"", data_url(name, assets)?));
    }
    Ok(page)
}

/// A module's imports become data URLs too. The same file always gives the same URL, so it runs once.
fn data_url(name: &str, assets: &Assets) -> Result<String> {
    let bytes =
        assets.get(name).with_context(|| format!("the page needs web/{name}, which does not exist"))?;
    let encoded = if crate::serve::content_type(name).starts_with("text/javascript") {
        let mut source = String::new();
        for line in std::str::from_utf8(bytes)?.lines() {
            match line.strip_suffix("\";").and_then(|line| line.split_once(" from \"./")) {
                Some((names, import)) => {
                    source.extend([names, " from \"", &data_url(import, assets)?, "\";"]);
                }
                None => source.push_str(line),
            }
            source.push('\n');
        }
        BASE64_STANDARD.encode(source)
    } else {
        BASE64_STANDARD.encode(bytes)
    };
    Ok(format!("data:{};base64,{encoded}", crate::serve::content_type(name)))
}

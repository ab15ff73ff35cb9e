//! Builds the static site.

use std::fs;
use std::hash::{DefaultHasher, Hash as _, Hasher as _};
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use serde_json::Value;

use crate::assets::{Assets, WASM};
use crate::serve::content_type;
use crate::wasm::{self, Profile};
use crate::{one_file, preview, tools};

pub fn dist() -> PathBuf {
    tools::root().join("dist")
}

pub fn build(profile: Profile) -> Result<()> {
    write(wasm::compile(profile)?)
}

/// Writes `dist/` around a compiled module.
pub(crate) fn write(mut assets: Assets) -> Result<()> {
    for entry in fs::read_dir(tools::root().join("web"))? {
        let file = entry?.path();
        if file.extension().is_some_and(|extension| extension == "js" || extension == "css") {
            assets.insert(
                file.file_name().unwrap_or_default().to_string_lossy().into_owned(),
                fs::read(&file)?,
            );
        }
    }
    let page = fs::read_to_string(tools::root().join("index.html"))?
        .replace("WASM_BYTES", &assets[WASM].len().to_string());

    let one_file = one_file::inline(&page.replace("PAGE_SCRIPTS", "[]"), &assets)?;
    // Unless the page lists them, a browser learns of a script only once the one that imports it has arrived.
    let scripts = assets.keys().filter(|name| content_type(name).starts_with("text/javascript"));
    let scripts: Value = scripts.map(|name| format!("web/{name}")).collect();
    let mut page = page.replace("PAGE_SCRIPTS", &scripts.to_string());
    let site_url = std::env::var(preview::SITE_URL).ok().filter(|url| !url.is_empty());
    if let Some(url) = &site_url {
        page = page.replace("  </head>", &format!("{}  </head>", preview::tags(url)?));
    }

    // A folder named by its contents, so that a cache never mixes the files of two builds.
    let mut hasher = DefaultHasher::new();
    assets.hash(&mut hasher);
    let (dist, folder) = (dist(), format!("web-{:08x}", hasher.finish() as u32));
    if dist.exists() {
        fs::remove_dir_all(&dist).context("could not clear dist/")?;
    }
    fs::create_dir_all(dist.join(&folder))?;
    for (name, bytes) in &assets {
        fs::write(dist.join(&folder).join(name), bytes)?;
    }
    fs::write(dist.join("index.html"), page.replace("\"web/", &format!("\"{folder}/")))?;
    fs::write(dist.join("yawlab.html"), one_file)?;
    if site_url.is_some() {
        fs::copy(tools::root().join("docs/first-screen.png"), dist.join(preview::FILE))?;
    }
    eprintln!("Wrote {}", dist.display());
    Ok(())
}

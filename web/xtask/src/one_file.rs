//! The whole site as one HTML file, for a browser that may fetch nothing.

use anyhow::{Context as _, Result, bail};
use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;

use crate::assets::{Assets, WASM};

pub fn inline(page: &str, assets: &Assets) -> Result<String> {
    let mut page = page.to_owned();
    for name in ["page.css", "main.js", WASM] {
        page = page.replace(&format!("\"web/{name}\""), &format!("\"{}\"", data_url(name, assets)?));
    }
    if let Some((_, rest)) = page.split_once("\"web/") {
        bail!("yawlab.html would still need web/{}", rest.split('"').next().unwrap_or_default());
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
        if let Some(path) = relative_import(&source) {
            bail!(
                "yawlab.html cannot hold web/{name}'s import of {path}: write it as `import … from \"./NAME.js\";`"
            );
        }
        BASE64_STANDARD.encode(source)
    } else {
        BASE64_STANDARD.encode(bytes)
    };
    Ok(format!("data:{};base64,{encoded}", crate::serve::content_type(name)))
}

/// A data URL has no folder, so an import by a path would fail only when someone opens the file.
fn relative_import(source: &str) -> Option<String> {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    // JSDoc imports types, which the browser never asks for.
    let is_comment = |line: &str| ["//", "/**", "* "].iter().any(|mark| line.trim_start().starts_with(mark));
    let code: String = source.lines().filter(|line| !is_comment(line)).collect();
    code.split(QUOTES).zip(code.split(QUOTES).skip(1)).find_map(|(before, quoted)| {
        let keyword = before.trim_end_matches([' ', '(']);
        let is_import = keyword.ends_with("from") || keyword.ends_with("import");
        (is_import && ["./", "../", "/"].iter().any(|start| quoted.starts_with(start)))
            .then(|| quoted.to_owned())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inline_with(page: &str, main: &str) -> Result<String> {
        let files = [("page.css", ""), (WASM, ""), ("main.js", main), ("other.js", "export const a = 1;")];
        inline(page, &files.map(|(name, text)| (name.to_owned(), text.into())).into())
    }

    #[test]
    fn an_import_that_is_not_inlined_fails_the_build() {
        for main in [
            "import \"./other.js\";",
            "import { a } from './other.js';",
            "import { a } from \"./other.js\"; // why",
            "import { a } from \"../other.js\";",
            "const { a } = await import(\n  \"./other.js\"\n);",
        ] {
            let cause = inline_with("", main).unwrap_err().to_string();
            assert!(cause.contains("web/main.js") && cause.contains("./other.js"), "{main}: {cause}");
        }
    }

    #[test]
    fn a_file_that_the_page_still_needs_fails_the_build() {
        let cause = inline_with("<script src=\"web/other.js\">", "").unwrap_err().to_string();
        assert!(cause.contains("web/other.js"), "{cause}");
    }

    #[test]
    fn plain_imports_and_imports_of_types_pass() {
        let main = "import {\n  a,\n} from \"./other.js\";\n/** @import { B } from \"./other.js\" */";
        let page = inline_with("<script src=\"web/main.js\">", main).unwrap();
        assert!(page.starts_with("<script src=\"data:text/javascript"));
    }
}

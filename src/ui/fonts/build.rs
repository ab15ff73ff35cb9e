//! The build script: cuts the fonts down to the characters that the playground uses.

#[cfg(feature = "app")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src/ui/fonts/build.rs");
    subsets::write_all(std::path::Path::new(&std::env::var("OUT_DIR")?))
}

#[cfg(not(feature = "app"))]
fn main() {}

#[cfg(feature = "app")]
mod subsets {
    use std::error::Error;
    use std::path::Path;

    use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags, subset_font};
    use write_fonts::read::FontRef;
    use write_fonts::read::collections::IntSet;
    use write_fonts::types::{NameId, Tag};

    const SYMBOLS: &str = "−–—‘’“”…•→←↑↓≤≥≈✓";
    const DIGITS: &str = "0123456789+−±";

    pub fn write_all(folder: &Path) -> Result<(), Box<dyn Error>> {
        let inter = damascene_fonts_inter::INTER_VARIABLE;
        let text = (' '..='~').chain('\u{A0}'..='ÿ').chain(SYMBOLS.chars());
        std::fs::write(folder.join("text.ttf"), subset(inter, text, *b"kern")?)?;
        let digits = subset(inter, DIGITS.chars(), *b"tnum")?;
        std::fs::write(folder.join("digits.ttf"), switch_on_tabular_figures(digits)?)?;
        let code = subset(epaint_default_fonts::HACK_REGULAR, ' '..='~', *b"kern")?;
        Ok(std::fs::write(folder.join("code.ttf"), code)?)
    }

    fn subset(
        font: &[u8],
        characters: impl Iterator<Item = char>,
        feature: [u8; 4],
    ) -> Result<Vec<u8>, Box<dyn Error>> {
        let font = FontRef::new(font)?;
        // The fonts' licences ask that these notices travel with them.
        let notices = [NameId::COPYRIGHT_NOTICE, NameId::LICENSE_DESCRIPTION, NameId::LICENSE_URL];
        let plan = Plan::new(
            &IntSet::empty(),
            &characters.map(u32::from).collect(),
            &font,
            SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
            &DEFAULT_DROP_TABLES.iter().copied().collect(),
            &IntSet::all(),
            &[Tag::new(&feature)].into_iter().collect(),
            &notices.into_iter().collect(),
            &IntSet::all(),
        );
        Ok(subset_font(&font, &plan)?)
    }

    /// Digits of one width keep numbers from jiggling. egui cannot ask for a font feature, so the
    /// feature is renamed to one that is always applied.
    fn switch_on_tabular_figures(mut font: Vec<u8>) -> Result<Vec<u8>, Box<dyn Error>> {
        let tag =
            font.windows(4).position(|bytes| bytes == b"tnum").ok_or("the font has no tabular figures")?;
        font[tag..tag + 4].copy_from_slice(b"ccmp");
        Ok(font)
    }
}

//! Bringing a blend space in from an engine's file.

use super::mode::Page;
use super::notice::Notice;
use super::state::{ImportedFile, Playground};
use crate::formats::{Found, decode, find_spaces};
use crate::scene::Screen;
use crate::scene::value::quoted;

pub fn refusal(cause: &str) -> String {
    format!("Nothing was imported: {cause}.")
}

impl Playground {
    /// Loads the blend space at `index`, or else the first that can be used.
    pub(super) fn import(&mut self, text: &str, index: Option<usize>) -> Result<(), String> {
        let spaces = find_spaces(text)?;
        let chosen = index.or_else(|| spaces.iter().position(|found| found.space.is_ok())).unwrap_or(0);
        self.take_space(&spaces, chosen)?;
        self.imported = Some(ImportedFile { spaces, chosen });
        Ok(())
    }

    pub(super) fn import_file(&mut self, bytes: &[u8]) -> Result<(), String> {
        decode(bytes).and_then(|text| self.import(&text, None)).map_err(|cause| refusal(&cause))
    }

    pub(super) fn pick_imported(&mut self, index: usize) -> Result<(), String> {
        let Some(mut file) = self.imported.take() else { return Ok(()) };
        let outcome = self.take_space(&file.spaces, index).map(|()| file.chosen = index);
        self.imported = Some(file);
        outcome.map_err(|cause| refusal(&cause))
    }

    fn take_space(&mut self, spaces: &[Found], index: usize) -> Result<(), String> {
        let count = spaces.len();
        let found = spaces.get(index).ok_or_else(|| {
            format!("index: there is no blend space {index}; the file holds {count}, counted from 0")
        })?;
        let name = quoted(&found.name);
        let imported = found.space.as_ref().map_err(|cause| format!("in {name}, {cause}"))?;
        if !matches!(self.page(), Page::Screen(Screen::Play | Screen::Blend)) {
            self.go_to(Page::Screen(Screen::Blend));
        }
        self.edit_blend(|stage| {
            let blend = &mut stage.scene.setup.blend;
            *blend = blend.with_layout(imported.settings.clone());
            (stage.scene.view.heat, *stage.selection) = (None, None);
            Ok(())
        })?;
        let samples = self.world.animator.space.samples.len();
        let plural = if samples == 1 { "" } else { "s" };
        let mut sentences = vec![format!("Imported {name}, with {samples} sample{plural}.")];
        if count > 1 {
            sentences.push(format!("The file holds {count} blend spaces; pick one above the plot."));
        }
        sentences.extend_from_slice(&imported.notes);
        self.notify(Notice::info(sentences.join(" ")));
        Ok(())
    }
}

//! Bringing a blend space in from an engine's file.

use super::{Playground, Tab};
use crate::formats::{Found, decode, find_spaces};
use crate::scene::value::quoted;

/// The blend spaces of the last file, kept so that another can be picked.
pub struct ImportedFile {
    pub spaces: Vec<Found>,
    pub chosen: usize,
}

impl Playground {
    /// Loads the blend space at `index`, or else the first that can be used. Returns how many the text holds.
    pub fn import(&mut self, text: &str, index: Option<usize>) -> Result<usize, String> {
        let spaces = find_spaces(text)?;
        let count = spaces.len();
        let chosen = index.or_else(|| spaces.iter().position(|found| found.space.is_ok())).unwrap_or(0);
        self.take_space(&spaces, chosen)?;
        self.imported = Some(ImportedFile { spaces, chosen });
        Ok(count)
    }

    /// [`Self::import`] for a dropped, picked or pasted file, with any refusal shown on screen.
    pub fn import_file(&mut self, bytes: &[u8]) {
        if let Err(cause) = decode(bytes).and_then(|text| self.import(&text, None)) {
            self.refuse_import(&cause);
        }
    }

    pub fn refuse_import(&mut self, cause: &str) {
        self.refuse(format!("Nothing was imported: {cause}."));
    }

    pub fn choose_imported(&mut self, index: usize) {
        let Some(mut file) = self.imported.take() else { return };
        match self.take_space(&file.spaces, index) {
            Ok(()) => file.chosen = index,
            Err(cause) => self.refuse_import(&cause),
        }
        self.imported = Some(file);
    }

    fn take_space(&mut self, spaces: &[Found], index: usize) -> Result<(), String> {
        let count = spaces.len();
        let found = spaces.get(index).ok_or_else(|| {
            format!("index: there is no blend space {index}; the file holds {count}, counted from 0")
        })?;
        let name = quoted(&found.name);
        let imported = found.space.as_ref().map_err(|cause| format!("in {name}, {cause}"))?;
        self.open_tab(Tab::Play);
        self.commit();
        self.scene.setup.blend = self.scene.setup.blend.with_layout(imported.settings.clone());
        (self.scene.view.heat, self.selection) = (None, None);
        self.commit();
        let samples = self.world.animator.space.samples.len();
        let plural = if samples == 1 { "" } else { "s" };
        let mut sentences = vec![format!("Imported {name}, with {samples} sample{plural}.")];
        if count > 1 {
            sentences.push(format!("The file holds {count} blend spaces; pick one above the plot."));
        }
        sentences.extend_from_slice(&imported.notes);
        self.inform(sentences.join(" "));
        Ok(())
    }
}

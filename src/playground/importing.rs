//! Bringing a blend space in from an engine's file.

use super::mode::Page;
use super::notice::Notice;
use super::state::Playground;
use crate::formats::{Listing, find_spaces};
use crate::scene::Screen;
use crate::scene::value::quoted;
use crate::text::counted;

pub fn refusal(cause: &str) -> String {
    format!("Nothing was imported: {cause}.")
}

impl Playground {
    /// Loads the blend space at `index`, or else the first that is in use and can be read.
    pub(super) fn import(&mut self, file: &[u8], index: Option<usize>) -> Result<(), String> {
        let listing = find_spaces(file)?;
        let chosen = index.unwrap_or_else(|| listing.first_choice());
        self.take_space(&listing, chosen)?;
        self.imported = Some(listing);
        Ok(())
    }

    pub(super) fn import_file(&mut self, bytes: &[u8]) -> Result<(), String> {
        self.import(bytes, None).map_err(|cause| refusal(&cause))
    }

    pub(super) fn pick_imported(&mut self, index: usize) -> Result<(), String> {
        let Some(listing) = self.imported.take() else { return Ok(()) };
        let open = listing.source_of(&self.scene().setup.blend);
        let as_imported = open.and_then(|open| listing.spaces[open].space.as_ref().ok());
        let was_edited =
            as_imported.is_some_and(|space| space.settings.samples != self.scene().setup.blend.samples);
        let outcome = self.take_space(&listing, index);
        if let Some(notice) = self.notice.as_mut().filter(|_| was_edited && outcome.is_ok()) {
            notice.text.insert_str(0, "Your edits were replaced. Undo brings them back. ");
        }
        self.imported = Some(listing);
        outcome.map_err(|cause| refusal(&cause))
    }

    fn take_space(&mut self, listing: &Listing, index: usize) -> Result<(), String> {
        let count = listing.spaces.len();
        let found = listing.spaces.get(index).ok_or_else(|| {
            format!("index: there is no blend space {index}; the file holds {count}, counted from 0")
        })?;
        let name = quoted(&found.name);
        let imported = found.space.as_ref().map_err(|cause| match listing.other_files() {
            Some(advice) => format!("in {name}, {cause}. {advice}"),
            None => format!("in {name}, {cause}"),
        })?;
        if !matches!(self.page(), Page::Screen(Screen::Play | Screen::Blend)) {
            self.go_to(Page::Screen(Screen::Blend));
        }
        self.edit_blend(|stage| {
            stage.scene.setup.blend = imported.settings.clone();
            (stage.scene.view.heat, *stage.selection) = (None, None);
            Ok(())
        })?;
        let samples = counted(self.world.animator.space.samples.len(), "sample");
        let mut sentences = vec![format!("Imported {name}, with {samples}.")];
        if !found.is_used {
            sentences.push("No state plays this tree, so the game does not use it.".to_owned());
        }
        if count > 1 {
            sentences.push(format!("The file holds {count} blend spaces; pick one above the plot."));
        }
        sentences.extend_from_slice(&imported.notes);
        sentences.extend(listing.other_files().map(|advice| advice + "."));
        self.notify(Notice::info(sentences.join(" ")));
        Ok(())
    }
}

//! Starting the playground from a link and from what the tab kept, and giving the tab something to keep.

use super::classroom::DraftSet;
use super::document::Document;
use super::edit::Edit;
use super::history::History;
use super::notice::Notice;
use super::saved::Saved;
use super::state::Playground;
use super::tab_text::{self, TabContents, TabText};
use super::work::Work;
use crate::learn::exercises::ExerciseSet;
use crate::scene::Scene;

impl Playground {
    /// Opens a link in a new tab, or the demo scene and a notice if the link is bad.
    pub fn new(link: &str, saved: Saved) -> Self {
        let set = saved.drafts.last().and_then(|text| ExerciseSet::from_text(text)).unwrap_or_default();
        let work = Work { draft: History::new(DraftSet { set, lineage: 0 }), ..Work::default() };
        let mut playground = Self::opened(link, Document::new(Scene::opening()), work, saved);
        // There is nothing before the link to undo to.
        playground.own = Document::new(playground.own.scene);
        playground
    }

    /// Opens a link in a tab that may have had the playground in it before, and kept its [`Self::tab_text`].
    pub fn in_tab(link: &str, saved: Saved, kept: &str) -> Self {
        let Some(TabContents { scene, work, is_whole }) = tab_text::read(kept) else {
            return Self::new(link, saved);
        };
        let mut playground = Self::opened(link, Document::resumed(scene), work, saved);
        if !is_whole {
            playground
                .notify(Notice::info("Your log was too long for the browser to keep. Bring it in again."));
        }
        playground
    }

    fn opened(link: &str, mut own: Document, work: Work, saved: Saved) -> Self {
        own.scene.view.engine = saved.engine.unwrap_or_default();
        let mut playground = Self::with(own, work, saved);
        playground.apply_or_notify(Edit::Load(link.to_owned()));
        playground
    }

    /// The scene's undo and the user's other work, in about `room` bytes.
    pub fn tab_text(&self, room: usize) -> TabText {
        let mut own = self.own.clone();
        own.end_undo_step();
        if let Some(copy) = self.edited_copy() {
            own.keep_within_reach(copy);
        }
        tab_text::write(&own.history, &self.work, room)
    }

    /// Whether there is work that only the tab keeps, since the address does not hold it.
    pub fn has_work_to_keep(&self) -> bool {
        self.work.holds_anything()
    }

    pub fn prefers_reduced_motion(&self) -> bool {
        self.prefers_reduced_motion
    }

    pub fn pause_for_reduced_motion(&mut self) {
        self.prefers_reduced_motion = true;
        let document = self.document_mut();
        document.paused_by_system = !std::mem::replace(&mut document.scene.view.paused, true);
    }
}

//! Going from page to page, and opening and closing modes.

use super::document::Document;
use super::mode::{Mode, Page};
use super::state::Playground;
use crate::learn::quiz::new_seed;
use crate::scene::{Scene, Screen};

impl Playground {
    /// [`Self::open`] as a step that the browser's Back button undoes.
    pub(super) fn go_to(&mut self, page: Page) {
        if page.name() != self.page().name() {
            // Or Delete would remove something that is no longer on screen.
            self.selection.take_if(|selection| !selection.shows_on(page));
            self.open(page);
            self.revisions.page += 1;
        }
    }

    pub(super) fn open(&mut self, page: Page) {
        self.end_undo_step();
        self.own.scene.view.screen = if let Page::Screen(screen) = page { screen } else { Screen::default() };
        match page {
            Page::Screen(Screen::Diagnose) => {
                self.open_mode(Mode::Diagnose, Scene::default());
                self.diagnose();
            }
            Page::Screen(_) => self.close_mode(),
            Page::Lesson(lesson) => self.open_lesson(lesson),
            Page::Quiz { seed } if seed == self.quiz.seed => self.open_quiz(),
            Page::Quiz { seed } => self.restart_quiz(seed),
            Page::Exercises(page) => self.open_exercises(page),
        }
        self.revisions.link += 1;
    }

    pub(super) fn reset(&mut self) {
        match self.page() {
            Page::Lesson(lesson) => self.open_lesson(lesson),
            Page::Exercises(page) => self.reset_exercises(page),
            Page::Quiz { .. } => self.restart_quiz(new_seed(self.quiz.seed, 0)),
            Page::Screen(Screen::Diagnose) => {
                self.diagnose_input.clear();
                self.open(self.page());
            }
            Page::Screen(_) => self.reset_own_scene(),
        }
    }

    pub(super) fn reset_own_scene(&mut self) {
        let mut scene = Scene::opening();
        scene.view.carry_over(&self.own.scene.view);
        self.imported = None;
        self.replace_own_scene(scene);
    }

    /// Closes any mode. Undo brings the old scene back.
    pub(super) fn replace_own_scene(&mut self, scene: Scene) {
        self.end_undo_step();
        (self.mode, self.mode_document, self.own.scene) = (Mode::OwnScene, None, scene);
        self.start_scene();
        self.end_undo_step();
    }

    pub(super) fn keep_as_own_scene(&mut self) {
        let mut scene = self.scene().clone();
        scene.view.screen = Screen::Play;
        self.own.paused_by_system = self.document().paused_by_system;
        self.replace_own_scene(scene);
        self.revisions.page += 1;
    }

    pub(super) fn open_mode(&mut self, mode: Mode, mut scene: Scene) {
        self.end_undo_step();
        let own = &self.own.scene.view;
        (scene.view.embed, scene.view.presenter) = (own.embed, own.presenter);
        scene.view.engine = own.engine;
        (self.mode, self.mode_document) = (mode, Some(Document::new(scene)));
        self.start_scene();
    }

    pub(super) fn close_mode(&mut self) {
        self.mode = Mode::OwnScene;
        if self.mode_document.take().is_some() {
            self.start_scene();
        }
    }
}

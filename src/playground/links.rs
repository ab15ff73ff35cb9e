//! Loading a link, and making one.

use super::document::Document;
use super::edit::Edit;
use super::exercise_links::exercise_page_of;
use super::mode::{Mode, Page, Quiz};
use super::notice::Notice;
use super::saved::Saved;
use super::state::Playground;
use crate::diagnose::input::Input;
use crate::learn::lessons::Lesson;
use crate::scene::limits::MAX_TEXT_BYTES;
use crate::scene::value::quoted;
use crate::scene::{Parsed, Scene, Screen, View};

const MOST_NAMED_KEYS: usize = 5;

impl Playground {
    /// Opens a link, or the demo scene and a notice if the link is bad.
    pub fn new(link: &str, saved: Saved) -> Self {
        let mut playground = Self::with_scene(Scene::opening(), saved);
        playground.apply_or_notify(Edit::Load(link.to_owned()));
        // There is nothing before the link to undo to.
        playground.own = Document::new(playground.own.scene);
        playground
    }

    fn demo_scene(&self) -> Scene {
        let mut scene = Scene::opening();
        scene.view.engine = self.saved.engine.unwrap_or_default();
        scene
    }

    pub fn pause_for_reduced_motion(&mut self) {
        let document = self.document_mut();
        document.paused_by_system = !std::mem::replace(&mut document.scene.view.paused, true);
    }

    /// Whether loading this link would leave the user's scene in place, so that the link alone does not hold it.
    pub fn keeps_scene_on_loading(link: &str) -> bool {
        Scene::parse(link).is_ok_and(|parsed| names_only_a_page(&parsed))
    }

    pub(super) fn load(&mut self, link: &str) -> Result<(), String> {
        let parsed = Scene::parse(link)?;
        let (page, asked) = (page_of(&parsed.scene)?, parsed.scene.view.clone());
        let pasted = &parsed.scene.page_input;
        let is_diagnosis = matches!(page, Page::Screen(Screen::Diagnose)) && !pasted.is_empty();
        let diagnose_input = is_diagnosis.then(|| Input::from_pairs(pasted)).transpose()?;
        let unknown = name_keys(&parsed.unknown_keys);
        let (quiz, exercises) = (Quiz::of_link(&parsed.scene)?, self.read_exercises(&parsed.scene)?);
        if let Some(unknown) = unknown.as_ref().filter(|_| parsed.given_keys.is_empty()) {
            self.notify(Notice::refusal(format!(
                "This link was not loaded. Yaw Lab has no setting {unknown}."
            )));
            return Ok(());
        }
        let scene = if parsed.given_keys.is_empty() {
            self.demo_scene()
        } else if names_only_a_page(&parsed) {
            let mut own = self.own.scene.clone();
            let given = |key| parsed.given_keys.contains(&key);
            // Links that we write have `v`, and leave the engine out when their author saw the default one.
            let names_engine = given("engine") || given("v");
            let engine = if names_engine { asked.engine } else { own.view.engine };
            own.view.carry_over(&View { engine, ..asked.clone() });
            own
        } else {
            Scene { lesson: None, quiz: None, page_input: Vec::new(), ..parsed.scene }
        };
        (self.imported, self.own.paused_by_system) = (None, false);
        self.replace_own_scene(scene);
        // A replay that ran would leave the frame that the link was made for.
        let asks_to_pause =
            asked.paused || diagnose_input.as_ref().is_some_and(|input| input.frame.is_some());
        if let Some(input) = diagnose_input {
            self.diagnose_input = input;
        }
        if let Some(quiz) = quiz {
            self.quiz = quiz;
        }
        if let Some(exercises) = exercises {
            self.load_exercises(exercises);
        }
        self.open(page);
        if let Mode::Lesson { .. } | Mode::Diagnose = self.mode {
            let view = &mut self.document_mut().scene.view;
            (view.paused, view.readout_hidden) = (view.paused || asks_to_pause, asked.readout_hidden);
        }
        if let Some(unknown) = unknown {
            self.notify(Notice::info(format!(
                "Unknown in the link, and ignored: {unknown}. The rest is loaded."
            )));
        }
        Ok(())
    }

    pub(super) fn open_page_of(&mut self, link: &str) -> Result<(), String> {
        let scene = Scene::parse(link)?.scene;
        let page = page_of(&scene)?;
        if let Some(exercises) = self.read_exercises(&scene)? {
            self.return_to_exercises(exercises);
        }
        if let Some(quiz) = Quiz::of_link(&scene)? {
            self.return_to_quiz(quiz);
        }
        self.open(page);
        Ok(())
    }

    /// The user's own scene, with the lesson or the quiz that is open over it.
    pub fn own_scene(&self) -> Scene {
        self.with_open_page(self.own.scene.clone())
    }

    pub fn link_text(&self) -> String {
        loadable_text(self.own_scene())
    }

    /// [`Self::link_text`] for the address bar, from which people copy links too.
    pub fn address_text(&self) -> String {
        let mut scene = self.own_scene();
        scene.view.paused &= !self.own.paused_by_system;
        loadable_text(scene)
    }

    /// A whole link for others to what is in the arena, on `page`, for the full view or the embedded one.
    pub fn share_link(&self, page: &str, embed: bool) -> String {
        let mut scene = match self.mode {
            Mode::Exercises(_) => self.shared_exercises(),
            Mode::Quiz { ref question, .. } if question.is_a_teachers => self.shared_exercises(),
            Mode::Lesson { .. } => self.with_open_page(Scene::default()),
            Mode::Quiz { .. } | Mode::QuizSummary => Scene { quiz: Some(self.quiz.seed), ..Scene::default() },
            Mode::Diagnose => {
                let view = View { screen: Screen::Diagnose, ..View::default() };
                self.with_open_page(Scene { view, ..Scene::default() })
            }
            Mode::OwnScene => self.scene().clone(),
        };
        let view = &mut scene.view;
        (view.engine, view.embed, view.presenter) = (self.scene().view.engine, embed, false);
        view.paused &= !self.document().paused_by_system;
        format!("{page}#{}", scene.to_text())
    }

    fn with_open_page(&self, scene: Scene) -> Scene {
        match self.page() {
            Page::Screen(_) => Scene { page_input: self.diagnosis_pairs(), ..scene },
            Page::Lesson(lesson) => Scene { lesson: Some(lesson.id.to_owned()), ..scene },
            Page::Quiz { seed } => Scene { quiz: Some(seed), page_input: self.quiz.page_input(), ..scene },
            Page::Exercises(page) => self.with_exercises(page, scene),
        }
    }
}

/// Where a huge scene leaves no room for a diagnosis, the scene is kept. Share gives the diagnosis by itself.
fn loadable_text(scene: Scene) -> String {
    let text = scene.to_text();
    if text.len() <= MAX_TEXT_BYTES { text } else { Scene { page_input: Vec::new(), ..scene }.to_text() }
}

fn page_of(scene: &Scene) -> Result<Page, String> {
    match (&scene.lesson, scene.quiz) {
        (Some(id), _) => Lesson::find(id)
            .map(Page::Lesson)
            .ok_or_else(|| format!("lesson: there is no lesson {}", quoted(id))),
        (None, Some(seed)) => Ok(Page::Quiz { seed }),
        (None, None) => Ok(exercise_page_of(scene)?.map_or(Page::Screen(scene.view.screen), Page::Exercises)),
    }
}

/// Whether the link opens a lesson, the quiz or a screen, and says nothing about the scene under it.
fn names_only_a_page(Parsed { scene, given_keys, .. }: &Parsed) -> bool {
    // Links that we write have `v`, and with only a screen they hold a scene that is all defaults.
    let names_a_screen =
        given_keys.contains(&"screen") && (!given_keys.contains(&"v") || !scene.page_input.is_empty());
    let mut blank = Scene { lesson: scene.lesson.clone(), quiz: scene.quiz, ..Scene::default() };
    blank.page_input.clone_from(&scene.page_input);
    blank.view.carry_over(&scene.view);
    blank.view.readout_hidden = scene.view.readout_hidden;
    let names_exercises = exercise_page_of(scene).is_ok_and(|page| page.is_some());
    (scene.lesson.is_some() || scene.quiz.is_some() || names_a_screen || names_exercises) && *scene == blank
}

fn name_keys(keys: &[String]) -> Option<String> {
    let names: Vec<String> = keys.iter().take(MOST_NAMED_KEYS).map(|key| quoted(key)).collect();
    let more = if keys.len() > names.len() { " and more" } else { "" };
    (!keys.is_empty()).then(|| names.join(", ") + more)
}

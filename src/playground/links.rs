//! Loading a link, and making one.

use super::Playground;
use crate::learn::lessons::Lesson;
use crate::scene::value::quoted;
use crate::scene::{Parsed, Scene, View};

impl Playground {
    /// Replaces the scene and restarts. On an error nothing changes.
    pub fn load(&mut self, text: &str) -> Result<(), String> {
        let Parsed { mut scene, given_keys, unknown_keys } = Scene::parse(text)?;
        let find = |id: String| {
            Lesson::find(&id).ok_or_else(|| format!("lesson: there is no lesson {}", quoted(&id)))
        };
        let lesson = scene.lesson.take().map(find).transpose()?;
        let (asked, quiz) = (scene.view.clone(), scene.quiz.take());
        self.imported = None;
        self.come_home();
        if given_keys.is_empty() {
            scene = Scene::opening();
        } else if (lesson.is_some() || quiz.is_some()) && scene.is_bare() {
            // A link to a lesson or the quiz alone leaves the user's own scene under it.
            scene = self.scene.clone();
            scene.view.carry_over(&View { engine: scene.view.engine, ..asked.clone() });
        }
        self.stage(scene);
        if let Some(lesson) = lesson {
            self.open_lesson(lesson);
            self.scene.view.paused |= asked.paused;
            self.scene.view.readout_hidden = asked.readout_hidden;
        } else if let Some(seed) = quiz {
            self.start_quiz(seed);
        }
        if !unknown_keys.is_empty() {
            let names: Vec<String> = unknown_keys.iter().take(5).map(|key| quoted(key)).collect();
            let more = if unknown_keys.len() > names.len() { " and more" } else { "" };
            self.inform(format!(
                "Unknown in the link, and ignored: {}{more}. The rest is loaded.",
                names.join(", ")
            ));
        }
        Ok(())
    }

    /// [`Self::load`], with the refusal shown on screen. Returns whether it loaded.
    pub fn follow_link(&mut self, link: &str) -> bool {
        let outcome = self.load(link);
        if let Err(cause) = &outcome {
            self.refuse(format!("This link was not loaded. {cause}."));
        }
        outcome.is_ok()
    }

    /// The scene as a link holds it.
    pub fn link_text(&self) -> String {
        self.own_scene().to_text()
    }

    /// A whole link to what is in the arena, on `page`, for the full view or the embedded one.
    pub fn link(&self, page: &str, embed: bool) -> String {
        let Scene { lesson, quiz, .. } = self.own_scene();
        let mut scene = Scene { lesson, quiz, ..Scene::default() };
        if scene == Scene::default() {
            scene.clone_from(&self.scene);
        }
        scene.view.engine = self.scene.view.engine;
        scene.view.embed = embed;
        format!("{page}#{}", scene.to_text())
    }
}

//! Running a lesson: opening it in the picked engine, and judging each try.

use super::mode::Mode;
use super::saved::SavedChange;
use super::state::Playground;
use crate::learn::lessons::{Group, Lesson, Verdict};
use crate::learn::wording::worded;
use crate::math::Engine;

impl Playground {
    pub(super) fn open_lesson(&mut self, lesson: &'static Lesson) {
        let stage = self.stage_for(lesson.scene_in(self.own.scene.view.engine));
        self.switch_to(Mode::Lesson { lesson, solved: false, hint: None, stage });
    }

    /// Unlike opening it again, this can be undone.
    pub(super) fn restart_lesson(&mut self, lesson: &'static Lesson) {
        let scene = lesson.scene_in(self.own.scene.view.engine);
        let starts_paused = scene.view.paused;
        self.restart_with(scene);
        if let Mode::Lesson { solved, stage, .. } = &mut self.mode {
            (*solved, stage.scene.view.paused) = (false, starts_paused || stage.paused_by_system);
        }
    }

    /// Starts the open lesson again if its scene is another one in the engine that was just picked.
    pub(super) fn port_lesson(&mut self, from: Engine) {
        if let Mode::Lesson { lesson, .. } = self.mode
            && lesson.scene_in(from).setup != lesson.scene_in(self.scene().view.engine).setup
        {
            let paused = (self.scene().view.paused, self.document().paused_by_system);
            self.open_lesson(lesson);
            let document = self.document_mut();
            (document.scene.view.paused, document.paused_by_system) = paused;
        }
    }

    pub(super) fn check_lesson(&mut self) {
        let Mode::Lesson { lesson, solved: was_solved, .. } = self.mode else { return };
        let Some(challenge) = &lesson.challenge else { return };
        // A step of the course stays done while the learner plays on. A mistake can be made again.
        if was_solved && lesson.group() == Group::Course {
            return;
        }
        let verdict = (challenge.check)(&self.scene().setup, &self.world);
        if let Mode::Lesson { solved, hint, .. } = &mut self.mode {
            *hint = if let Verdict::NotYet(why) = verdict { Some(why) } else { None };
            *solved = verdict == Verdict::Solved;
        }
        if verdict == Verdict::Solved && !was_solved {
            self.save(SavedChange::LessonDone(lesson.id));
        }
    }

    /// Marks a lesson that is only read.
    pub(super) fn finish_lesson(&mut self) {
        if let Mode::Lesson { lesson: Lesson { id, challenge: None, .. }, .. } = self.mode {
            self.save(SavedChange::LessonDone(id));
        }
    }

    /// The open lesson in words, for a screen reader.
    pub(super) fn lesson_summary(&self) -> Option<String> {
        let Mode::Lesson { lesson, solved, hint, .. } = self.mode else { return None };
        let (Lesson { text, ending, .. }, engine) = (lesson, self.scene().view.engine);
        let words = match (&lesson.challenge, hint) {
            (None, _) => format!("{text} {ending}"),
            _ if solved => format!("Done. {ending}"),
            (Some(challenge), Some(hint)) => format!("Not yet. {hint} {}", challenge.task),
            (Some(challenge), None) => format!("{text} {}", challenge.task),
        };
        Some(format!("Lesson: {}. {}", lesson.title_in(engine), worded(&words, engine)))
    }
}

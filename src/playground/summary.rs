//! The picture in words, for a screen reader.

use super::mode::Mode;
use super::state::Playground;
use crate::diagnose::wording::headline;
use crate::learn::lessons::Lesson;
use crate::text::laws::why_it_snaps;
use crate::text::{percent, trimmed};

impl Playground {
    /// Leaves out what changes with every frame, so that it is worth reading aloud when it does change.
    pub fn summary(&self) -> String {
        let mut sentences: Vec<String> = self.notice.iter().map(|notice| notice.text.clone()).collect();
        match &self.mode {
            Mode::Lesson { lesson: Lesson { title, text, exercise: Some(exercise), .. }, solved: false } => {
                sentences.push(format!("Lesson: {title}. {text} {}", exercise.task));
            }
            Mode::Lesson { lesson, .. } => {
                sentences.push(format!("Lesson: {}. {}", lesson.title, lesson.ending));
            }
            _ => {}
        }
        if let Some(diagnosis) = &self.diagnosis {
            sentences.extend(
                diagnosis.findings.verdict().map(|verdict| format!("Diagnosis: {}.", headline(verdict))),
            );
            if self.is_replaying() {
                return sentences.join(" ");
            }
        }
        if self.scene().view.readout_hidden {
            sentences.push("The readout is hidden.".to_owned());
        } else {
            let (label, speed) =
                (self.direction_label(), self.units().speed(self.world.direction.ground_speed));
            sentences.push(format!("Direction {}, {}, at {speed}. {}", label.number, label.name, label.why));
            let clips: Vec<String> = self
                .world
                .animator
                .playing()
                .iter()
                .map(|(clip, weight)| format!("{clip} {}", percent(*weight)))
                .collect();
            sentences.push(if clips.is_empty() {
                "No clip plays.".to_owned()
            } else {
                format!("Playing {}.", clips.join(", "))
            });
        }
        let speed = trimmed(self.scene().setup.enemies.turning.speed, 3);
        sentences.push(format!("Enemies: {}, at rotation speed {speed}.", self.world.enemy_count()));
        sentences.extend(why_it_snaps(self.turn_response()));
        sentences.join(" ")
    }
}

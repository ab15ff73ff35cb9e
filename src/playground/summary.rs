//! The picture in words, for a screen reader.

use super::state::Playground;
use crate::diagnose::wording::headline;
use crate::text::laws::why_it_snaps;
use crate::text::{percent, trimmed};

impl Playground {
    /// Leaves out what changes with every frame, so that it is worth reading aloud when it does change.
    pub fn summary(&self) -> String {
        let mut sentences: Vec<String> = self.notice.iter().map(|notice| notice.text.clone()).collect();
        sentences.extend(self.lesson_summary());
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

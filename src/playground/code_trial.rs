//! The input that pasted code is run on, as a scene in the arena, and the arena's edits as changes to that input.

use glam::DVec2;

use super::diagnosis::Diagnosis;
use super::edit::Edit;
use super::edits::character::CharacterEdit;
use super::edits::limit::round_to;
use super::edits::target::TargetEdit;
use super::state::Playground;
use crate::diagnose::code::{Outcome, Report, Trial};
use crate::diagnose::frame::Frame;
use crate::math::{Angle, TurnLaw};
use crate::sim::enemy::Placed;
use crate::sim::{Setup, World};

impl Playground {
    /// The pasted code turns an enemy, so the arena shows that in place of the character.
    pub fn is_checking_facing(&self) -> bool {
        self.diagnosis().and_then(Diagnosis::code).is_some_and(Report::is_about_facing)
    }

    /// The input that an edit of an arrow or the target asks for, while code is being checked.
    pub(super) fn trial_asked_by(&self, edit: &Edit) -> Option<Trial> {
        let trial = self.diagnosis()?.code()?.trial;
        let toward = |way: DVec2| Angle::of(way).map_or(trial.heading, |way| round_to(way.degrees(), 1));
        Some(match *edit {
            Edit::Character(CharacterEdit::GroundVelocity(way)) | Edit::Target(TargetEdit::DragTo(way)) => {
                Trial { heading: toward(way), ..trial }
            }
            Edit::Character(CharacterEdit::Heading(heading)) => Trial { heading: heading.degrees(), ..trial },
            Edit::Character(CharacterEdit::BaseYaw(yaw)) => Trial { yaw: yaw.degrees(), ..trial },
            _ => return None,
        })
    }
}

pub fn setup(has_enemy: bool) -> Setup {
    let mut setup = Setup::default();
    if has_enemy {
        // It has no speed of its own, so it stays as the code left it.
        (setup.enemies.turning.law, setup.enemies.turning.speed) = (TurnLaw::Rate, 0.0);
        setup.enemies.placed.push(Placed { name: Some("Your code".to_owned()), ..Placed::default() });
    }
    setup
}

pub fn frame(report: &Report) -> Frame {
    Frame { velocity: report.velocity(), rotation: report.trial.rotation(), ..Frame::default() }
}

/// `None` unless the code gave an angle or a pair.
pub fn frame_with_result(report: &Report) -> Option<Frame> {
    match report.run.as_ref()?.outcome? {
        Outcome::Direction(observed) => Some(Frame { observed, ..frame(report) }),
        Outcome::Facing(_) => None,
    }
}

pub fn pose_enemy(report: &Report, setup: &mut Setup, world: &mut World) {
    let (Some(placed), Some(enemy)) = (setup.enemies.placed.first_mut(), world.enemies.first_mut()) else {
        return;
    };
    placed.yaw = match report.run.as_ref().and_then(|run| run.outcome) {
        Some(Outcome::Facing(rotation)) => rotation.yaw,
        _ => report.trial.rotation().yaw,
    };
    enemy.jump_to(placed.position, placed.yaw);
    let offset = report.velocity();
    (setup.target.start, setup.target.height) = (Some(offset.truncate()), offset.z);
}

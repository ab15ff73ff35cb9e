//! A lesson is a scene of the real playground, a few sentences, and a check on the live state.

mod course;
mod direction_mistakes;
mod enemy_mistakes;

use crate::sim::mistake::Mistake;
use crate::sim::rotation::TurnBug;
use crate::sim::{Setup, World};

pub const GROUPS: [(&str, &[Lesson]); 3] = [
    ("The five-minute course", course::LESSONS),
    ("My character moves wrongly", direction_mistakes::LESSONS),
    ("My enemy turns wrongly", enemy_mistakes::LESSONS),
];

pub struct Lesson {
    /// Links and saved progress hold the id, so it never changes.
    pub id: &'static str,
    /// For a mistake, its symptom.
    pub title: &'static str,
    pub text: &'static str,
    /// What was learnt, or for a mistake its cause and cure.
    pub ending: &'static str,
    /// `None` for a mistake that cannot be simulated, and is only explained.
    pub exercise: Option<Exercise>,
}

pub struct Exercise {
    pub scene: &'static str,
    pub task: &'static str,
    pub controls: &'static [Control],
    pub is_solved: fn(&Setup, &World) -> bool,
}

/// The parts of the playground's panel that a lesson shows.
#[derive(Clone, Copy)]
pub enum Control {
    Readout,
    Weights,
    BlendPlot,
    BaseChoice,
    GroundPattern,
    Body,
    IdleRow,
    Seam,
    VelocitySource,
    /// Lines of code to choose between.
    DirectionCode(&'static [Option<Mistake>]),
    /// The first is the lesson's own mistake.
    TurnCode(&'static [Option<TurnBug>]),
    TurnSpeed,
    TurnLaw,
    Model,
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        GROUPS.iter().flat_map(|(_, lessons)| *lessons)
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().find(|lesson| lesson.id.eq_ignore_ascii_case(id))
    }

    pub fn is_about_enemies(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.scene.contains("enemy="))
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::all().skip_while(|lesson| lesson.id != self.id).nth(1)
    }
}

/// Whether the character moves, with a direction this near to `degrees`.
fn reads(world: &World, degrees: f64, tolerance: f64) -> bool {
    !world.direction.idle && (world.direction.degrees - degrees).abs() <= tolerance
}

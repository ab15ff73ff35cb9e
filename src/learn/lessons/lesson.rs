//! A lesson is a scene of the real playground, a few sentences, and a check on the live state.

use crate::sim::mistake::Mistake;
use crate::sim::rotation::TurnBug;
use crate::sim::{Setup, World};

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
    pub fn is_about_enemies(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.scene.contains("enemy="))
    }
}

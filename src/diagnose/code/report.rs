//! What Diagnose shows about some code: the verdict or why there is none, and one run of it.

use glam::DVec3;

use super::checked::{Checked, Run, check};
use super::input::CodeInput;
use super::inputs::Trial;
use super::meaning::{Goal, Meaning};
use super::program::SPEED;
use crate::math::Engine;

/// Off the axes, so that each line has a value that tells something.
const USUAL_TRIAL: Trial = Trial { heading: 90.0, yaw: 30.0, pitch: 0.0, vertical_speed: 0.0 };

pub struct Report {
    pub checked: Result<Checked, String>,
    /// The names that can be rebound, with or without a verdict.
    pub names: Vec<(String, Meaning)>,
    pub trial: Trial,
    /// Of the trial. `None` with no verdict.
    pub run: Option<Run>,
}

impl Report {
    pub fn new(input: &CodeInput, engine: Engine) -> Self {
        let mut names = Vec::new();
        let checked = check(&input.text, engine, &input.choices, &mut names);
        let mut report = Self { checked, names, trial: USUAL_TRIAL, run: None };
        report.run_on(input.trial);
        report
    }

    /// `None` runs the input that shows the fault.
    pub fn run_on(&mut self, trial: Option<Trial>) {
        let checked = self.checked.as_ref().ok();
        self.trial = trial.or(checked.and_then(|checked| checked.fault)).unwrap_or(USUAL_TRIAL);
        self.run = checked.map(|checked| checked.run(self.trial));
    }

    /// The trial's velocity, or the way to its target, at the size that the code was judged at.
    pub fn velocity(&self) -> DVec3 {
        self.trial.velocity(self.checked.as_ref().map_or(SPEED, Checked::speed))
    }

    pub fn is_about_facing(&self) -> bool {
        self.checked.as_ref().is_ok_and(|checked| checked.goal == Goal::Facing)
    }

    pub fn headline(&self) -> &str {
        match &self.checked {
            Err(_) => "No verdict",
            Ok(checked) if checked.is_right && checked.smooths_across_seam => {
                "Right, except for its smoothing"
            }
            Ok(checked) if checked.is_right => "Your code is right",
            Ok(checked) => {
                checked.causes.first().map_or("It is wrong, but no known mistake fits", |cause| cause.title)
            }
        }
    }
}

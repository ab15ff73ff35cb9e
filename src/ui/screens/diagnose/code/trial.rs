//! The input that the code is run on, as fields and in words.

use egui::Ui;

use crate::diagnose::code::{Checked, Goal, Outcome, Report, Trial};
use crate::math::Angle;
use crate::playground::{DiagnoseEdit, Playground};
use crate::text::{Quantity, Units};
use crate::ui::actions::Actions;
use crate::ui::widgets::{Field, button, note};

pub fn heading_name(goal: Goal) -> &'static str {
    if goal == Goal::Facing { "Target's bearing" } else { "Velocity's heading" }
}

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions, report: &Report) {
    let (Ok(checked), units, trial) = (&report.checked, playground.units(), report.trial) else { return };
    let try_out = |trial| DiagnoseEdit::Try(Some(trial));
    let field = |name| Field::new(name, Quantity::Yaw, units);
    field(heading_name(checked.goal)).row(ui, actions, trial.heading, move |heading| {
        try_out(Trial { heading: Angle::from_degrees(heading).degrees(), ..trial })
    });
    let yaw_name = if checked.goal == Goal::Facing { "Yaw before it turns" } else { "Character's yaw" };
    field(yaw_name).row(ui, actions, trial.yaw, move |yaw| {
        try_out(Trial { yaw: Angle::from_degrees(yaw).degrees(), ..trial })
    });
    let outcome = report.run.as_ref().and_then(|run| run.outcome);
    note(ui, format!("Here{}, {}", off_the_level(units, checked.goal, trial), result(units, outcome, trial)));
    if checked.fault.is_some_and(|fault| fault != trial) {
        button(ui, actions, "Back to the simplest case", DiagnoseEdit::Try(None));
    }
}

pub fn fault_in_words(units: Units, checked: &Checked, fault: Trial) -> String {
    format!(
        "The simplest case: at yaw {}, with the {} at {}{}, {}",
        units.text(Quantity::Yaw, fault.yaw, 0),
        heading_name(checked.goal).to_lowercase(),
        units.text(Quantity::Yaw, fault.heading, 0),
        off_the_level(units, checked.goal, fault),
        result(units, checked.run(fault).outcome, fault),
    )
}

/// The end of a sentence.
fn result(units: Units, outcome: Option<Outcome>, trial: Trial) -> String {
    let (given, right) = match outcome {
        None => return "it gives no result.".to_owned(),
        Some(Outcome::Facing(rotation)) => {
            let [yaw, right] =
                [rotation.yaw.degrees(), trial.heading].map(|yaw| units.text(Quantity::Yaw, yaw, 0));
            let lean = units.text(Quantity::Arc, rotation.pitch.degrees().abs(), 0);
            let leans = rotation.pitch.degrees().abs() >= 0.5;
            (if leans { format!("{yaw}, leaning {lean}") } else { yaw }, right)
        }
        Some(Outcome::Direction(observed)) => {
            let right = Angle::from_degrees(trial.heading - trial.yaw).degrees();
            (units.unwrapped_turn(observed.degrees(), 0), units.unwrapped_turn(right, 0))
        }
    };
    if given == right {
        format!("it gives {given}, which is right.")
    } else {
        format!("it gives {given} and should give {right}.")
    }
}

/// The pitch and the height, where a trial has them.
fn off_the_level(units: Units, goal: Goal, trial: Trial) -> String {
    let pitch =
        (trial.pitch != 0.0).then(|| format!(", pitched {}", units.text(Quantity::Pitch, trial.pitch, 0)));
    let height = (trial.vertical_speed != 0.0).then(|| match goal {
        Goal::Facing => {
            format!(", with the target at height {}", units.text(Quantity::Length, trial.vertical_speed, 0))
        }
        _ => format!(", with a vertical speed of {}", units.speed(trial.vertical_speed)),
    });
    pitch.into_iter().chain(height).collect()
}

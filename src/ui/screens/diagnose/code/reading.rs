//! How the code was read: what it computes, what each name was taken to be, and what else was assumed.

use egui::Ui;

use crate::diagnose::code::{Goal, Report};
use crate::named::Named as _;
use crate::playground::{DiagnoseEdit, Playground};
use crate::scene::value::shortened;
use crate::ui::actions::Actions;
use crate::ui::widgets::{dropdown, heading, labelled, named_scope, note, pick};

const MOST_NAME_LETTERS: usize = 18;

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions, report: &Report) {
    heading(ui, "How it was read");
    let (chosen, checked) = (playground.diagnose_input().code.choices.goal, report.checked.as_ref().ok());
    let label = |goal: Option<Goal>| match (goal, checked) {
        (Some(goal), _) => goal.label().to_owned(),
        (None, Some(checked)) if chosen.is_none() => format!("{} (worked out)", checked.goal.label()),
        (None, _) => "Work it out".to_owned(),
    };
    let goals = [None].into_iter().chain(Goal::ALL.iter().copied().map(Some));
    if let Some(goal) = labelled(ui, "It computes", |ui| pick(ui, "It computes", chosen, goals, label)) {
        actions.edit(DiagnoseEdit::Goal(goal));
    }
    for (name, meaning) in &report.names {
        named_scope(ui, name, |ui| {
            labelled(ui, &shortened(name, MOST_NAME_LETTERS), |ui| {
                let bind = |meaning| DiagnoseEdit::Bind(name.clone(), meaning);
                dropdown(ui, actions, &format!("What {name} is"), *meaning, bind);
            });
        });
    }
    for sentence in checked.iter().flat_map(|checked| &checked.assumed) {
        note(ui, sentence);
    }
}

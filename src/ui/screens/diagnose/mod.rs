//! Diagnose: paste what the game printed, see it beside the right answer, and learn the cause and the fix.

mod code;
mod columns;
mod doubts;
mod form;
mod log_box;
mod timeline;
mod verdict;
pub mod walkers;

use egui::Ui;

use crate::diagnose::code::{Goal, example};
use crate::diagnose::input::Source;
use crate::diagnose::log::examples::Example;
use crate::named::Named;
use crate::playground::{DiagnoseEdit, Findings, Playground};
use crate::ui::actions::Actions;
use crate::ui::layout::Layout;
use crate::ui::widgets::{block, file_button, menu, paste_button, tab};

pub use log_box::State;

const TIMELINE_IN_PANEL: f32 = 130.0;

pub fn panel(
    ui: &mut Ui,
    layout: &Layout,
    playground: &Playground,
    actions: &mut Actions,
    state: &mut State,
) {
    let Some(diagnosis) = playground.diagnosis() else { return };
    block(ui, "input", |ui| {
        sources(ui, playground, actions);
        match &diagnosis.findings {
            Findings::Log(replay) => {
                log_box::show(ui, playground, actions, replay, state);
                columns::show(ui, playground, actions, &replay.log);
            }
            Findings::Code(report) => {
                if layout.lower.is_none() {
                    code::editor::show(ui, playground, actions, report, None);
                }
                ui.horizontal_wrapped(|ui| {
                    paste_button(ui, actions);
                    file_button(ui, actions);
                });
            }
            Findings::Frame(fields, _) => form::show(ui, playground, actions, fields),
        }
    });
    if let Some(replay) =
        diagnosis.replay().filter(|replay| layout.lower.is_none() && replay.frame_count() > 1)
    {
        block(ui, "timeline", |ui| timeline::show(ui, playground, actions, replay, TIMELINE_IN_PANEL));
    }
    match diagnosis.code() {
        Some(report) => code::panel(ui, playground, actions, report),
        None => block(ui, "verdict", |ui| verdict::show(ui, playground, actions, diagnosis)),
    }
    if layout.side_by_side.is_none() && !playground.is_checking_facing() {
        walkers::in_panel(ui, playground);
    }
}

pub fn lower(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    if let Some(replay) = playground.diagnosis().and_then(|diagnosis| diagnosis.replay()) {
        block(ui, "timeline", |ui| {
            timeline::show(ui, playground, actions, replay, ui.available_height() - 4.0);
        });
    }
    if let Some(report) = playground.diagnosis().and_then(|diagnosis| diagnosis.code()) {
        block(ui, "code", |ui| {
            code::editor::show(ui, playground, actions, report, Some(ui.available_height() - 7.0));
        });
    }
}

fn sources(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (open, engine) = (playground.diagnose_input().source, playground.picked_engine());
    ui.horizontal_wrapped(|ui| {
        // So that all four fit on one row, with or without the scroll bar.
        ui.spacing_mut().button_padding.x -= 2.0;
        for &source in Source::ALL {
            if tab(ui, source.label(), source == open).clicked() && source != open {
                actions.edit(DiagnoseEdit::Source(source));
            }
        }
        match open {
            Source::Log => examples(ui, actions, |log: Example| DiagnoseEdit::Log(log.text(engine))),
            Source::Code => {
                examples(ui, actions, |goal: Goal| DiagnoseEdit::Code(example(engine, goal).to_owned()));
            }
            Source::Frame => {}
        }
    });
}

fn examples<T: Named>(ui: &mut Ui, actions: &mut Actions, edit: impl Fn(T) -> DiagnoseEdit) {
    menu(ui, "Examples", "Examples", |ui| {
        for &example in T::ALL {
            if ui.selectable_label(false, example.label()).clicked() {
                actions.edit(edit(example));
                ui.close();
            }
        }
    });
}

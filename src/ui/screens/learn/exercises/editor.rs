//! The teacher's panel: a list of questions, each made of the scene in the arena.

use egui::{Button, Ui, vec2};

use super::fields::text_box;
use super::one_exercise;
use crate::learn::exercises::{ExerciseSet, MAX_TITLE_LETTERS};
use crate::learn::question::Kind;
use crate::named::Named as _;
use crate::playground::{DraftEdit, ExerciseEdit, Playground};
use crate::scene::value::quoted;
use crate::text::counted;
use crate::ui::actions::{Actions, Dialog};
use crate::ui::screens::learn::back::back_row;
use crate::ui::widgets::{block, button, heading, link, menu, named_scope, note, tab};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let draft = playground.draft();
    block(ui, "set", |ui| {
        back_row(ui, actions, "Your exercises");
        let typed = text_box(ui, ("Title", "A title for your students"), draft.title(), MAX_TITLE_LETTERS);
        actions.edits.extend(typed.map(|title| DraftEdit::Title(title).into()));
        ui.add_enabled_ui(!draft.is_empty(), |ui| {
            ui.horizontal_wrapped(|ui| {
                if tab(ui, "Get the link", !draft.is_empty()).clicked() {
                    actions.dialog = Some(Dialog::Share);
                }
                button(ui, actions, "Try them", ExerciseEdit::TryDraft);
                button(ui, actions, "Class results", ExerciseEdit::MarkSet);
            });
        });
        ui.add_space(2.0);
    });
    block(ui, "add", |ui| add(ui, actions));
    block(ui, "questions", |ui| {
        heading(ui, &counted(draft.exercises.len(), "question"));
        for index in 0..draft.exercises.len() {
            named_scope(ui, &index.to_string(), |ui| one_exercise::show(ui, playground, actions, index));
        }
        named_scope(ui, "drafts", |ui| drafts(ui, playground, actions));
    });
}

fn add(ui: &mut Ui, actions: &mut Actions) {
    heading(ui, "Add a question about the scene shown");
    let size = vec2(
        0.5 * (ui.available_width() - ui.spacing().item_spacing.x).floor(),
        ui.spacing().interact_size.y,
    );
    for pair in Kind::ALL.chunks(2) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            for &kind in pair {
                let add = ui.add_sized(size, Button::new(kind.label()).truncate());
                if add.accessible_name(format!("Add: {}", kind.label())).clicked() {
                    actions.edit(DraftEdit::Add(kind));
                }
            }
        });
    }
    note(ui, "Set the scene up here or on any other screen. Only the link keeps your questions for certain.");
}

fn drafts(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (saved, open) = (playground.saved(), playground.draft().to_text());
    let only_handed_out = saved.handed_out.iter().filter(|text| !saved.drafts.contains(text));
    let others: Vec<&String> = only_handed_out.chain(&saved.drafts).filter(|text| **text != open).collect();
    ui.horizontal_wrapped(|ui| {
        if !playground.draft().is_empty() && link(ui, "Start a new set").clicked() {
            actions.edit(DraftEdit::NewSet);
        }
        if others.is_empty() {
            return;
        }
        menu(ui, "Your other sets", "Your other sets", |ui| {
            for (text, set) in
                others.into_iter().rev().filter_map(|text| Some((text, ExerciseSet::from_text(text)?)))
            {
                let given = if saved.handed_out.contains(text) { ", as handed out" } else { "" };
                let label = format!(
                    "{}: {}{given}",
                    quoted(set.shown_title()),
                    counted(set.exercises.len(), "question")
                );
                if ui.selectable_label(false, label).clicked() {
                    actions.edit(DraftEdit::OpenSaved(text.clone()));
                    ui.close();
                }
            }
        });
    });
}

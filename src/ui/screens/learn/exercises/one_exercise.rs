//! One question in the teacher's list: a line, or while it is open, its fields.

use egui::{Button, Frame, RichText, Stroke, Ui, vec2};

use super::fields::text_box;
use crate::learn::answer::Answer;
use crate::learn::exercises::{Exercise, GOAL_SECONDS, MAX_PROMPT_LETTERS};
use crate::learn::question::{DRAG_TOLERANCE, TIME_TOLERANCE};
use crate::playground::{DraftEdit, Playground};
use crate::text::{Quantity, percent};
use crate::ui::actions::Actions;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::{Field, button, dropdown, ends, fact, heading, labelled, note};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize) {
    let (draft, palette, units) = (playground.draft(), Palette::of(ui), playground.units());
    let (exercise, number) = (&draft.exercises[index], index + 1);
    let question = exercise.question();
    if playground.open_exercise() != Some(index) {
        let answer = RichText::new(question.answer_text(question.truth, units)).color(palette.muted);
        let line = Button::new(format!("{number}. {}", question.prompt(units))).right_text(answer).truncate();
        let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
        if ui.add(line.min_size(size)).accessible_name(format!("Open question {number}")).clicked() {
            actions.edit(DraftEdit::Open(Some(index)));
        }
        return;
    }
    let frame = Frame::new().stroke(Stroke::new(1.0, palette.border)).fill(palette.floor);
    let card = frame.corner_radius(theme::RADIUS).inner_margin(8).show(ui, |ui| {
        ui.take_available_width();
        ends(
            ui,
            |ui| heading(ui, &format!("Question {number}")),
            |ui| order(ui, actions, index, draft.exercises.len()),
        );
        let typed =
            text_box(ui, ("Prompt", &question.usual_prompt(units)), exercise.prompt(), MAX_PROMPT_LETTERS);
        actions.edits.extend(typed.map(|prompt| DraftEdit::Prompt(index, prompt).into()));
        labelled(ui, "Task", |ui| {
            dropdown(ui, actions, "Task", question.kind, |kind| DraftEdit::Kind(index, kind));
        });
        answer(ui, playground, actions, index, exercise);
        ui.horizontal_wrapped(|ui| {
            button(ui, actions, "Show its scene", DraftEdit::ShowScene(index));
            button(ui, actions, "Use the scene shown", DraftEdit::TakeScene(index));
        });
    });
    // A new question goes at the end of a list that may be longer than the panel.
    let slot = egui::Id::unique("the open exercise");
    if ui.data(|data| data.get_temp(slot)) != Some(index) {
        ui.data_mut(|data| data.insert_temp(slot, index));
        card.response.scroll_to_me(None);
    }
}

/// From right to left.
fn order(ui: &mut Ui, actions: &mut Actions, index: usize, count: usize) {
    if icons::button(ui, Icon::Close, "Close the question", true).clicked() {
        actions.edit(DraftEdit::Open(None));
    }
    button(ui, actions, "Delete", DraftEdit::Delete(index));
    let below = Some(index + 1).filter(|&below| below < count);
    for (arrow, name, to) in [("↓", "Move down", below), ("↑", "Move up", index.checked_sub(1))] {
        if ui.add_enabled(to.is_some(), Button::new(arrow)).accessible_name(name).clicked() {
            actions.edits.extend(to.map(|to| DraftEdit::Swap(index, to).into()));
        }
    }
}

fn answer(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize, exercise: &Exercise) {
    let (units, question) = (playground.units(), exercise.question());
    let margin = match exercise.goal() {
        Some(Answer::Angle(goal)) => {
            let edit = move |goal| DraftEdit::Goal(index, Answer::Angle(goal));
            Field::new("Right answer", Quantity::Turn, units).angle_row(ui, actions, goal, edit);
            units.text(Quantity::Arc, DRAG_TOLERANCE, 0)
        }
        Some(Answer::Seconds(goal)) => {
            let edit = move |goal| DraftEdit::Goal(index, Answer::Seconds(goal));
            Field::new("Right answer", Quantity::Seconds, units)
                .within(GOAL_SECONDS)
                .row(ui, actions, goal, edit);
            percent(TIME_TOLERANCE)
        }
        None | Some(Answer::Skipped) => {
            return fact(
                ui,
                "Right answer",
                question.answer_text(question.truth, units),
                Palette::of(ui).ink,
            );
        }
    };
    note(ui, format!("Within {margin} counts. The student starts away from it."));
}

//! What a student sees: a page for their name, the questions, and a result to hand in.

use egui::{Key, Sides, Ui};

use super::fields::{text_box, title};
use crate::learn::exercises::MAX_NAME_LETTERS;
use crate::playground::{Edit, ExerciseEdit, Playground};
use crate::scene::value::shortened;
use crate::text::counted;
use crate::ui::actions::Actions;
use crate::ui::screens::learn::quiz;
use crate::ui::screens::learn::summary::{self, SHEET_WIDTH};
use crate::ui::widgets::{
    block, button, copyable, heading, in_display_order, link, note, paragraph, sheet, tab,
};

const MOST_NAME_LETTERS_SHOWN: usize = 16;

/// `page` is the page's address, for the result link.
pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions, page: &str) {
    if playground.shows_scene() {
        question(ui, playground, actions);
    } else if playground.sitting().has_started {
        sheet(ui, "end", SHEET_WIDTH, |ui| end(ui, playground, actions, page));
    } else {
        sheet(ui, "start", SHEET_WIDTH, |ui| start(ui, playground, actions));
    }
}

fn start(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let sitting = playground.sitting();
    ui.add_space(8.0);
    title(ui, sitting.set.shown_title());
    let count = counted(sitting.set.exercises.len(), "question");
    paragraph(ui, &format!("{count}. At the end you get a link to hand in. Nothing is sent anywhere."));
    heading(ui, "Your name");
    let entered = ui.text_edit_focused() && ui.input(|input| input.key_pressed(Key::Enter));
    let typed = text_box(ui, ("Your name", ""), &sitting.name, MAX_NAME_LETTERS);
    actions.edits.extend(typed.map(|name| ExerciseEdit::Name(name).into()));
    if let Some(offer) = playground.offer_to_resume() {
        note(ui, offer);
    }
    // A presenter's clicker starts them for the whole class.
    let clicked_on = playground.scene().view.presenter && ui.input(|input| input.key_pressed(Key::PageDown));
    if clicked_on && sitting.name.trim().is_empty() {
        actions.edit(ExerciseEdit::Name("The class".to_owned()));
    }
    if tab(ui, "Start", true).clicked() || entered || clicked_on {
        actions.edit(ExerciseEdit::Start);
    }
    ui.add_space(20.0);
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        note(ui, "For the teacher:");
        for (text, edit) in
            [("Edit these exercises", ExerciseEdit::EditSet), ("Class results", ExerciseEdit::MarkSet)]
        {
            if link(ui, text).clicked() {
                actions.edit(edit);
            }
        }
    });
}

fn question(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    block(ui, "question", |ui| {
        let row = Sides::new().height(ui.spacing().interact_size.y).shrink_left().truncate();
        row.show(ui, |ui| whose(ui, playground, actions), |ui| note(ui, playground.question_place()));
        quiz::question(ui, playground, actions);
    });
}

/// The way back for a teacher who is trying their draft, and for a student whose answers these are.
fn whose(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let sitting = playground.sitting();
    if sitting.is_a_rehearsal {
        button(ui, actions, "← Back to editing", ExerciseEdit::EditSet);
    } else {
        let name = in_display_order(&shortened(sitting.name.trim(), MOST_NAME_LETTERS_SHOWN));
        button(ui, actions, &format!("Not {name}?"), ExerciseEdit::SomeoneElse)
            .on_hover_text("Let someone else start. These answers stay saved under their name.");
    }
}

fn end(ui: &mut Ui, playground: &Playground, actions: &mut Actions, page: &str) {
    let sitting = playground.sitting();
    whose(ui, playground, actions);
    summary::score(ui, &sitting.attempt);
    copyable(ui, actions, "Your result link", &playground.result_link(page));
    note(
        ui,
        format!(
            "Hand this link to your teacher. It holds your answers and your name: {}",
            sitting.name.trim()
        ),
    );
    ui.add_space(4.0);
    summary::misconceptions(ui, playground, actions, &sitting.attempt);
    button(ui, actions, "Start again", Edit::Reset);
}

//! One lesson: its words, its task or its ending, and only the controls that it needs.

use egui::PointerButton::Primary;
use egui::{Button, Label, RichText, Ui};

use super::back::back_row;
use super::controls;
use super::quiz_start::start_quiz;
use crate::learn::lessons::{Group, Lesson};
use crate::learn::wording::worded;
use crate::playground::{Edit, ExercisePage, Mode, Page, Playground};
use crate::scene::Screen;
use crate::ui::actions::Actions;
use crate::ui::controls::heat_map::HeatMap;
use crate::ui::controls::walkers;
use crate::ui::fonts;
use crate::ui::theme::Palette;
use crate::ui::widgets::{block, button, callout, note, prose, tab};

pub fn show(
    ui: &mut Ui,
    playground: &Playground,
    actions: &mut Actions,
    heat: &mut HeatMap,
    needs_walkers: bool,
) {
    let &Mode::Lesson { lesson, solved, hint, .. } = playground.mode() else { return };
    let earlier_edits = actions.edits.len();
    block(ui, "words", |ui| words(ui, playground, actions, lesson, solved));
    let all = lesson.challenge.as_ref().map_or(&[][..], |challenge| challenge.controls);
    // A hint goes under the controls that it is about, so that they stay where they are.
    let hint_place = all.iter().position(|control| control.is_a_display()).unwrap_or(all.len());
    for index in 0..=all.len() {
        if let Some(hint) = hint.filter(|_| index == hint_place) {
            block(ui, "hint", |ui| not_yet(ui, &worded(hint, playground.scene().view.engine)));
        }
        // After the choices, which must be on a phone's first screen.
        if needs_walkers && index == hint_place {
            walkers::in_panel(ui, playground);
        }
        if let Some(&control) = all.get(index) {
            block(ui, &format!("control {index}"), |ui| {
                controls::show(ui, playground, actions, control, heat);
                ui.add_space(2.0);
            });
        }
    }
    drop_second_click(ui, actions, earlier_edits);
}

/// The first click can put another line or button under the pointer.
pub fn drop_second_click(ui: &Ui, actions: &mut Actions, earlier_edits: usize) {
    if ui.input(|input| {
        input.pointer.button_double_clicked(Primary) || input.pointer.button_triple_clicked(Primary)
    }) {
        actions.edits.truncate(earlier_edits);
    }
}

fn not_yet(ui: &mut Ui, hint: &str) {
    callout(ui, "Not yet", Palette::of(ui).enemy, |ui| prose(ui, hint, &fonts::regular(fonts::READING)));
    ui.add_space(4.0);
}

fn words(ui: &mut Ui, playground: &Playground, actions: &mut Actions, lesson: &'static Lesson, solved: bool) {
    let (palette, font) = (Palette::of(ui), fonts::regular(fonts::READING));
    let engine = playground.scene().view.engine;
    let say = |ui: &mut Ui, template: &str| prose(ui, &worded(template, engine), &font);
    ui.spacing_mut().item_spacing.y = 9.0;
    if !playground.scene().view.embed {
        let count = lesson.listed_beside(engine).count();
        let index = lesson.listed_beside(engine).position(|other| other.id == lesson.id);
        back_row(ui, actions, &index.map_or_else(String::new, |index| format!("{} of {count}", index + 1)));
    }
    // A student who came from their result has yet to hand it in.
    if playground.sitting().has_started {
        button(ui, actions, "← Back to your exercises", Edit::Open(Page::Exercises(ExercisePage::Take)));
    }
    ui.add(Label::new(RichText::new(lesson.title_in(engine)).heading()).wrap());
    if !lesson.is_listed_in(engine) {
        note(ui, worded("This mistake belongs to other engines, so it is not listed for {engine}.", engine));
    }
    say(ui, lesson.text);
    ui.add_space(2.0);
    let card_top = ui.cursor().top();
    match &lesson.challenge {
        Some(challenge) if !solved => {
            callout(ui, "Try it", palette.muted, |ui| say(ui, challenge.task));
        }
        challenge => {
            callout(ui, if challenge.is_some() { "✓ Done" } else { "The cure" }, palette.velocity, |ui| {
                say(ui, lesson.ending);
                if challenge.is_none() {
                    note(ui, "This one happens inside the engine, so the playground does not act it out.");
                }
                if lesson.group() != Group::Course {
                    onward(ui, playground, actions, lesson);
                }
            });
        }
    }
    if lesson.group() == Group::Course {
        back_and_next(ui, playground, actions, lesson, solved);
    }
    // On a phone the control that solved it may be a screen below the ending.
    let slot = ui.make_persistent_id("was solved");
    if solved && ui.data(|data| data.get_temp(slot)) == Some(false) {
        ui.scroll_to_rect(ui.min_rect().with_min_y(card_top - 6.0), Some(egui::Align::Min));
    }
    ui.data_mut(|data| data.insert_temp(slot, solved));
    ui.add_space(4.0);
}

/// A step of the course can be passed by, so Next is always there. It stands out once the step is done.
fn back_and_next(ui: &mut Ui, playground: &Playground, actions: &mut Actions, lesson: &Lesson, solved: bool) {
    let engine = playground.scene().view.engine;
    let open = |other| Edit::Open(Page::Lesson(other));
    let (previous, next) = (lesson.previous_in(engine), lesson.next_in(engine));
    ui.horizontal_wrapped(|ui| {
        if ui.add_enabled(previous.is_some(), Button::new("← Back")).clicked() {
            actions.edits.extend(previous.map(open));
        }
        if tab(ui, if next.is_some() { "Next →" } else { "On to the quiz" }, solved).clicked() {
            actions.edit(next.map_or_else(|| start_quiz(ui, playground), open));
        }
        if solved {
            button(ui, actions, "Start again", Edit::Reset);
        }
    });
}

fn onward(ui: &mut Ui, playground: &Playground, actions: &mut Actions, lesson: &'static Lesson) {
    ui.horizontal_wrapped(|ui| {
        let (label, page) = match lesson.next_in(playground.scene().view.engine) {
            Some(next) => ("Next lesson", Page::Lesson(next)),
            None => ("Back to the lessons", Page::Screen(Screen::Learn)),
        };
        if tab(ui, label, true).clicked() {
            actions.edit(Edit::FinishLesson);
            actions.edit(Edit::Open(page));
        }
        if lesson.challenge.is_some() {
            button(ui, actions, "Start again", Edit::Reset);
        }
    });
}

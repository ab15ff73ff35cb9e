//! One lesson: its words, its task or its ending, and only the controls that it needs.

use egui::{Label, RichText, Ui};

use super::back::back_row;
use super::controls;
use super::quiz_start::start_quiz;
use crate::learn::lessons::{GROUPS, Lesson};
use crate::playground::{Edit, Mode, Page, Playground};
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
    let &Mode::Lesson { lesson, solved } = playground.mode() else { return };
    block(ui, "words", |ui| words(ui, playground, actions, lesson, solved));
    if needs_walkers {
        walkers::in_panel(ui, playground);
    }
    for (index, &control) in lesson.exercise.iter().flat_map(|exercise| exercise.controls).enumerate() {
        block(ui, &format!("control {index}"), |ui| {
            controls::show(ui, playground, actions, control, heat);
            ui.add_space(2.0);
        });
    }
}

fn words(ui: &mut Ui, playground: &Playground, actions: &mut Actions, lesson: &'static Lesson, solved: bool) {
    let (palette, font) = (Palette::of(ui), fonts::regular(fonts::READING));
    ui.spacing_mut().item_spacing.y = 9.0;
    if !playground.scene().view.embed {
        let place = GROUPS.iter().find_map(|(_, lessons)| {
            Some(format!(
                "{} of {}",
                lessons.iter().position(|other| other.id == lesson.id)? + 1,
                lessons.len()
            ))
        });
        back_row(ui, actions, &place.unwrap_or_default());
    }
    ui.add(Label::new(RichText::new(lesson.title).heading()).wrap());
    prose(ui, lesson.text, &font);
    ui.add_space(2.0);
    let card_top = ui.cursor().top();
    match &lesson.exercise {
        Some(exercise) if !solved => {
            callout(ui, "Try it", palette.muted, |ui| prose(ui, exercise.task, &font));
        }
        exercise => {
            callout(ui, if exercise.is_some() { "✓ Done" } else { "The cure" }, palette.velocity, |ui| {
                prose(ui, lesson.ending, &font);
                if exercise.is_none() {
                    note(ui, "This one happens inside the engine, so the playground does not act it out.");
                }
                onward(ui, playground, actions, lesson);
            });
        }
    }
    // On a phone the control that solved it may be a screen below the ending.
    let slot = ui.make_persistent_id("was solved");
    if solved && ui.data(|data| data.get_temp(slot)) == Some(false) {
        ui.scroll_to_rect(ui.min_rect().with_min_y(card_top - 6.0), Some(egui::Align::Min));
    }
    ui.data_mut(|data| data.insert_temp(slot, solved));
    ui.add_space(4.0);
}

fn onward(ui: &mut Ui, playground: &Playground, actions: &mut Actions, lesson: &'static Lesson) {
    ui.horizontal_wrapped(|ui| {
        // The course ends in the quiz; the gallery is for looking things up.
        let ends_course = GROUPS[0].1.last().is_some_and(|last| last.id == lesson.id);
        let next = lesson.next().filter(|_| !ends_course);
        if tab(ui, if next.is_some() { "Next lesson" } else { "On to the quiz" }, true).clicked() {
            actions.edit(Edit::FinishLesson);
            actions
                .edit(next.map_or_else(|| start_quiz(ui, playground), |next| Edit::Open(Page::Lesson(next))));
        }
        if lesson.exercise.is_some() {
            button(ui, actions, "Start again", Edit::Reset);
        }
    });
}

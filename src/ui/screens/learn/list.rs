//! The list of lessons, and the way back to it.

use egui::{Button, RichText, Ui};

use super::quiz_start::start_quiz;
use crate::learn::lessons::{GROUPS, Lesson};
use crate::playground::{Edit, Page, Playground};
use crate::scene::Screen;
use crate::ui::actions::Actions;
use crate::ui::fonts;
use crate::ui::theme::Palette;
use crate::ui::widgets::{block, button, ends, heading, note};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    for (index, (title, lessons)) in GROUPS.into_iter().enumerate() {
        block(ui, title, |ui| {
            let done = lessons.iter().filter(|lesson| playground.saved().done.contains(lesson.id)).count();
            ends(ui, |ui| heading(ui, title), |ui| note(ui, format!("{done} of {} done", lessons.len())));
            ui.spacing_mut().item_spacing.y = 0.0;
            for lesson in lessons {
                entry(ui, playground, actions, lesson);
            }
            ui.add_space(4.0);
        });
        if index == 0 {
            block(ui, "quiz", |ui| {
                let start = start_quiz(ui, playground);
                ends(
                    ui,
                    |ui| heading(ui, "Test yourself"),
                    |ui| button(ui, actions, "Start the quiz", start),
                );
                ui.add_space(2.0);
            });
        }
    }
}

fn entry(ui: &mut Ui, playground: &Playground, actions: &mut Actions, lesson: &'static Lesson) {
    let (palette, done) = (Palette::of(ui), playground.saved().done.contains(lesson.id));
    let mark = if done {
        RichText::new("✓").font(fonts::bold(fonts::BODY)).color(palette.velocity)
    } else {
        RichText::new("→").color(palette.muted)
    };
    let button = Button::new(lesson.title).right_text(mark).frame_when_inactive(false).truncate();
    let size = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
    if ui.add(button.min_size(size)).accessible_name(lesson.title).clicked() {
        actions.edit(Edit::Open(Page::Lesson(lesson)));
    }
}

/// The way back to the list, with a note at the far end of the row.
pub fn back_row(ui: &mut Ui, actions: &mut Actions, place: &str) {
    let back = Edit::Open(Page::Screen(Screen::Learn));
    ends(ui, |ui| _ = button(ui, actions, "← All lessons", back), |ui| note(ui, place));
}

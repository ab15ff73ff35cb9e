//! The Learn tab: the list of lessons, one lesson, and the quiz.

mod controls;
pub mod lesson;
pub mod quiz;

use egui::text::{LayoutJob, TextFormat};
use egui::{Button, Color32, FontId, Label, RichText, Ui};

use super::block;
use crate::learn::lessons::{GROUPS, Lesson};
use crate::playground::{Playground, Tab};
use crate::ui::fonts;
use crate::ui::theme::{Palette, RADIUS};
use crate::ui::widgets::{ends, heading, note};

pub fn list(ui: &mut Ui, playground: &mut Playground) {
    for (index, (title, lessons)) in GROUPS.into_iter().enumerate() {
        block(ui, |ui| {
            let done = lessons.iter().filter(|lesson| playground.saved.done.contains(lesson.id)).count();
            ends(ui, |ui| heading(ui, title), |ui| note(ui, format!("{done} of {} done", lessons.len())));
            ui.spacing_mut().item_spacing.y = 0.0;
            for lesson in lessons {
                entry(ui, playground, lesson);
            }
            ui.add_space(4.0);
        });
        if index == 0 {
            block(ui, |ui| {
                if ends(ui, |ui| heading(ui, "Test yourself"), |ui| ui.button("Start the quiz").clicked()) {
                    playground.next_question();
                }
                ui.add_space(2.0);
            });
        }
    }
}

fn entry(ui: &mut Ui, playground: &mut Playground, lesson: &'static Lesson) {
    let (palette, done) = (Palette::of(ui), playground.saved.done.contains(lesson.id));
    let mark = if done {
        RichText::new("✓").font(fonts::bold(fonts::BODY)).color(palette.velocity)
    } else {
        RichText::new("→").color(palette.muted)
    };
    let button = Button::new(lesson.title).right_text(mark).frame_when_inactive(false).truncate();
    let size = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
    if ui.add(button.min_size(size)).accessible_name(lesson.title).clicked() {
        playground.open_lesson(lesson);
    }
}

/// A paragraph in which words take the colour of the thing they name.
pub fn prose(ui: &mut Ui, text: &str, font: &FontId) {
    let (palette, mut job) = (Palette::of(ui), LayoutJob::default());
    for piece in text.split_inclusive(|letter: char| !letter.is_alphabetic()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphabetic());
        job.append(word, 0.0, TextFormat::simple(font.clone(), colour_of(word, palette)));
        job.append(&piece[word.len()..], 0.0, TextFormat::simple(font.clone(), palette.ink));
    }
    ui.add(Label::new(job).wrap());
}

fn colour_of(word: &str, palette: &Palette) -> Color32 {
    match word.to_lowercase().as_str() {
        "velocity" => palette.velocity,
        "base" => palette.base,
        "aim" => palette.aim,
        "right" => palette.right,
        "left" => palette.left,
        "enemy" | "enemies" => palette.enemy,
        _ => palette.ink,
    }
}

/// A tinted box with a bold first line.
pub fn callout(ui: &mut Ui, title: &str, colour: Color32, contents: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::new().stroke(egui::Stroke::new(1.5, colour)).corner_radius(RADIUS);
    frame.fill(Palette::of(ui).floor).inner_margin(10).show(ui, |ui| {
        ui.take_available_width();
        ui.add(Label::new(RichText::new(title).font(fonts::bold(fonts::BODY)).color(colour)).wrap());
        contents(ui);
    });
}

/// The way back to the list, with something else at the far end of the row.
fn back_row(ui: &mut Ui, playground: &mut Playground, place: &str) {
    let mut back = false;
    ends(ui, |ui| back = ui.button("← All lessons").clicked(), |ui| note(ui, place));
    if back {
        playground.open_tab(Tab::Learn);
    }
}

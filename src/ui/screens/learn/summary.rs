//! How a learner did: the score, and each misconception with the lesson that clears it up.

use egui::{Align2, RichText, Sense, Ui, Vec2, vec2};

use super::back::back_row;
use super::quiz_start::fresh_seed;
use crate::learn::answer::Answer;
use crate::learn::attempt::Attempt;
use crate::playground::{Edit, Page, Playground};
use crate::text::counted;
use crate::ui::actions::Actions;
use crate::ui::fonts;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{callout, link, paragraph, sheet, tab};

pub const SHEET_WIDTH: f32 = 560.0;
const MARK_SIZE: f32 = 28.0;

pub fn of_quiz(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    sheet(ui, "summary", SHEET_WIDTH, |ui| {
        back_row(ui, actions, &format!("Quiz {}", playground.quiz_seed()));
        score(ui, playground.attempt());
        misconceptions(ui, playground, actions, playground.attempt());
        if tab(ui, "Ten new questions", true).clicked() {
            actions.edit(Edit::RestartQuiz { seed: fresh_seed(ui, playground) });
        }
    });
}

pub fn score(ui: &mut Ui, attempt: &Attempt) {
    ui.label(RichText::new(attempt.score_text()).font(fonts::bold(fonts::HUGE)));
    let palette = Palette::of(ui);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for ((number, mark), answer) in (1..).zip(attempt.marks()).zip(attempt.answers()) {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(MARK_SIZE), Sense::hover());
            let (text, colour) = match mark {
                _ if *answer == Answer::Skipped => ("–".to_owned(), palette.muted),
                None => ("✓".to_owned(), palette.velocity),
                Some(_) => (format!("{number}"), palette.warning),
            };
            ui.painter().rect_filled(rect, theme::RADIUS, colour.gamma_multiply(0.1));
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, fonts::bold(fonts::BODY), colour);
        }
    });
    ui.add_space(2.0);
}

pub fn misconceptions(ui: &mut Ui, playground: &Playground, actions: &mut Actions, attempt: &Attempt) {
    let found = attempt.misconceptions();
    if attempt.skipped_count() > 0 {
        paragraph(ui, &format!("{} went by with no answer.", counted(attempt.skipped_count(), "question")));
    } else if found.is_empty() {
        paragraph(ui, "No mistakes. Well done.");
    }
    for (misconception, numbers) in found {
        callout(ui, &misconception.title(&numbers), Palette::of(ui).warning, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            paragraph(ui, misconception.advice());
            if let Some(lesson) = misconception.lesson()
                && link(ui, &format!("Lesson: {}", lesson.title_in(playground.scene().view.engine))).clicked()
            {
                actions.edit(Edit::Open(Page::Lesson(lesson)));
            }
        });
    }
}

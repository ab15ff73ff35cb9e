//! One question, and why its answer is what it is.

use egui::{Button, Ui, vec2};

use super::{back_row, callout, prose};
use crate::playground::{Activity, Playground};
use crate::ui::fonts;
use crate::ui::panels::block;
use crate::ui::theme::Palette;
use crate::ui::widgets::{note, seed_field, tab};

pub fn show(ui: &mut Ui, playground: &mut Playground) {
    let Activity::Quiz { question, answer } = &playground.activity else { return };
    let (question, answer, score) = (question.clone(), *answer, playground.score);
    let (units, palette) = (playground.units(), Palette::of(ui));
    block(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 9.0;
        back_row(ui, playground, &format!("{} of {} correct", score.right, score.answered));
        prose(ui, &question.prompt(units), &fonts::bold(fonts::LARGE));
        ui.add_space(2.0);
        if let Some(answer) = answer {
            let (title, colour) = if question.accepts(answer) {
                ("✓ Correct", palette.velocity)
            } else {
                ("Not quite", palette.warning)
            };
            callout(ui, title, colour, |ui| {
                prose(ui, &question.explain(answer, units), &fonts::regular(fonts::READING));
                if tab(ui, "Next question", true).clicked() {
                    playground.next_question();
                }
            });
        } else {
            let size = vec2(72.0, ui.spacing().interact_size.y + 8.0);
            ui.horizontal_wrapped(|ui| {
                for &choice in &question.choices {
                    if ui.add(Button::new(question.choice_label(choice, units)).min_size(size)).clicked() {
                        playground.answer(choice);
                    }
                }
                let dragged = playground.world.direction.true_direction();
                if question.choices.is_empty()
                    && ui.add_enabled(dragged.is_some(), Button::new("Check").min_size(size)).clicked()
                {
                    playground.answer(dragged.unwrap_or_default());
                }
            });
        }
        ui.add_space(6.0);
    });
    block(ui, |ui| {
        let mut seed = score.seed;
        if seed_field(ui, &mut seed) {
            playground.start_quiz(seed);
        }
        note(ui, "Everyone with the same seed gets the same questions. Share gives a link to them.");
    });
}

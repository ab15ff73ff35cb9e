//! One question, and why its answer is what it is.

use egui::{Button, Ui, vec2};

use super::list::back_row;
use crate::playground::{Edit, Mode, Playground};
use crate::ui::actions::Actions;
use crate::ui::fonts;
use crate::ui::theme::Palette;
use crate::ui::widgets::{block, callout, note, prose, seed_field, tab};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let Mode::Quiz { question, answer } = playground.mode() else { return };
    let (answer, score) = (*answer, playground.score());
    let (units, palette) = (playground.units(), Palette::of(ui));
    block(ui, "question", |ui| {
        ui.spacing_mut().item_spacing.y = 9.0;
        back_row(ui, actions, &format!("{} of {} correct", score.right, score.answered));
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
                    actions.edit(Edit::NextQuestion);
                }
            });
        } else {
            let size = vec2(72.0, ui.spacing().interact_size.y + 8.0);
            ui.horizontal_wrapped(|ui| {
                for &choice in &question.choices {
                    if ui.add(Button::new(question.choice_label(choice, units)).min_size(size)).clicked() {
                        actions.edit(Edit::Answer(choice));
                    }
                }
                let dragged = playground.world().direction.true_direction();
                if question.choices.is_empty()
                    && ui.add_enabled(dragged.is_some(), Button::new("Check").min_size(size)).clicked()
                {
                    actions.edit(Edit::Answer(dragged.unwrap_or_default()));
                }
            });
        }
        ui.add_space(6.0);
    });
    block(ui, "seed", |ui| {
        seed_field(ui, actions, score.seed, |seed| Edit::RestartQuiz { seed });
        note(ui, "Everyone with the same seed gets the same questions. Share gives a link to them.");
    });
}

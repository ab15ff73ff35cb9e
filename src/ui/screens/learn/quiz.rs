//! One question, and why its answer is what it is.

use egui::{Button, Ui, vec2};

use super::back::back_row;
use crate::learn::answer::Answer;
use crate::learn::question::{Kind, Question};
use crate::playground::{Edit, Mode, Playground};
use crate::sim::tuning::TurnResponse;
use crate::text::{laws, seconds};
use crate::ui::actions::Actions;
use crate::ui::controls::turning;
use crate::ui::fonts;
use crate::ui::theme::Palette;
use crate::ui::widgets::{
    block, callout, named_scope, note, paragraph, prose, seed_field, tab, users_paragraph,
};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    block(ui, "question", |ui| {
        back_row(ui, actions, &playground.question_place());
        question(ui, playground, actions);
    });
    block(ui, "seed", |ui| {
        seed_field(ui, actions, playground.quiz_seed(), |seed| Edit::RestartQuiz { seed });
        note(ui, "Everyone with the same seed gets the same questions. Share gives a link to them.");
    });
}

pub fn question(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let Mode::Quiz { question, answer, .. } = playground.mode() else { return };
    ui.spacing_mut().item_spacing.y = 9.0;
    ui.add_space(4.0);
    let font = fonts::bold(fonts::LARGE);
    match &question.own_prompt {
        // Not coloured, because that would break the joins of some scripts.
        Some(prompt) => users_paragraph(ui, prompt, &font),
        None => prose(ui, &question.usual_prompt(playground.units()), &font),
    }
    ui.add_space(2.0);
    match *answer {
        Some(answer) => feedback(ui, playground, actions, question, answer),
        None if question.choices.is_empty() => task(ui, playground, actions, question),
        None => choices(ui, playground, actions),
    }
    ui.add_space(6.0);
}

fn answer_button(ui: &Ui, text: String) -> Button<'static> {
    Button::new(text).min_size(vec2(64.0, ui.spacing().interact_size.y + 8.0))
}

fn choices(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    ui.horizontal_wrapped(|ui| {
        for step in playground.answers_on_offer() {
            if ui.add(answer_button(ui, step.label)).clicked() {
                actions.edit(step.edit);
            }
        }
    });
}

/// For a question that is answered by changing the scene.
fn task(ui: &mut Ui, playground: &Playground, actions: &mut Actions, question: &Question) {
    if question.kind == Kind::HalfTurnTime {
        let start = TurnResponse { turning: question.scene.setup.enemies.turning, fps: question.scene.fps() };
        let (speed, time) =
            (laws::speed(start.turning, playground.units()), seconds(start.half_turn_seconds()));
        paragraph(ui, &format!("At {speed}, a half turn takes {time}. Restart shows the turn again."));
        named_scope(ui, "speed", |ui| {
            turning::speed_slider(ui, playground, actions, None);
        });
    } else if question.own_prompt.is_some() {
        paragraph(ui, "Drag the velocity, then press Check.");
    }
    let answer = playground.answer_in_scene();
    if ui.add_enabled(answer.is_some(), answer_button(ui, "Check".to_owned())).clicked() {
        actions.edits.extend(answer.map(Edit::Answer));
    }
}

fn feedback(
    ui: &mut Ui,
    playground: &Playground,
    actions: &mut Actions,
    question: &Question,
    answer: Answer,
) {
    let (palette, attempt) = (Palette::of(ui), playground.attempt());
    let (title, colour) = if question.accepts(answer) {
        ("✓ Correct", palette.velocity)
    } else {
        (question.verdict(answer), palette.warning)
    };
    callout(ui, title, colour, |ui| {
        prose(ui, &question.explain(answer, playground.units()), &fonts::regular(fonts::READING));
        ui.horizontal(|ui| {
            let next = tab(ui, if attempt.is_finished() { "See how you did" } else { "Next question" }, true);
            // The second click of a double click on an answer must not skip its explanation.
            if next.clicked() && !next.double_clicked() {
                actions.edit(Edit::NextQuestion);
            }
            note(ui, attempt.score_text());
        });
    });
}

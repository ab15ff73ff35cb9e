//! The Diagnose tab: paste what the game printed, and learn which mistake prints that.

use egui::{Label, RichText, TextEdit, Ui};

use crate::diagnose::advice::advice;
use crate::diagnose::finder::{self, Order};
use crate::diagnose::form::Form;
use crate::diagnose::reading::Reading;
use crate::diagnose::verdict::Verdict;
use crate::learn::lessons::Lesson;
use crate::math::{Angle, Rotator};
use crate::named::Named as _;
use crate::playground::{Edit, Page, Playground, ViewEdit};
use crate::scene::value::Read;
use crate::text::{Quantity, Units};
use crate::ui::actions::Actions;
use crate::ui::fonts;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{block, button, callout, dropdown, ends, fact, heading, note, warning};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    // On a phone the full answer is a screen below the fields.
    if theme::is_touch(ui) {
        let answer = verdict(playground).map_or_else(|_| "not yet".to_owned(), |found| headline(&found));
        let whose = if playground.form().is_blank() { "Example" } else { "Answer" };
        block(ui, "headline", |ui| heading(ui, &format!("{whose}: {answer}")));
    }
    block(ui, "form", |ui| form(ui, playground, actions));
    block(ui, "result", |ui| match verdict(playground) {
        Ok(diagnosis) => result(ui, playground, actions, &diagnosis),
        Err(_) => note(ui, "The answer appears once the velocity, the rotation and the angle can be read."),
    });
}

fn verdict(playground: &Playground) -> Read<Verdict> {
    Ok(finder::find(&[playground.form_fields().frame()?], playground.scene().view.engine, Order::InTime))
}

fn headline(diagnosis: &Verdict) -> String {
    match diagnosis.mistakes().as_slice() {
        [] if diagnosis.is_right() => "the number is right".to_owned(),
        [] => "no known mistake fits".to_owned(),
        [_] => "one mistake fits, see below".to_owned(),
        several => format!("{} mistakes fit, see below", several.len()),
    }
}

fn form(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    ends(
        ui,
        |ui| heading(ui, "What did your game print?"),
        |ui| dropdown(ui, actions, "Your engine", playground.scene().view.engine, ViewEdit::Engine),
    );
    let (engine, units) = (playground.scene().view.engine, playground.units());
    let (mut form, example) = (playground.form().clone(), Form::example(engine));
    note(ui, "Paste each value from one frame, log prefix and all.");
    let fields = form.read(engine, &Reading::default());
    let rotation = |rotation: Rotator| describe_rotation(rotation, units);
    let velocity = fields
        .velocity
        .map(|velocity| format!("{}{}", units.vector(velocity), units.suffix(Quantity::Speed)));
    field(ui, "Velocity, in world space", &mut form.velocity, &example.velocity, velocity);
    field(
        ui,
        "Rotation, or only its yaw",
        &mut form.rotation,
        &example.rotation,
        fields.rotation.map(rotation),
    );
    field(
        ui,
        "Aim, if there is one",
        &mut form.aim,
        "",
        fields.aim.map(|aim| aim.map(rotation).unwrap_or_default()),
    );
    let observed = fields.observed.map(|observed| units.text(Quantity::Turn, observed.degrees(), 2));
    field(ui, "The angle it gave", &mut form.observed, &example.observed, observed);
    ui.add_space(2.0);
    if form != *playground.form() {
        actions.edit(Edit::DiagnoseForm(form));
    }
}

fn describe_rotation(rotation: Rotator, units: Units) -> String {
    let part = |quantity: Quantity, angle: Angle| units.text(quantity, angle.degrees(), 1);
    let (pitch, yaw) = (part(Quantity::Pitch, rotation.pitch), part(Quantity::Yaw, rotation.yaw));
    format!("pitch {pitch}, yaw {yaw}, roll {}", part(Quantity::Roll, rotation.roll))
}

fn field(ui: &mut Ui, name: &str, text: &mut String, hint: &str, read_as: Read<String>) {
    ui.add_space(4.0);
    let label = ui.label(name);
    let is_empty = text.trim().is_empty();
    // Multi-line, because one line would run the lines of a pasted log together.
    let edit = TextEdit::multiline(text).id_salt(name).desired_rows(1).return_key(None).char_limit(5000);
    ui.add(edit.hint_text(hint).margin(6).desired_width(f32::INFINITY)).labelled_by(label.id);
    match read_as {
        _ if is_empty => {}
        Ok(read) => note(ui, format!("Read as {read}")),
        Err(cause) => warning(ui, format!("Not read: {cause}.")),
    }
}

fn result(ui: &mut Ui, playground: &Playground, actions: &mut Actions, diagnosis: &Verdict) {
    let (units, palette) = (playground.units(), Palette::of(ui));
    ui.spacing_mut().item_spacing.y = 7.0;
    if playground.form().is_blank() {
        heading(ui, "For the example above");
    }
    match diagnosis.frames.first().and_then(|frame| frame.expected).map(Angle::degrees) {
        Some(degrees) => fact(ui, "It should be", units.turn(degrees), palette.turn(degrees)),
        None => fact(ui, "It should be", "idle, so 0", palette.ink),
    }
    let several = diagnosis.mistakes().len() > 1;
    if diagnosis.is_right() {
        callout(ui, "✓ Your number is right", palette.velocity, |ui| {
            note(
                ui,
                "If the character still looks wrong, check the blend space: where its samples sit, its seam and its idle row.",
            );
        });
    } else if diagnosis.mistakes().is_empty() {
        callout(ui, "No known mistake gives that number", palette.warning, |ui| {
            note(
                ui,
                "Check the engine, and that all the values are from one frame and unsmoothed. Add the aim and the pitch if you left them out. Two mistakes at once are not recognised.",
            );
        });
    } else if several {
        note(
            ui,
            format!(
                "{} mistakes give this number. Try each test, or paste a frame with an odd yaw, to tell them apart.",
                diagnosis.mistakes().len()
            ),
        );
    }
    for &cause in &diagnosis.mistakes() {
        callout(ui, cause.label(), palette.enemy, |ui| {
            ui.add(Label::new(RichText::new(advice(cause).cure).font(fonts::regular(fonts::BODY))).wrap());
            if several {
                note(ui, format!("Test: {}", advice(cause).telltale));
            }
            if let Some(lesson) = Lesson::find(cause.key())
                && ui
                    .button("Open its lesson")
                    .accessible_name(format!("Open the lesson {}", lesson.id))
                    .clicked()
            {
                actions.edit(Edit::Open(Page::Lesson(lesson)));
            }
        });
    }
    button(ui, actions, "Play with these values", Edit::KeepAsOwnScene);
}

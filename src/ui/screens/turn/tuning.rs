//! The Turning tab: the selected enemy's settings or the shared ones, and the code that does the same.

use egui::{Align, Layout, TextWrapMode, Ui};

use super::gun;
use crate::math::TurnLaw;
use crate::named::Named as _;
use crate::playground::{Edit, EnemyEdit, Fault, Notice, OneEnemyEdit, Playground, round_to};
use crate::sim::rotation::TurnBug;
use crate::snippets::{self, Part};
use crate::text::{Quantity, laws, seconds, trimmed};
use crate::ui::actions::Actions;
use crate::ui::controls::turning::{self, Subject};
use crate::ui::theme::Palette;
use crate::ui::widgets::{
    Field, at_right, button, checkbox, copyable, dropdown, fact, heading, labelled, name_field, named_scope,
    note, pick, warnings,
};

/// In a narrower panel, a law's name has no room for the engine's function beside it.
const ROOM_FOR_FUNCTION: f32 = 330.0;
const ROOM_FOR_SHAPE: f32 = 96.0;

pub fn settings(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let subject = Subject::selected(playground);
    // Not by name: two enemies can share one, and it changes as it is typed.
    named_scope(ui, &format!("{:?}", subject.index), |ui| {
        if let Some(index) = subject.index {
            name_and_shape(ui, playground, actions, index);
        }
        law(ui, playground, actions, subject);
        turning::speed_of(ui, playground, actions, subject);
        half_turn_time(ui, playground, actions, subject);
        warnings(ui, laws::why_it_snaps(subject.response(playground)));
        ui.horizontal(|ui| {
            checkbox(ui, actions, "Smooth", subject.turning.smooth, |on| subject.set_smooth(on));
            at_right(ui, |ui| {
                let Some(index) = subject.index else { return turning::clear(ui, playground, actions) };
                if subject.has_own_turning {
                    button(
                        ui,
                        actions,
                        "Like the rest",
                        EnemyEdit::One(index, OneEnemyEdit::UseSharedTurning),
                    );
                } else {
                    ui.skip_ahead_auto_ids(1);
                }
                button(ui, actions, "Delete", EnemyEdit::Delete(index));
            });
        });
        if let Some(index) = subject.index {
            gun::show(ui, playground, actions, index);
            turning::model(ui, playground, actions, index);
        }
        fault(ui, playground, actions, subject);
    });
}

fn name_and_shape(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize) {
    let enemies = &playground.scene().setup.enemies;
    ui.horizontal(|ui| {
        ui.label("Name");
        let field = ("Name", ui.available_width() - ROOM_FOR_SHAPE);
        name_field(ui, actions, field, &enemies.name_of(index), move |name| EnemyEdit::Rename(index, name));
        let reshape = |shape| EnemyEdit::One(index, OneEnemyEdit::Shape(shape));
        at_right(ui, |ui| dropdown(ui, actions, "Shape", enemies.placed[index].shape, reshape));
    });
}

fn law(ui: &mut Ui, playground: &Playground, actions: &mut Actions, subject: Subject) {
    let (engine, has_room) = (playground.scene().view.engine, ui.available_width() >= ROOM_FOR_FUNCTION);
    let label = |law: TurnLaw| match laws::function_in(engine, law).filter(|_| has_room) {
        Some(function) => format!("{} ({function})", law.label()),
        None => law.label().to_owned(),
    };
    let choices = TurnLaw::ALL.iter().copied();
    if let Some(law) = labelled(ui, "Law", |ui| pick(ui, "Turn law", subject.turning.law, choices, label)) {
        actions.edit(subject.set_law(law));
    }
}

fn half_turn_time(ui: &mut Ui, playground: &Playground, actions: &mut Actions, subject: Subject) {
    let response = subject.response(playground);
    let (time, units) = (response.half_turn_seconds(), playground.units());
    let field = Field::new("A half turn takes", Quantity::Seconds, units).within(0.0..=3600.0);
    // Some laws take whole frames, and a speed has four figures. A smaller step would change nothing.
    let frame = response.turning.law.depends_on_frame_rate().then_some(1.0 / response.fps);
    let field = field.step(frame.unwrap_or_default().max(0.01).max(round_to(time / 200.0, 2)));
    field.row(ui, actions, round_to(time, if time < 0.1 { 3 } else { 2 }), move |wanted| {
        let wanted = match frame {
            Some(frame) if wanted > 0.9 * frame => (wanted / frame).round() * frame,
            _ => wanted,
        };
        match response.speed_for(wanted) {
            Ok(speed) => subject.set_speed(speed).into(),
            Err(reason) => Edit::Notify(Notice::refusal(laws::why_no_speed(reason, response, units))),
        }
    });
}

fn fault(ui: &mut Ui, playground: &Playground, actions: &mut Actions, subject: Subject) {
    let (bug, bugs) = (subject.turning.bug, [None].into_iter().chain(TurnBug::ALL.iter().copied().map(Some)));
    let label = |bug: Option<TurnBug>| bug.map_or("None", TurnBug::label).to_owned();
    let list = |ui: &mut Ui| {
        // On a phone, the longest names would cover the label.
        ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        pick(ui, "Faulty turning code", bug, bugs, label)
    };
    let picked = ui.horizontal(|ui| {
        ui.label("Fault");
        ui.with_layout(Layout::right_to_left(Align::Center), list).inner
    });
    if let Some(bug) = picked.inner {
        actions.edit(Edit::Try(Fault::Turning(bug)));
    }
    let has_gun = playground.scene().setup.enemies.placed.iter().any(|placed| placed.arc.is_some());
    let warning = |bug: TurnBug| match (bug.needs_an_arc(), has_gun) {
        (true, false) => "Only a gun shows this fault. Add a turret, or limit an enemy's arc.",
        (true, true) => "Every gun runs this fault. The times and the code here are those without it.",
        (false, _) => "Every enemy runs this fault. The times and the code here are those without it.",
    };
    warnings(ui, bug.map(warning));
}

pub fn code(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (scene, enemy) = (playground.scene(), Subject::selected(playground).index);
    let whose = enemy.map_or_else(|| "all enemies".to_owned(), |index| scene.setup.enemies.name_of(index));
    let code = snippets::code(&scene.setup, scene.view.engine, Part::Turning(enemy));
    copyable(ui, actions, &format!("Code for {whose}"), &code);
}

pub fn feel(ui: &mut Ui, playground: &Playground) {
    let response = Subject::selected(playground).response(playground);
    let (units, ink, orbit) =
        (playground.units(), Palette::of(ui).ink, playground.scene().setup.target.orbit_rate);
    heading(ui, "How it feels");
    fact(ui, "Half-life of a half turn", seconds(response.half_life_seconds()), ink);
    let lag = response
        .lag_degrees(orbit)
        .map_or_else(|| "cannot keep up".to_owned(), |lag| units.text(Quantity::Arc, lag, 1));
    fact(ui, "Lag behind the orbit", lag, ink);
    let (rate, fps) = (units.text(Quantity::ArcRate, orbit.abs(), 0), trimmed(response.fps, 1));
    note(ui, format!("At {fps} fps. The lag is for an enemy at the centre of an orbit of {rate}."));
    note(ui, laws::explained(response.turning.law));
}

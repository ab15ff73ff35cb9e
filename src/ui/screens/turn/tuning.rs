//! Choosing a law and a speed, and seeing what the frame rate does to them.

use egui::{RichText, Ui};

use crate::math::TurnLaw;
use crate::named::Named as _;
use crate::playground::{Edit, EnemyEdit, Notice, Playground, ViewEdit};
use crate::sim::frame_rates::RATES;
use crate::sim::rotation::TurnBug;
use crate::sim::tuning::TurnResponse;
use crate::text::{Quantity, laws, seconds, trimmed};
use crate::ui::actions::Actions;
use crate::ui::controls::curves;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Field, checkbox, ends, fact, labelled, note, pick};

pub fn laws(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    curves::laws(ui, playground);
    note(ui, "The turn in one frame, for an error e and a speed s. Tick a law to plot it too.");
    let current = playground.scene().setup.enemies.turning.law;
    let overlay = &playground.scene().view.overlay;
    for &law in TurnLaw::ALL {
        let plotted = law == current || overlay.contains(&law);
        let tick = |ui: &mut Ui| {
            ui.add_enabled_ui(law != current, |ui| {
                checkbox(ui, actions, law.label(), plotted, |on| ViewEdit::PlotLaw(law, on))
            });
        };
        ends(ui, tick, |ui| ui.label(RichText::new(laws::formula(law)).small()));
        let rate = if law.depends_on_frame_rate() {
            "Depends on frame rate."
        } else {
            "The same at every frame rate."
        };
        note(ui, format!("{}. {rate}", laws::known_as(law)));
    }
    code(ui, playground, actions);
}

fn code(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let bugs = [None].into_iter().chain(TurnBug::ALL.iter().copied().map(Some));
    let label = |bug: Option<TurnBug>| bug.map_or("The law, as written", TurnBug::label).to_owned();
    let bug = playground.scene().setup.enemies.turning.bug;
    if let Some(bug) = labelled(ui, "Code", |ui| pick(ui, "Turning code", bug, bugs, label)) {
        actions.edit(EnemyEdit::TurnBug(bug));
    }
}

pub fn by_feel(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (response, units, ink) = (playground.turn_response(), playground.units(), Palette::of(ui).ink);
    fact(ui, "Half-life of a half turn", seconds(response.half_life_seconds()), ink);
    fact(ui, "Time to face, from behind", seconds(response.half_turn_seconds()), ink);
    let orbit = playground.scene().setup.target.orbit_rate;
    let lag = response
        .lag_degrees(orbit)
        .map_or_else(|| "cannot keep up".to_owned(), |lag| units.text(Quantity::Arc, lag, 1));
    fact(ui, "Lag behind the orbit", lag, ink);
    let rate = units.text(Quantity::ArcRate, orbit.abs(), 0);
    note(
        ui,
        format!(
            "At {} fps. The lag is for an enemy at the centre of an orbit of {rate}.",
            trimmed(response.fps, 1)
        ),
    );
    let time = Field::new("I want a half turn in", Quantity::Seconds, units).within(0.0..=3600.0);
    time.row(ui, actions, response.half_turn_seconds(), move |target_seconds| {
        match response.speed_for(target_seconds) {
            Ok(speed) => EnemyEdit::TurnSpeed(speed).into(),
            Err(reason) => Edit::Notify(Notice::refusal(laws::why_no_speed(reason, response))),
        }
    });
}

pub fn frame_rates(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, ink) = (playground.units(), Palette::of(ui).ink);
    checkbox(
        ui,
        actions,
        "Show copies at 30, 60, 144 and 240 fps",
        playground.scene().view.compare,
        ViewEdit::CompareFrameRates,
    );
    let enemies = &playground.scene().setup.enemies;
    let subject = enemies.placed.get(playground.selected_enemy().unwrap_or(0));
    let turning = subject.map_or(enemies.turning, |placed| enemies.turning_of(placed));
    if subject.is_none() && playground.scene().view.compare {
        note(ui, "Spawn an enemy to see its copies.");
    }
    curves::frame_rates(ui, playground, turning);
    let span = curves::span_for(TurnResponse { turning, fps: 60.0 }.half_turn_seconds());
    fact(
        ui,
        "Widest spread in a half turn",
        units.text(Quantity::Arc, TurnResponse::frame_rate_spread(turning, span), 2),
        ink,
    );
    if let Some(copies) = &playground.world().frame_rate_copies {
        fact(ui, "Spread of the copies now", units.text(Quantity::Arc, copies.spread, 2), ink);
    }
    let rates = [None, Some(10.0)].into_iter().chain(RATES.map(|rate| Some(f64::from(rate))));
    let label = |fps: Option<f64>| {
        fps.map_or_else(|| "Not pinned".to_owned(), |fps| format!("{} fps", trimmed(fps, 1)))
    };
    let pinned = playground.scene().view.pinned_fps;
    if let Some(fps) =
        labelled(ui, "Pin the simulation to", |ui| pick(ui, "Pinned frame rate", pinned, rates, label))
    {
        actions.edit(ViewEdit::PinnedFps(fps));
    }
    if pinned.is_none() && turning.depends_on_frame_rate() {
        note(ui, "Unpinned, turning that depends on the frame rate runs at 60 fps on every screen.");
    }
}

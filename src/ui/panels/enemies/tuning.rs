//! Choosing a law and a speed, and seeing what the frame rate does to them.

use egui::{RichText, Ui};

use super::curves;
use crate::math::TurnLaw;
use crate::named::Named as _;
use crate::playground::Playground;
use crate::sim::frame_rates::RATES;
use crate::sim::rotation::TurnBug;
use crate::sim::tuning::TurnResponse;
use crate::text::{Quantity, laws, seconds, trimmed};
use crate::ui::region::shows_motion;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Field, checkbox, ends, fact, labelled, note, pick, warning};

/// The time that the user wants a half turn to take.
pub struct Wish(f64);

impl Default for Wish {
    fn default() -> Self {
        Self(0.4)
    }
}

pub fn laws(ui: &mut Ui, playground: &mut Playground) {
    curves::laws(ui, playground);
    note(ui, "The turn in one frame, for an error e and a speed s. Tick a law to plot it too.");
    let current = playground.scene.setup.enemies.turning.law;
    let overlay = &mut playground.scene.view.overlay;
    for &law in TurnLaw::ALL {
        let mut plotted = law == current || overlay.contains(&law);
        let tick = |ui: &mut Ui| {
            if ui.add_enabled(law != current, egui::Checkbox::new(&mut plotted, law.label())).changed() {
                overlay.retain(|other| *other != law);
                overlay.extend(plotted.then_some(law));
            }
        };
        ends(ui, tick, |ui| ui.label(RichText::new(laws::formula(law)).small()));
        let rate = if law.depends_on_frame_rate() {
            "Depends on frame rate."
        } else {
            "The same at every frame rate."
        };
        note(ui, format!("{}. {rate}", laws::known_as(law)));
    }
    code(ui, playground);
}

pub fn code(ui: &mut Ui, playground: &mut Playground) {
    let bugs = [None].into_iter().chain(TurnBug::ALL.iter().copied().map(Some));
    let label = |bug: Option<TurnBug>| bug.map_or("The law, as written", TurnBug::label).to_owned();
    let bug = &mut playground.scene.setup.enemies.turning.bug;
    labelled(ui, "Code", |ui| pick(ui, "Turning code", bug, bugs, label));
}

pub fn by_feel(ui: &mut Ui, playground: &mut Playground, wish: &mut Wish) {
    let (response, units, ink) = (playground.turn_response(), playground.units(), Palette::of(ui).ink);
    fact(ui, "Half-life of a half turn", seconds(response.half_life_seconds()), ink);
    fact(ui, "Time to face, from behind", seconds(response.half_turn_seconds()), ink);
    let orbit = playground.scene.setup.target.orbit_rate;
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
    Field::new("I want a half turn in", Quantity::Seconds, units).within(0.0..=3600.0).row(ui, &mut wish.0);
    match response.speed_for(wish.0) {
        Ok(speed) => {
            if ui.button(format!("Use speed {}", trimmed(speed, 4))).clicked() {
                playground.scene.setup.enemies.turning.speed = speed;
            }
        }
        Err(reason) => warning(ui, laws::why_no_speed(reason, response)),
    }
}

pub fn frame_rates(ui: &mut Ui, playground: &mut Playground) {
    let (units, ink) = (playground.units(), Palette::of(ui).ink);
    checkbox(ui, &mut playground.scene.view.compare, "Show ghosts at 30, 60, 144 and 240 fps");
    let enemies = &playground.scene.setup.enemies;
    let subject = enemies.placed.get(playground.selected_enemy().unwrap_or(0));
    let turning = subject.map_or(enemies.turning, |placed| enemies.turning_of(placed));
    if subject.is_none() && playground.scene.view.compare {
        note(ui, "Spawn an enemy to see its ghosts.");
    }
    curves::frame_rates(ui, playground, turning);
    let span = curves::span_for(TurnResponse { turning, fps: 60.0 }.half_turn_seconds());
    fact(
        ui,
        "Widest spread in a half turn",
        units.text(Quantity::Arc, TurnResponse::frame_rate_spread(turning, span), 2),
        ink,
    );
    if let Some(ghosts) = &playground.world.frame_rate_copies {
        shows_motion(ui);
        fact(ui, "Spread of the ghosts now", units.text(Quantity::Arc, ghosts.spread, 2), ink);
    }
    let rates = [None, Some(10.0)].into_iter().chain(RATES.map(|rate| Some(f64::from(rate))));
    let label = |fps: Option<f64>| {
        fps.map_or_else(|| "Not pinned".to_owned(), |fps| format!("{} fps", trimmed(fps, 1)))
    };
    let pinned = &mut playground.scene.view.pinned_fps;
    labelled(ui, "Pin the simulation to", |ui| pick(ui, "Pinned frame rate", pinned, rates, label));
    if pinned.is_none() && turning.depends_on_frame_rate() {
        note(ui, "Unpinned, turning that depends on the frame rate runs at 60 fps on every screen.");
    }
}

//! The turn setting that enemies share, and the target's motion.

use egui::{Button, Ui};

use crate::named::Named as _;
use crate::playground::{EnemyEdit, Playground, TargetEdit};
use crate::sim::rotation::{PRESETS, SPEEDS};
use crate::sim::target::Motion;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Field, button, checkbox, dropdown, log_slider, pick, tab};

/// The slider covers the speeds that can be told apart. Higher ones can be typed.
const SLIDER_SPEEDS: std::ops::RangeInclusive<f64> = 0.1..=60.0;

pub fn spawn_and_clear(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    button(ui, actions, "+ Spawn", EnemyEdit::Spawn(None));
    if ui.add_enabled(playground.world().enemy_count() > 0, Button::new("Clear")).clicked() {
        actions.edit(EnemyEdit::Clear);
    }
}

pub fn smooth(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    checkbox(ui, actions, "Smooth", playground.scene().setup.enemies.turning.smooth, EnemyEdit::Smooth);
}

pub fn speed(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (turning, colour) = (playground.scene().setup.enemies.turning, Palette::of(ui).enemy);
    ui.add_enabled_ui(turning.smooth, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let field =
            Field::new("Rotation speed", Quantity::Plain, playground.units()).within(SPEEDS).step(0.1);
        field.row(ui, actions, turning.speed, EnemyEdit::TurnSpeed);
        if let Some(speed) = log_slider(ui, "Rotation speed slider", turning.speed, SLIDER_SPEEDS, colour) {
            actions.edit(EnemyEdit::TurnSpeed(speed));
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        for (name, speed) in PRESETS {
            if tab(ui, format!("{name} {speed}"), turning.speed == speed).clicked() {
                actions.edit(EnemyEdit::TurnSpeed(speed));
            }
        }
    });
}

pub fn law(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    dropdown(ui, actions, "Turn law", playground.scene().setup.enemies.turning.law, EnemyEdit::TurnLaw);
}

pub fn target_motion(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let motion = playground.world().target_position().map(|_| playground.scene().setup.target.motion);
    let choices = Motion::ALL.iter().copied().map(Some).chain([None]);
    let label = |motion: Option<Motion>| format!("Target: {}", motion.map_or("none", Motion::label));
    if let Some(motion) = pick(ui, "Target motion", motion, choices, label) {
        actions.edit(TargetEdit::Motion(motion));
    }
}

//! How enemies turn, for all of them or for one, and the target's motion.

use egui::{Button, Color32, Ui};

use crate::math::TurnLaw;
use crate::named::Named as _;
use crate::playground::{EnemyEdit, OneEnemyEdit, Playground, TargetEdit, round_to};
use crate::sim::rotation::{ModelAxis, PRESETS, SPEEDS, Turning};
use crate::sim::target::Motion;
use crate::sim::tuning::TurnResponse;
use crate::text::{Quantity, laws};
use crate::ui::actions::Actions;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Field, button, checkbox, dropdown, labelled, log_slider, note, pick, tab};

/// The slider covers the speeds that can be told apart. Higher ones can be typed.
const SLIDER_SPEEDS: std::ops::RangeInclusive<f64> = 0.1..=60.0;

/// Whose turning is shown and edited.
#[derive(Clone, Copy)]
pub struct Subject {
    /// `None` for the settings that all enemies share.
    pub index: Option<usize>,
    pub turning: Turning,
    pub has_own_turning: bool,
}

impl Subject {
    /// The shared settings, if there is no such enemy.
    pub fn new(playground: &Playground, index: Option<usize>) -> Self {
        let enemies = &playground.scene().setup.enemies;
        let Some(placed) = index.and_then(|index| enemies.placed.get(index)) else {
            return Self { index: None, turning: enemies.turning, has_own_turning: false };
        };
        let has_own_turning = (placed.speed, placed.law, placed.smooth) != (None, None, None);
        Self { index, turning: enemies.turning_of(placed), has_own_turning }
    }

    pub fn selected(playground: &Playground) -> Self {
        Self::new(playground, playground.selected_enemy())
    }

    pub fn name(self, playground: &Playground) -> String {
        let enemies = &playground.scene().setup.enemies;
        self.index.map_or_else(|| "All enemies".to_owned(), |index| enemies.name_of(index))
    }

    pub fn colour(self, palette: &Palette) -> Color32 {
        self.index.map_or(palette.enemy, |index| palette.enemy_colour(index))
    }

    pub fn response(self, playground: &Playground) -> TurnResponse {
        TurnResponse { turning: self.turning, fps: playground.scene().fps() }
    }

    pub fn set_speed(self, speed: f64) -> EnemyEdit {
        self.edit(EnemyEdit::TurnSpeed(speed), OneEnemyEdit::TurnSpeed(speed))
    }

    pub fn set_law(self, law: TurnLaw) -> EnemyEdit {
        self.edit(EnemyEdit::TurnLaw(law), OneEnemyEdit::TurnLaw(law))
    }

    pub fn set_smooth(self, on: bool) -> EnemyEdit {
        self.edit(EnemyEdit::Smooth(on), OneEnemyEdit::Smooth(on))
    }

    fn edit(self, shared: EnemyEdit, own: OneEnemyEdit) -> EnemyEdit {
        self.index.map_or(shared, |index| EnemyEdit::One(index, own))
    }
}

pub fn spawn_and_clear(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    button(ui, actions, "+ Spawn", EnemyEdit::Spawn(None));
    clear(ui, playground, actions);
}

pub fn clear(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    if ui.add_enabled(playground.world().enemy_count() > 0, Button::new("Clear")).clicked() {
        actions.edit(EnemyEdit::Clear);
    }
}

pub fn smooth(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    checkbox(ui, actions, "Smooth", playground.scene().setup.enemies.turning.smooth, EnemyEdit::Smooth);
}

/// The shared speed, with its presets.
pub fn speed(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let subject = Subject::new(playground, None);
    speed_of(ui, playground, actions, subject);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        for (name, speed) in PRESETS {
            if tab(ui, format!("{name} {speed}"), subject.turning.speed == speed).clicked() {
                actions.edit(subject.set_speed(speed));
            }
        }
    });
}

pub fn speed_of(ui: &mut Ui, playground: &Playground, actions: &mut Actions, subject: Subject) {
    let (turning, colour) = (subject.turning, subject.colour(Palette::of(ui)));
    ui.add_enabled_ui(turning.smooth, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (quantity, scale) = laws::speed_unit(turning.law);
        let field = Field::new("Rotation speed", quantity, playground.units());
        let field = field.within(SPEEDS.start() * scale..=SPEEDS.end() * scale).step(0.1 * scale);
        // Rounded, so that 1.5 rad/s is still 1.5 after its trip through degrees.
        field.row(ui, actions, turning.speed * scale, move |speed| {
            subject.set_speed(round_to(speed / scale, 9))
        });
        if let Some(speed) = log_slider(ui, "Rotation speed slider", turning.speed, SLIDER_SPEEDS, colour) {
            actions.edit(subject.set_speed(speed));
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

/// The axis that an enemy's art faces, and the offset that corrects it.
pub fn model(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize) {
    let (units, own) = (playground.units(), move |edit| EnemyEdit::One(index, edit));
    let Some(placed) = playground.scene().setup.enemies.placed.get(index) else { return };
    let label = |axis: ModelAxis| format!("{} ({})", laws::model_axis(axis, units), axis.label());
    let list =
        |ui: &mut Ui| pick(ui, "Model forward axis", placed.model, ModelAxis::ALL.iter().copied(), label);
    if let Some(axis) = labelled(ui, "The art faces", list) {
        actions.edit(own(OneEnemyEdit::ModelAxis(axis)));
    }
    let offset = Field::new("Rotation offset", Quantity::Turn, units);
    offset.angle_row(ui, actions, placed.offset, move |offset| own(OneEnemyEdit::ModelOffset(offset)));
    let off = placed.model_facing().degrees();
    if off.abs() > 0.05 {
        note(
            ui,
            format!(
                "The code aims local {}, so the art looks {} off.",
                laws::model_axis(ModelAxis::default(), units),
                units.text(Quantity::Arc, off.abs(), 0)
            ),
        );
    }
}

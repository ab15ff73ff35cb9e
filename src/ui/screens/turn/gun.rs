//! The limits of a gun on a hull.

use egui::Ui;

use crate::playground::{EnemyEdit, OneEnemyEdit, Playground};
use crate::scene::limits;
use crate::sim::gun::LIMITS;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::widgets::{Field, checkbox, named_scope};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize) {
    let (units, placed) = (playground.units(), &playground.scene().setup.enemies.placed[index]);
    let own = move |edit| EnemyEdit::One(index, edit);
    checkbox(ui, actions, "Limit its arc", placed.arc.is_some(), |on| own(OneEnemyEdit::HasArc(on)))
        .on_hover_text("Makes it a gun on a hull. The limits are measured from the hull's forward.");
    let Some(arc) = placed.arc else { return ui.skip_ahead_auto_ids(1) };
    named_scope(ui, "arc", |ui| {
        let limit = |name: &str| Field::new(name, Quantity::Turn, units).within(LIMITS);
        limit("Left limit").row(ui, actions, arc.min, move |min| own(OneEnemyEdit::ArcMin(min)));
        limit("Right limit").row(ui, actions, arc.max, move |max| own(OneEnemyEdit::ArcMax(max)));
        let rate = Field::new("Hull turn rate", Quantity::TurnRate, units).within(limits::HULL_RATE);
        rate.row(ui, actions, placed.hull_rate, move |rate| own(OneEnemyEdit::HullRate(rate)));
    });
}

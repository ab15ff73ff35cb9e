//! The limits of a gun on a hull.

use egui::Ui;

use crate::playground::{Edit, EnemyEdit, Notice, OneEnemyEdit, Playground};
use crate::sim::gun::LIMITS;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::widgets::{Field, checkbox, named_scope};

const NO_REAR_ARC: &str =
    "An arc cannot run through the hull's back. For a gun that faces backward, turn its hull.";

pub fn switch(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize) {
    let has_arc = playground.scene().setup.enemies.placed[index].arc.is_some();
    checkbox(ui, actions, "Limit its arc", has_arc, |on| EnemyEdit::One(index, OneEnemyEdit::HasArc(on)))
        .on_hover_text("Makes it a gun on a hull. The limits are measured from the hull's forward.");
}

pub fn limits(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize) {
    named_scope(ui, "arc", |ui| {
        let Some(arc) = playground.scene().setup.enemies.placed[index].arc else { return };
        for (name, limit, other, side) in
            [("Left limit", arc.min, arc.max, -1.0), ("Right limit", arc.max, arc.min, 1.0)]
        {
            let field = Field::new(name, Quantity::Turn, playground.units()).within(LIMITS);
            // Near the front, a limit past the other one has another engine's sign. Further round, it asks for a rear arc.
            field.row(ui, actions, limit, move |typed| -> Edit {
                if (typed - other) * side < 0.0 && typed.abs() > 90.0 {
                    Edit::Notify(Notice::refusal(NO_REAR_ARC))
                } else {
                    EnemyEdit::One(index, OneEnemyEdit::ArcBetween(typed, other)).into()
                }
            });
        }
    });
}

//! The form that makes a whole layout from four speeds.

use egui::Ui;

use crate::blend::space::Speeds;
use crate::playground::{Edit, Playground};
use crate::scene::limits;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::widgets::{Field, button, note, segmented};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let speeds = playground.speeds();
    let mut row = |name: &str, speed: f64, changed: fn(Speeds, f64) -> Speeds| {
        let field = Field::new(name, Quantity::Speed, playground.units()).within(1.0..=*limits::SPEED.end());
        field.row(ui, actions, speed, move |speed| Edit::SpeedsForm(changed(speeds, speed)));
    };
    row("Walk", speeds.walk, |speeds, walk| Speeds { walk, ..speeds });
    row("Run", speeds.run, |speeds, run| Speeds { run, ..speeds });
    row("Strafe", speeds.strafe, |speeds, strafe| Speeds { strafe, ..speeds });
    row("Backpedal", speeds.backpedal, |speeds, backpedal| Speeds { backpedal, ..speeds });
    segmented(ui, actions, speeds.ways, Edit::SpeedsFormWays);
    note(ui, "This replaces the samples. Undo brings them back.");
    if button(ui, actions, "Make the layout", Edit::NewFromSpeeds).clicked() {
        ui.close();
    }
}

//! The drawings that take the stage in a lesson, in place of the arena.

use egui::Ui;

use crate::learn::lessons::Diagram;
use crate::playground::Playground;
use crate::ui::actions::Actions;

/// Fills `ui.max_rect()`.
pub fn show(_ui: &mut Ui, diagram: Diagram, _playground: &Playground, _actions: &mut Actions) {
    match diagram {
        Diagram::Axes => {}
    }
}

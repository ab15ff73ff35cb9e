//! Play, for the first minute: the angle, the weights and how fast enemies turn. Nothing here unfolds.

use egui::Ui;

use crate::blend::axes::AxisKind;
use crate::playground::{Edit, Page, Playground};
use crate::scene::Screen;
use crate::ui::actions::Actions;
use crate::ui::controls::heat_map::HeatMap;
use crate::ui::controls::{blend_plot, curves, readout, turning, walkers, weights};
use crate::ui::widgets::{at_right, block, heading, link_row};

pub fn panel(
    ui: &mut Ui,
    playground: &Playground,
    actions: &mut Actions,
    heat: &mut HeatMap,
    needs_walkers: bool,
) {
    block(ui, "direction", |ui| {
        title(ui, actions, "Direction", "How it is computed", Screen::Direction);
        readout::show(ui, playground, actions);
        readout::pair(ui, playground, actions);
    });
    if needs_walkers {
        walkers::in_panel(ui, playground);
    }
    block(ui, "blend", |ui| {
        let link = match playground.world().animator.space.warnings.len() {
            0 => "Edit or import".to_owned(),
            1 => "See 1 warning".to_owned(),
            count => format!("See {count} warnings"),
        };
        title(ui, actions, "Blend space", &link, Screen::Blend);
        blend_plot::show(ui, playground, actions, heat);
        weights::show(ui, playground);
    });
    block(ui, "enemies", |ui| {
        title(ui, actions, "Enemies", "Tune each one", Screen::Turn);
        ui.horizontal(|ui| {
            turning::spawn_and_clear(ui, playground, actions);
            at_right(ui, |ui| turning::smooth(ui, playground, actions));
        });
        turning::speed(ui, playground, actions);
        ui.add_space(4.0);
        curves::half_turn(ui, playground);
    });
}

/// The short panel of a page in a frame.
pub fn embedded(ui: &mut Ui, playground: &Playground, actions: &mut Actions, heat: &mut HeatMap) {
    block(ui, "direction", |ui| {
        heading(ui, "Direction");
        readout::show(ui, playground, actions);
        readout::pair(ui, playground, actions);
        // On these axes the arrows change nothing, and the plot's point is the only input.
        if playground.scene().setup.blend.axes.kind == AxisKind::Free {
            blend_plot::show(ui, playground, actions, heat);
        }
        weights::show(ui, playground);
    });
    if playground.world().enemy_count() > 0 {
        block(ui, "enemies", |ui| {
            turning::speed(ui, playground, actions);
            turning::smooth(ui, playground, actions);
            curves::half_turn(ui, playground);
        });
    }
    walkers::in_panel(ui, playground);
}

fn title(ui: &mut Ui, actions: &mut Actions, name: &str, link: &str, screen: Screen) {
    if link_row(ui, name, link) {
        actions.edit(Edit::Open(Page::Screen(screen)));
    }
}

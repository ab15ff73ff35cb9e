//! The signed angle, and everything that goes into it.

pub mod computed;
pub mod ground;
pub mod inputs;
pub mod motion;

use egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};

use crate::math::Engine;
use crate::named::Named as _;
use crate::playground::Playground;
use crate::ui::fonts;
use crate::ui::theme::Palette;
use crate::ui::widgets::{heading, note, section};

pub fn show(ui: &mut Ui, playground: &mut Playground) {
    readout(ui, playground);
    section(ui, "Inputs and how it is computed", |ui| {
        inputs::typed(ui, playground);
        section(ui, "How it is computed", |ui| computed::steps(ui, playground));
        section(ui, "The base: actor, aim or mesh", |ui| inputs::base(ui, playground));
        section(ui, "Pitch, falling and the ground pattern", |ui| ground::show(ui, playground));
        section(ui, "Drive it", |ui| motion::driving(ui, playground));
        section(ui, "Disturbances and bugs", |ui| motion::disturbances(ui, playground));
        section(ui, "Lookalikes", |ui| computed::lookalikes(ui, playground));
    });
}

pub fn readout(ui: &mut Ui, playground: &mut Playground) {
    heading(ui, "Direction");
    if playground.scene.view.readout_hidden {
        ui.horizontal(|ui| {
            ui.label(egui::RichText::new("?").font(fonts::bold(fonts::HUGE)));
            playground.scene.view.readout_hidden = !ui.button("Reveal").clicked();
        });
        return;
    }
    let (verdict, palette) = (playground.direction_label(), Palette::of(ui));
    let speed = playground.units().speed(playground.world.direction.ground_speed);
    let (response, _) = ui.allocate_painter(vec2(ui.available_width(), 41.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, format!("{} {}", verdict.number, verdict.name))
    });
    let (rect, painter) = (response.rect, ui.painter());
    let size = fonts::HUGE * (rect.width() / (22.0 * verdict.number.chars().count() as f32 + 170.0)).min(1.0);
    painter.text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        &verdict.number,
        fonts::bold(size),
        palette.side(verdict.side),
    );
    painter.text(
        rect.right_top(),
        Align2::RIGHT_TOP,
        verdict.name,
        fonts::bold(fonts::BODY + 1.0),
        palette.ink,
    );
    painter.text(
        rect.right_bottom(),
        Align2::RIGHT_BOTTOM,
        speed,
        fonts::bold(fonts::BODY + 1.0),
        palette.velocity,
    );
    note(ui, verdict.why);
    let engine = playground.scene.view.engine;
    if engine.right_sign() != Engine::Unreal.right_sign() {
        note(ui, format!("In {} right is negative: the opposite of Unreal.", engine.label()));
    }
}

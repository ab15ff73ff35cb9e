//! The signed angle in large type, with the reason for its sign.

use egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};

use crate::math::Engine;
use crate::named::Named as _;
use crate::playground::{Playground, ViewEdit};
use crate::ui::actions::Actions;
use crate::ui::fonts;
use crate::ui::theme::Palette;
use crate::ui::widgets::{button, note};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    number(ui, playground, actions);
    if playground.scene().view.readout_hidden {
        return;
    }
    note(ui, playground.direction_label().why);
    let engine = playground.scene().view.engine;
    if engine.right_sign() != Engine::Unreal.right_sign() {
        note(ui, format!("In {} right is negative: the opposite of Unreal.", engine.label()));
    }
}

pub fn number(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    if playground.scene().view.readout_hidden {
        ui.horizontal(|ui| {
            ui.label(egui::RichText::new("?").font(fonts::bold(fonts::HUGE)));
            button(ui, actions, "Reveal", ViewEdit::ReadoutHidden(false));
        });
        return;
    }
    let (label, palette) = (playground.direction_label(), Palette::of(ui));
    let speed = playground.units().speed(playground.world().direction.ground_speed);
    let (response, _) = ui.allocate_painter(vec2(ui.available_width(), 41.0), Sense::hover());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{} {}", label.number, label.name)));
    let (rect, painter) = (response.rect, ui.painter());
    let size = fonts::HUGE * (rect.width() / (22.0 * label.number.chars().count() as f32 + 170.0)).min(1.0);
    painter.text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        &label.number,
        fonts::bold(size),
        palette.side(label.side),
    );
    painter.text(
        rect.right_top(),
        Align2::RIGHT_TOP,
        label.name,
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
}

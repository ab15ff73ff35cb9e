//! A message over the top of the arena.

use egui::{Align2, Area, Frame, Id, Label, Margin, Order, Rect, RichText, Stroke, Ui, vec2};

use super::actions::Actions;
use super::theme::Palette;
use super::widgets::icons::{self, Icon};
use crate::playground::{Edit, Playground};

pub fn show(ui: &Ui, arena: Rect, playground: &Playground, actions: &mut Actions) {
    let Some(notice) = playground.notice() else { return };
    let palette = Palette::of(ui);
    let edge = if notice.is_refusal { palette.enemy } else { palette.muted };
    let banner = Area::new(Id::unique("notice"))
        .order(Order::Middle)
        .pivot(Align2::CENTER_TOP)
        .accessible_name("Notice");
    let dismissed = banner.fixed_pos(arena.center_top() + vec2(0.0, 10.0)).show(ui, |ui| {
        let frame =
            Frame::popup(ui.style()).stroke(Stroke::new(1.5, edge)).inner_margin(Margin::symmetric(12, 8));
        let row = frame.show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.vertical(|ui| {
                    ui.set_width((arena.width() - 96.0).clamp(40.0, 520.0));
                    ui.add_space(4.0);
                    ui.add(Label::new(RichText::new(&notice.text)).wrap());
                });
                icons::button(ui, Icon::Close, "Dismiss", true).clicked()
            })
        });
        row.inner.inner
    });
    if dismissed.inner {
        actions.edit(Edit::DismissNotice);
    }
}

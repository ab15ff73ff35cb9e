//! A few controls that open over the screen from a button.

use egui::{Popup, PopupCloseBehavior, RectAlign, Response, Ui, vec2};

use crate::ui::widgets::scroll_area;
use crate::ui::{focus, wheel};

const WIDTH: f32 = 330.0;

/// A click elsewhere closes it. A drag does not, so the plot can be worked while it is open.
pub fn show(button: &Response, contents: impl FnOnce(&mut Ui)) {
    let room = (button.ctx.content_rect().size() - vec2(40.0, 40.0)).max(vec2(48.0, 48.0));
    let width = WIDTH.min(room.x);
    let popup = Popup::from_toggle_button_response(button).align(RectAlign::BOTTOM_END).gap(4.0).width(width);
    popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(width);
        let scrolled = scroll_area(ui).max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
            egui::Frame::new().inner_margin(6).show(ui, contents);
            focus::scroll_to_new(ui);
        });
        wheel::claim(ui, &scrolled);
    });
}

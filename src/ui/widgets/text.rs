use egui::{
    Align, CollapsingHeader, Color32, Frame, Label, Layout, Margin, RichText, ScrollArea, TextEdit,
    TextStyle, Ui, vec2,
};

use super::icons::{self, Icon};
use crate::ui::fonts;
use crate::ui::theme::{self, Palette};

pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(fonts::bold(fonts::BODY)).color(Palette::of(ui).muted));
}

pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).small().color(Palette::of(ui).muted)).wrap());
}

pub fn warning(ui: &mut Ui, text: impl Into<String>) {
    let colour = Palette::of(ui).warning;
    let frame = Frame::new().fill(colour.gamma_multiply(0.1)).corner_radius(theme::RADIUS);
    frame.inner_margin(Margin::symmetric(9, 6)).show(ui, |ui| {
        ui.take_available_width();
        ui.add(Label::new(RichText::new(text).small().color(colour)).wrap());
    });
}

/// A row with something at each end. The right end is filled from the right.
pub fn ends<R>(ui: &mut Ui, left: impl FnOnce(&mut Ui), right: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        left(ui);
        ui.with_layout(Layout::right_to_left(Align::Center), right).inner
    });
    row.inner
}

/// A name at the left, and its control at the right.
pub fn labelled<R>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    ends(ui, |ui| _ = ui.label(name), control)
}

/// Lays controls out left to right, so that Tab follows the eye, against the right edge.
pub fn at_right(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let slot = ui.next_auto_id().with("width");
    let known: f32 = ui.data(|data| data.get_temp(slot)).unwrap_or_default();
    ui.add_space((ui.available_width() - known).max(0.0));
    let start = ui.cursor().left();
    contents(ui);
    let width = ui.cursor().left() - ui.spacing().item_spacing.x - start;
    if (width - known).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(slot, width));
        ui.request_discard("the right-hand controls changed width");
        ui.request_repaint();
    }
}

/// Text with a Copy button. It can be selected too, because copying fails silently in some frames.
pub fn copyable(ui: &mut Ui, name: &str, mut text: &str) {
    let (slot, fingerprint) = (ui.scope_id().with(name), egui::Id::unique(text));
    let copied = ui.data(|data| data.get_temp(slot)) == Some(fingerprint);
    let button = |ui: &mut Ui| {
        ui.button(if copied { "Copied" } else { "Copy" }).accessible_name(format!("Copy {name}"))
    };
    if ends(ui, |ui| heading(ui, name), button).clicked() {
        ui.copy_text(text.to_owned());
        ui.data_mut(|data| data.insert_temp(slot, fingerprint));
    }
    let is_code = text.contains('\n');
    let mut show = |ui: &mut Ui| {
        let field = TextEdit::multiline(&mut text)
            .font(TextStyle::Monospace)
            .desired_rows(1)
            .desired_width(f32::INFINITY);
        let well = Frame::new().fill(Palette::of(ui).floor).corner_radius(theme::RADIUS).inner_margin(8);
        ui.add(field.frame(well)).accessible_name(name);
    };
    // Code is there to be read in full. A link can be many screens long.
    if is_code {
        show(ui);
    } else {
        ScrollArea::vertical().id_salt(name).max_height(84.0).show(ui, show);
    }
}

/// A name and its value, on a line no taller than the text.
pub fn fact(ui: &mut Ui, name: &str, value: impl Into<String>, colour: Color32) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        let value = RichText::new(value).font(fonts::bold(fonts::BODY)).color(colour);
        labelled(ui, name, |ui| ui.add(Label::new(value).truncate()));
    });
}

/// Depth that stays out of sight until it is asked for. Returns whether it is open.
pub fn section(ui: &mut Ui, title: &str, body: impl FnOnce(&mut Ui)) -> bool {
    let outer = ui.spacing().clone();
    let shown = ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = outer.interact_size.y - 6.0;
        ui.spacing_mut().button_padding.y = 0.0;
        let arrow = |ui: &mut Ui, openness: f32, response: &egui::Response| {
            let icon = if openness > 0.5 { Icon::Down } else { Icon::Right };
            icons::paint(ui.painter(), icon, response.rect.center() - vec2(3.0, 0.0), Palette::of(ui).muted);
        };
        CollapsingHeader::new(title).icon(arrow).show(ui, |ui| {
            *ui.spacing_mut() = outer;
            body(ui);
            ui.add_space(4.0);
        })
    });
    shown.inner.body_response.is_some()
}

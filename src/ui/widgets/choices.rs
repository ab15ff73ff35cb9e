use egui::{Button, ComboBox, Response, Ui, WidgetText};

use super::icons::{self, Icon};
use crate::named::Named;
use crate::ui::theme::Palette;

/// A button that shows whether it is the one chosen.
pub fn tab(ui: &mut Ui, text: impl Into<WidgetText>, chosen: bool) -> Response {
    ui.add(Button::new(text.into()).selected(chosen))
}

/// All the choices side by side. Returns whether the value changed.
pub fn segmented<T: Named>(ui: &mut Ui, value: &mut T) -> bool {
    let before = *value;
    ui.horizontal_wrapped(|ui| {
        for &choice in T::ALL {
            if tab(ui, choice.label(), choice == before).clicked() {
                *value = choice;
            }
        }
    });
    before != *value
}

/// A button, showing `current`, that opens a list. `name` is for screen readers.
pub fn menu(
    ui: &mut Ui,
    name: &str,
    current: impl Into<WidgetText>,
    items: impl FnOnce(&mut Ui),
) -> Response {
    let arrow = |ui: &Ui, rect: egui::Rect, _: &egui::style::WidgetVisuals, _: bool| {
        icons::paint(ui.painter(), Icon::Down, rect.center(), Palette::of(ui).muted);
    };
    let list = ComboBox::from_id_salt(name).width(0.0).icon(arrow).selected_text(current.into());
    list.show_ui(ui, items).response.accessible_name(name)
}

/// A list of any values. Returns whether the value changed.
pub fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) -> bool {
    let before = *value;
    menu(ui, name, label(before), |ui| {
        for choice in choices {
            if ui.selectable_value(value, choice, label(choice)).clicked() {
                // A list closes by itself on a pointer click, but not on Enter.
                ui.close();
            }
        }
    });
    before != *value
}

pub fn dropdown<T: Named>(ui: &mut Ui, name: &str, value: &mut T) -> bool {
    pick(ui, name, value, T::ALL.iter().copied(), |choice| choice.label().to_owned())
}

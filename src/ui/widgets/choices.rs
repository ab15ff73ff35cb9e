use std::sync::Arc;

use egui::{Button, ComboBox, CornerRadius, FocusDirection, Key, LayerId, Popup, Response, Ui, WidgetText};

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
    let slot = ui.make_persistent_id((name, "open list"));
    let open_layer: Option<LayerId> = ui.data(|data| data.get_temp(slot)).flatten();
    let focused = ui.memory(egui::Memory::focused).and_then(|id| ui.read_response(id));
    // Left alone, the arrow keys would go to whatever lies under the list.
    for (key, direction) in [(Key::ArrowDown, FocusDirection::Next), (Key::ArrowUp, FocusDirection::Previous)]
    {
        if open_layer.is_some() && ui.input(|input| input.key_pressed(key)) {
            ui.memory_mut(|memory| memory.move_focus(direction));
        }
    }
    let shown = list.show_ui(ui, |ui| {
        items(ui);
        (ui.layer_id(), ui.should_close())
    });
    let button = shown.response.accessible_name(name);
    ui.data_mut(|data| data.insert_temp(slot, shown.inner.map(|(layer, _)| layer)));
    if let (Some(layer), Some(focused)) = (open_layer, focused) {
        if focused.layer_id == layer && shown.inner.is_none_or(|(_, closes)| closes) {
            button.request_focus();
        } else if focused.layer_id != layer && focused.id != button.id && !button.has_focus() {
            Popup::close_all(ui);
        }
    }
    button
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

/// With the other controls' corners, a box this small would look like a radio button.
pub fn checkbox(ui: &mut Ui, checked: &mut bool, text: &str) -> Response {
    let style = Arc::clone(ui.style());
    let widgets = &mut ui.visuals_mut().widgets;
    for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        state.corner_radius = CornerRadius::same(3);
    }
    let response = ui.checkbox(checked, text);
    ui.set_style(style);
    response
}

//! The ways to bring in a file, and the list of the blend spaces that it holds.

use egui::{ScrollArea, TextEdit, Ui};

use crate::formats::Listing;
use crate::playground::{Edit, Playground};
use crate::scene::value::shortened;
use crate::ui::actions::Actions;
use crate::ui::widgets::{file_button, menu, note, paste_button, take_paste};

pub fn show(ui: &mut Ui, actions: &mut Actions) {
    note(
        ui,
        "A Godot .tscn or .tres, a Unity .controller or .asset, or an Unreal .uasset. Drop it anywhere, or paste it. It stays on this machine.",
    );
    ui.horizontal(|ui| {
        if file_button(ui, actions) | paste_button(ui, actions) {
            ui.close();
        }
        let edits_before = actions.edits.len();
        // The box is for a phone that refuses the button. Taking the event first keeps a huge file out of its layout.
        let id = ui.make_persistent_id("paste box");
        if ui.memory(|memory| memory.has_focus(id)) {
            actions.edits.extend(take_paste(ui, |_| true).map(|text| Edit::ImportFile(text.into_bytes())));
        }
        let mut text = String::new();
        ui.add(TextEdit::multiline(&mut text).id(id).desired_rows(1).margin(5).hint_text("or paste here"));
        if !text.trim().is_empty() {
            actions.edit(Edit::ImportFile(text.into_bytes()));
        }
        if actions.edits.len() > edits_before {
            ui.close();
        }
    });
}

pub fn spaces_in_file(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let Some(listing) = playground.imported().filter(|listing| listing.spaces.len() > 1) else { return };
    // The scene says which it is, since an undo or a preset may have changed that.
    let current = listing.source_of(&playground.scene().setup.blend);
    ui.horizontal_wrapped(|ui| {
        let all: Vec<usize> = (0..listing.spaces.len()).collect();
        let title = current.map_or("Spaces in the file".to_owned(), |index| label(listing, index, 16));
        menu(ui, "Blend space in the file", title, |ui| list(ui, actions, listing, &all, current));
        let Some(current) = current else { return };
        let nested: Vec<usize> = listing.nested_in(current).collect();
        if !nested.is_empty() {
            menu(ui, "Open a nested space", "Nested", |ui| list(ui, actions, listing, &nested, None));
        }
        if let Some(parent) = listing.spaces[current].parent
            && ui.button("Parent").on_hover_text(format!("Back to {}", label(listing, parent, 40))).clicked()
        {
            actions.edit(Edit::PickImported(parent));
        }
    });
}

fn label(listing: &Listing, index: usize, longest_name: usize) -> String {
    let listed = &listing.spaces[index];
    let kind = match (listed.is_1d, listed.is_used) {
        (false, true) => "",
        (true, true) => " (1D)",
        (false, false) => " (unused)",
        (true, false) => " (1D, unused)",
    };
    format!("{}. {}{kind}", index + 1, shortened(&listed.name, longest_name))
}

fn list(ui: &mut Ui, actions: &mut Actions, listing: &Listing, indices: &[usize], current: Option<usize>) {
    ScrollArea::vertical().show_rows(ui, ui.spacing().interact_size.y, indices.len(), |ui, rows| {
        for &index in &indices[rows] {
            if ui.selectable_label(current == Some(index), label(listing, index, 36)).clicked() {
                actions.edit(Edit::PickImported(index));
                ui.close();
            }
        }
    });
}

//! The ways to bring in a file, and the list of the blend spaces that it holds.

use egui::{Event, ScrollArea, TextEdit, Ui};

use crate::playground::{Edit, Playground};
use crate::scene::value::shortened;
use crate::ui::actions::{Actions, Request};
use crate::ui::widgets::{menu, note};

pub fn show(ui: &mut Ui, actions: &mut Actions) {
    note(
        ui,
        "A Godot .tscn or .tres, a Unity .controller, or Unreal's text. Drop it anywhere, or paste it. It stays on this machine.",
    );
    ui.horizontal(|ui| {
        if ui.button("Choose a file").clicked() {
            actions.requests.push(Request::PickFile);
            ui.close();
        }
        let edits_before = actions.edits.len();
        // The box is only somewhere to paste on a phone. Taking the event first keeps a huge file out of its layout.
        let id = ui.make_persistent_id("paste box");
        if ui.memory(|memory| memory.has_focus(id)) {
            take_paste(ui, actions);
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

fn take_paste(ui: &Ui, actions: &mut Actions) {
    let pasted: Vec<Event> =
        ui.input_mut(|input| input.events.extract_if(.., |event| matches!(event, Event::Paste(_))).collect());
    if let Some(Event::Paste(text)) = pasted.into_iter().next_back() {
        actions.edit(Edit::ImportFile(text.into_bytes()));
    }
}

pub fn spaces_in_file(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let Some(file) = playground.imported().filter(|file| file.spaces.len() > 1) else { return };
    let label = |index: usize| format!("{}. {}", index + 1, shortened(&file.spaces[index].name, 24));
    // After an undo or a preset, the samples are no longer that space's.
    let samples = &playground.scene().setup.blend.samples;
    let is_current =
        file.spaces[file.chosen].space.as_ref().is_ok_and(|space| space.settings.samples == *samples);
    let (current, mut picked) =
        (if is_current { label(file.chosen) } else { "Spaces in the file".to_owned() }, None);
    let list = |ui: &mut Ui| {
        ScrollArea::vertical().show_rows(ui, ui.spacing().interact_size.y, file.spaces.len(), |ui, rows| {
            for index in rows {
                if ui.selectable_label(is_current && index == file.chosen, label(index)).clicked() {
                    picked = Some(index);
                    ui.close();
                }
            }
        });
    };
    menu(ui, "Blend space in the file", current, list);
    if let Some(index) = picked {
        actions.edit(Edit::PickImported(index));
    }
}

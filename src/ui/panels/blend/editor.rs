//! Adding, renaming, placing and deleting samples.

use egui::{TextEdit, Ui};

use super::layout::axis_field;
use crate::playground::{Playground, Selection};
use crate::scene::value::{Codec as _, Name, shortened};
use crate::ui::widgets::{labelled, note, pick, warning};

/// A name while it is typed, when it may for a moment be empty.
#[derive(Default)]
pub struct NameDraft(Option<String>);

pub fn show(ui: &mut Ui, playground: &mut Playground, draft: &mut NameDraft) {
    note(
        ui,
        "Drag a sample in the plot, or double-click there to add one. A moved sample keeps its clip's own motion.",
    );
    let samples = &playground.world.animator.space.samples;
    let mut selected =
        if let Some(Selection::Sample(index)) = playground.selection { Some(index) } else { None };
    let mut add = false;
    ui.horizontal(|ui| {
        let label = |index: Option<usize>| match index {
            Some(index) => format!("{}. {}", index + 1, shortened(&samples[index].clip, 20)),
            None => "Pick a sample".to_owned(),
        };
        if pick(ui, "Sample", &mut selected, (0..samples.len()).map(Some), label) {
            playground.selection = selected.map(Selection::Sample);
        }
        add = ui.button("Add").on_hover_text("Adds a sample at the input point").clicked();
    });
    if add {
        playground.add_sample(playground.world.animator.input());
    } else if let Some(index) = selected {
        sample(ui, playground, index, draft);
    }
}

fn sample(ui: &mut Ui, playground: &mut Playground, index: usize, draft: &mut NameDraft) {
    let before = playground.world.animator.space.samples[index].clone();
    let mut sample = before.clone();
    let mut text = draft.0.take().unwrap_or_else(|| sample.clip.clone());
    let field = TextEdit::singleline(&mut text).id_salt(index).desired_width(190.0);
    let field = labelled(ui, "Clip", |ui| ui.add(field).accessible_name("Clip name"));
    match Name.read(&text) {
        Ok(name) if field.changed() => sample.clip = name,
        Ok(_) => {}
        Err(cause) => warning(ui, format!("Not renamed: {cause}.")),
    }
    draft.0 = field.has_focus().then_some(text);
    for axis in 0..2 {
        let name = playground.scene.setup.blend.axis_name(axis).to_owned();
        axis_field(&name, playground, axis).row(ui, &mut sample.position[axis]);
    }
    let mut delete = false;
    ui.horizontal_wrapped(|ui| {
        delete = ui.button("Delete sample").clicked();
        if sample.motion != sample.position && ui.button("Make the clip move this way").clicked() {
            sample.motion = sample.position;
        }
    });
    if delete {
        playground.delete_selection();
    } else if sample != before {
        playground.scene.setup.blend.edit_samples()[index] = sample;
    }
}

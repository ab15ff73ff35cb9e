//! Adding, renaming, placing and deleting samples.

use egui::Ui;

use super::layout::axis_field;
use crate::playground::{BlendEdit, Edit, Playground, SampleEdit, Selection};
use crate::scene::value::shortened;
use crate::ui::actions::Actions;
use crate::ui::widgets::{button, labelled, name_field, note, pick};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    note(
        ui,
        "Drag a sample in the plot, or double-click there to add one. A moved sample keeps its clip's own motion.",
    );
    let animator = &playground.world().animator;
    let samples = &animator.space.samples;
    let selected =
        if let Some(Selection::Sample(index)) = playground.selection() { Some(index) } else { None };
    ui.horizontal(|ui| {
        let label = |index: Option<usize>| match index {
            Some(index) => format!("{}. {}", index + 1, shortened(&samples[index].clip, 20)),
            None => "Pick a sample".to_owned(),
        };
        if let Some(picked) = pick(ui, "Sample", selected, (0..samples.len()).map(Some), label) {
            actions.edit(Edit::Select(picked.map(Selection::Sample)));
        }
        button(ui, actions, "Add", BlendEdit::AddSample(animator.input()))
            .on_hover_text("Adds a sample at the input point");
    });
    if let Some(index) = selected {
        ui.push_id(index, |ui| sample(ui, playground, actions, index));
    }
}

fn sample(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: usize) {
    let sample = &playground.world().animator.space.samples[index];
    let edit = move |edit: SampleEdit| BlendEdit::Sample(index, edit);
    labelled(ui, "Clip", |ui| {
        name_field(ui, actions, ("Clip name", 190.0), &sample.clip, move |name| {
            edit(SampleEdit::Rename(name))
        })
    });
    for axis in 0..2 {
        let field = axis_field(playground.scene().setup.blend.axis_name(axis), playground, axis);
        let edit = move |value| edit(SampleEdit::Coordinate { axis, value });
        // The two axes may have one name.
        ui.push_id(axis, |ui| field.row(ui, actions, sample.position[axis], edit));
    }
    ui.horizontal_wrapped(|ui| {
        button(ui, actions, "Delete sample", BlendEdit::DeleteSample(index));
        if sample.motion != sample.position {
            button(ui, actions, "Make the clip move this way", edit(SampleEdit::MatchMotionToPosition));
        }
    });
}

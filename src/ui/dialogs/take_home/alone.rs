//! The blend space on its own, in any format.

use egui::Ui;

use super::other_weights::OtherWeights;
use crate::blend::space::BlendSpace;
use crate::formats::export::{EngineSpace, Export, Format};
use crate::math::Engine;
use crate::ui::actions::{Actions, Request};
use crate::ui::widgets::{copyable, note, warning, warnings};

pub struct SpaceAlone {
    pub format: Format,
    export: Result<Export, String>,
    other_weights: Option<OtherWeights>,
}

impl SpaceAlone {
    pub fn new(space: &BlendSpace, format: Format, picked: Engine) -> Self {
        let engine = format.engine(picked);
        let other_weights = OtherWeights::new(space, engine).filter(|_| format != Format::Table);
        Self { format, export: Export::of(&EngineSpace::new(space, engine), format), other_weights }
    }

    pub fn show(&self, ui: &mut Ui, actions: &mut Actions) {
        let (export, name) = match &self.export {
            Ok(export) => (export, self.format.file_name()),
            Err(cause) => return warning(ui, cause),
        };
        ui.label(how_to_use(self.format));
        match &self.other_weights {
            Some(other_weights) => other_weights.show(ui),
            None if self.format == Format::Table => {}
            None => note(ui, "The engine's method gives the same weights."),
        }
        warnings(ui, &export.limits);
        if ui.button(format!("Save {name}")).clicked() {
            actions
                .requests
                .push(Request::SaveFile { name: name.to_owned(), bytes: export.text.clone().into_bytes() });
        }
        copyable(ui, actions, name, &export.text);
    }
}

fn how_to_use(format: Format) -> &'static str {
    match format {
        Format::Godot | Format::Godot3 => {
            "Save it in your project and load it in an AnimationTree. Each point plays the animation that has its clip's name."
        }
        Format::Unity => {
            "Save it under Assets, and drag it onto a state's Motion. Give the controller a float parameter for each axis. \
             This format has not been opened in Unity."
        }
        Format::Unreal => {
            "The first line is the value of a Blend Space's Sample Data. Set the axes as the other lines say. \
             This format has not been pasted into Unreal."
        }
        Format::Table => {
            "Paste it into a spreadsheet. A name that does not start with a letter gets an apostrophe, so that it stays text."
        }
    }
}

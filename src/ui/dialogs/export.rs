//! The blend space as a file for an engine, with what that engine will do differently.

use egui::Ui;

use crate::blend::space::{BlendSettings, BlendSpace};
use crate::formats::export::{Export, Format};
use crate::math::Engine;
use crate::named::Named as _;
use crate::playground::Playground;
use crate::ui::actions::{Actions, Request};
use crate::ui::widgets::{copyable, note, tab, warning, warnings};

/// A smaller difference in a weight would be shown as 0%.
const SAME_WEIGHT: f64 = 0.005;

const OWN_UNITS: &str = "In this file a direction is in degrees, with right positive, and a speed is in cm/s. \
    Feed it those. For your engine's usual numbers, first change Axes to Local velocity.";

#[derive(Default)]
pub struct ExportDialog {
    /// Until one is chosen, it is the picked engine's.
    format: Option<Format>,
    /// Kept, because comparing the weights is too slow for every frame.
    prepared: Option<Prepared>,
}

struct Prepared {
    made_from: (Format, BlendSettings),
    export: Result<Export, String>,
    weight_difference: Option<f64>,
}

impl Prepared {
    fn new(space: &BlendSpace, format: Format) -> Self {
        let export = Export::new(space, format);
        let weight_difference = export.as_ref().ok().and_then(|export| export.weight_difference(space));
        Self { made_from: (format, space.settings.clone()), export, weight_difference }
    }
}

impl ExportDialog {
    pub fn show(&mut self, ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
        let (space, engine) = (&playground.world().animator.space, playground.picked_engine());
        let format = self.format.unwrap_or(match engine {
            Engine::Unreal => Format::Unreal,
            Engine::Unity | Engine::Unity2d => Format::Unity,
            Engine::Godot | Engine::Godot2d => Format::Godot,
            _ => Format::Table,
        });
        ui.horizontal_wrapped(|ui| {
            for &choice in Format::ALL {
                if tab(ui, choice.label(), choice == format).clicked() {
                    self.format = Some(choice);
                    ui.request_repaint();
                }
            }
        });
        self.prepared.take_if(|old| old.made_from.0 != format || old.made_from.1 != space.settings);
        let prepared = self.prepared.get_or_insert_with(|| Prepared::new(space, format));
        let export = match &prepared.export {
            Ok(export) => export,
            Err(cause) => return warning(ui, cause),
        };
        ui.label(how_to_use(format));
        if let Some(text) = how_it_was_checked(format) {
            note(ui, text);
        }
        match prepared.weight_difference {
            Some(difference) if difference < SAME_WEIGHT => {
                note(ui, "Imported here again, it gives the same weights.");
            }
            Some(difference) => warning(
                ui,
                format!(
                    "Imported here again, this file blends differently: in places a weight is off by about {:.0} percentage points.",
                    difference * 100.0
                ),
            ),
            None => {}
        }
        let has_other_units = engine != Engine::Unreal || !matches!(format, Format::Unreal | Format::Table);
        warnings(ui, (has_other_units && space.settings.axes.has_direction_axis()).then_some(OWN_UNITS));
        warnings(ui, &export.limits);
        if ui.button("Save").clicked() {
            actions.requests.push(Request::SaveFile { name: format.file_name(), text: export.text.clone() });
        }
        copyable(ui, actions, format.file_name(), &export.text);
    }
}

fn how_to_use(format: Format) -> &'static str {
    match format {
        Format::Godot | Format::Godot3 => {
            "Save it in your project and load it in an AnimationTree. Each point plays the animation that has its clip's name."
        }
        Format::Unity => {
            "Save it under Assets, and drag it onto a state's Motion. Give the controller a float parameter for each axis."
        }
        Format::Unreal => {
            "The first line is the value of a Blend Space's Sample Data. Set the axes as the other lines say."
        }
        Format::Table => {
            "Paste it into a spreadsheet. A name that does not start with a letter gets an apostrophe, so that it stays text."
        }
    }
}

fn how_it_was_checked(format: Format) -> Option<&'static str> {
    match format {
        Format::Godot => Some("This format has not been opened in Godot 4."),
        Format::Godot3 => Some("This format has been opened in Godot 3.2.3."),
        Format::Unity => Some("This format has not been opened in Unity."),
        Format::Unreal => Some("This format has not been pasted into Unreal."),
        Format::Table => None,
    }
}

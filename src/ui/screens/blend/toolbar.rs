//! Above the plot: where the space comes from, and what colours it.

use egui::Ui;

use super::{import, popup};
use crate::blend::space::{EngineLayout, Preset};
use crate::named::Named as _;
use crate::playground::{BlendEdit, Playground};
use crate::scene::value::shortened;
use crate::ui::actions::{Actions, Dialog};
use crate::ui::theme::Palette;
use crate::ui::widgets::{at_right, menu, named_scope, tab};

/// In less, the list of a file's spaces gets a row of its own.
const ONE_ROW_WIDTH: f32 = 860.0;

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let is_narrow = ui.available_width() < ONE_ROW_WIDTH;
    ui.horizontal(|ui| {
        popup::show(&ui.button("Import…"), |ui| import::show(ui, actions));
        if ui.button("Export…").clicked() {
            actions.dialog = Some(Dialog::Export);
        }
        preset(ui, playground, actions);
        if !is_narrow {
            engine_layouts(ui, playground, actions);
            import::spaces_in_file(ui, playground, actions);
        }
        named_scope(ui, "colour", |ui| at_right(ui, |ui| colour_by(ui, playground, actions, is_narrow)));
    });
    if is_narrow {
        if !EngineLayout::usual_in(playground.scene().view.engine).is_empty() {
            ui.horizontal(|ui| engine_layouts(ui, playground, actions));
        }
        import::spaces_in_file(ui, playground, actions);
    }
}

fn engine_layouts(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (blend, engine) = (&playground.scene().setup.blend, playground.scene().view.engine);
    for &layout in EngineLayout::usual_in(engine) {
        let is_in_use = layout.applied_to(blend, engine) == *blend;
        if tab(ui, layout.label(), is_in_use).on_hover_text(layout.description()).clicked() {
            actions.edit(BlendEdit::EngineLayout(layout));
        }
    }
}

fn preset(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let blend = &playground.scene().setup.blend;
    let current = blend.samples.is_none().then_some(blend.preset);
    menu(ui, "Samples preset", current.map_or("Your own", Preset::label), |ui| {
        for &preset in Preset::ALL {
            if ui.selectable_label(current == Some(preset), preset.label()).clicked() {
                actions.edit(BlendEdit::Preset(preset));
                ui.close();
            }
        }
    });
}

fn colour_by(ui: &mut Ui, playground: &Playground, actions: &mut Actions, is_narrow: bool) {
    let mut clips: Vec<&str> =
        playground.world().animator.space.samples.iter().map(|sample| &*sample.clip).collect();
    clips.sort_unstable();
    clips.dedup();
    let choices = [None].into_iter().chain(clips.into_iter().map(Some));
    let chosen = playground.heat_map_clip();
    let current = if is_narrow {
        shortened(chosen.unwrap_or("Colour"), 8)
    } else {
        ui.colored_label(Palette::of(ui).muted, "Colour by");
        shortened(chosen.unwrap_or("None"), 18)
    };
    menu(ui, "Colour by", current, |ui| {
        for clip in choices {
            if ui.selectable_label(clip == chosen, shortened(clip.unwrap_or("None"), 30)).clicked() {
                actions.edit(BlendEdit::HeatMap(clip.map(str::to_owned)));
                ui.close();
            }
        }
    });
}

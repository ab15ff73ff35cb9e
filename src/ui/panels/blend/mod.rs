//! The blend space: its plot, the clips that play, and its settings.

mod editor;
mod heat;
mod import;
mod layout;
mod plot;
pub mod smoothing;

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::blend::axes::AxisKind;
use crate::blend::space::{BlendSettings, Preset};
use crate::named::Named as _;
use crate::playground::Playground;
use crate::scene::value::quoted;
use crate::text::{Quantity, percent};
use crate::ui::fonts;
use crate::ui::theme::Palette;
use crate::ui::widgets::{checkbox, ends, fact, heading, menu, note, section, warning};

/// Room for this many bars is always kept, so that the panel does not jump as clips come and go.
const USUAL_BARS: usize = 3;
const MOST_BARS: usize = 9;
const MOST_WARNINGS: usize = 4;
const BAR_ROW: f32 = 19.0;

#[derive(Default)]
pub struct State {
    /// The samples' section was open in the last frame, so the plot's samples can be dragged.
    editing: bool,
    editor_is_open: bool,
    pub wants_file: bool,
    name: editor::NameDraft,
    heat: heat::HeatMap,
}

impl State {
    pub fn begin_frame(&mut self) {
        self.editing = std::mem::take(&mut self.editor_is_open);
    }
}

pub fn show(ui: &mut Ui, playground: &mut Playground, state: &mut State) {
    ends(ui, |ui| heading(ui, "Blend space"), |ui| preset(ui, playground, &mut state.wants_file));
    if !ui.text_edit_focused() {
        import::take_paste(ui, playground);
    }
    import::spaces_in_file(ui, playground);
    plot_and_bars(ui, playground, state);
    layout_warnings(ui, playground);
    section(ui, "Samples and smoothing", |ui| {
        foot_slide(ui, playground);
        state.editor_is_open =
            section(ui, "Edit the samples", |ui| editor::show(ui, playground, &mut state.name));
        section(ui, "Range, axes and method", |ui| layout::show(ui, playground));
        section(ui, "Smoothing and the seam", |ui| smoothing::show(ui, playground));
        section(ui, "Import from an engine", |ui| state.wants_file |= import::show(ui, playground));
    });
}

pub fn plot_and_bars(ui: &mut Ui, playground: &mut Playground, state: &mut State) {
    plot::show(ui, playground, state.editing, &mut state.heat);
    let blend = &playground.scene.setup.blend;
    let [across, up] = [0, 1].map(|axis| quoted(blend.axis_name(axis)));
    match blend.axes.kind {
        AxisKind::Direction => {}
        AxisKind::Local => note(
            ui,
            format!("Right is {} and forward is {}.", blend.axes.right.label(), blend.axes.forward.label()),
        ),
        AxisKind::Free => note(ui, format!("{across} across, {up} up. Drag the point.")),
    }
    weights(ui, playground);
}

pub fn weights(ui: &mut Ui, playground: &Playground) {
    if playground.scene.view.readout_hidden {
        note(ui, "The weights are hidden until the readout is revealed.");
    } else {
        bars(ui, &playground.world.animator.playing());
    }
}

fn preset(ui: &mut Ui, playground: &mut Playground, wants_file: &mut bool) {
    let blend = &mut playground.scene.setup.blend;
    let current = blend.samples.is_none().then_some(blend.preset);
    menu(ui, "Samples preset", current.map_or("Your own", Preset::label), |ui| {
        for &preset in Preset::ALL {
            if ui.selectable_label(current == Some(preset), preset.label()).clicked() {
                if current.is_none() {
                    *blend = blend.with_layout(BlendSettings::default());
                }
                blend.preset = preset;
                ui.close();
            }
        }
        ui.separator();
        if ui.selectable_label(false, "Import a file…").clicked() {
            *wants_file = true;
            ui.close();
        }
    });
}

fn layout_warnings(ui: &mut Ui, playground: &Playground) {
    let found = &playground.world.animator.space.warnings;
    for text in found.iter().take(MOST_WARNINGS) {
        warning(ui, text);
    }
    if found.len() > MOST_WARNINGS {
        section(ui, "More warnings", |ui| found[MOST_WARNINGS..].iter().for_each(|text| warning(ui, text)));
    }
}

pub fn foot_slide(ui: &mut Ui, playground: &mut Playground) {
    let (world, palette) = (&playground.world, Palette::of(ui));
    let (Some(slide), Some(pose)) =
        (world.animator.foot_slide(&world.character), world.animator.pose_velocity())
    else {
        return note(ui, "These axes are not velocity, so the clips' motion and the foot slide are unknown.");
    };
    let speed = |speed: f64| playground.units().text(Quantity::Speed, speed, 0);
    fact(ui, "The pose seems to move at", speed(pose.length()), palette.muted);
    fact(ui, "Foot slide", speed(slide), if slide < 1.0 { palette.ink } else { palette.warning });
    checkbox(ui, &mut playground.scene.view.pose_arrow, "Draw how the pose seems to move");
}

pub fn bars(ui: &mut Ui, playing: &[(&str, f64)]) {
    let palette = Palette::of(ui);
    let mut shown = playing.to_vec();
    let rest;
    if shown.len() > MOST_BARS {
        shown.sort_by(|a, b| b.1.total_cmp(&a.1));
        let others = shown.split_off(MOST_BARS - 1);
        rest = format!("{} more", others.len());
        shown.push((&rest, others.iter().map(|(_, weight)| weight).sum()));
    }
    let (_, area) =
        ui.allocate_space(vec2(ui.available_width(), BAR_ROW * shown.len().max(USUAL_BARS) as f32));
    for (index, (clip, weight)) in shown.into_iter().enumerate() {
        let row =
            Rect::from_min_size(area.min + vec2(0.0, BAR_ROW * index as f32), vec2(area.width(), BAR_ROW));
        let response = ui.interact(row, ui.auto_id_with(("bar", index)), Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{clip} {}", percent(weight))));
        let track = Rect::from_x_y_ranges(
            row.left() + 0.4 * row.width()..=row.right() - 48.0,
            row.y_range().shrink(4.5),
        );
        let mut name = egui::text::LayoutJob::simple_singleline(
            clip.to_owned(),
            fonts::regular(fonts::BODY),
            palette.ink,
        );
        name.wrap = egui::text::TextWrapping::truncate_at_width(track.left() - row.left() - 6.0);
        let (painter, font) = (ui.painter(), fonts::regular(fonts::BODY));
        let name = painter.layout_job(name);
        if name.elided {
            response.on_hover_text(clip);
        }
        painter.galley(pos2(row.left(), row.center().y - name.size().y / 2.0), name, palette.ink);
        painter.rect_filled(track, 5, palette.well);
        painter.rect_filled(
            track.with_max_x(track.left() + (track.width() * weight as f32).max(2.0)),
            5,
            palette.velocity,
        );
        painter.text(row.right_center(), Align2::RIGHT_CENTER, percent(weight), font, palette.ink);
    }
}

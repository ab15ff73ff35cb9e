//! One sample in the table, and the columns that the rows share.

use egui::{Align, Button, Color32, Label, Layout, Rangef, Rect, RichText, Ui, UiBuilder, vec2};

use super::axis::{axis_field, axis_title};
use crate::blend::space::Sample;
use crate::playground::{BlendEdit, Edit, Playground, SampleEdit, Selection};
use crate::text::{Quantity, percent};
use crate::ui::actions::Actions;
use crate::ui::controls::weights::paint_bar;
use crate::ui::fonts;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::name_field;

/// In less, the clip's motion and its weight go on a second line.
const ONE_LINE_WIDTH: f32 = 560.0;
const SECOND_LINE: f32 = 22.0;
const GAP: f32 = 6.0;

/// Where each cell is, from the top left of its row.
pub struct Columns {
    pub row_height: f32,
    is_one_line: bool,
    clip: Rect,
    coordinates: [Rect; 2],
    motion: Rect,
    weight: Rect,
    delete: Rect,
}

impl Columns {
    pub fn new(ui: &Ui) -> Self {
        let (width, control) = (ui.available_width().max(200.0), ui.spacing().interact_size.y);
        let is_one_line = width >= ONE_LINE_WIDTH;
        let first = Rangef::new(2.0, 2.0 + control);
        let second = Rangef::new(first.max, first.max + SECOND_LINE);
        let shared = width - control - 2.0 * GAP;
        let cell = |from: f32, to: f32, line: Rangef| {
            Rect::from_x_y_ranges((GAP + from * shared).round()..=(to * shared).round(), line)
        };
        let [clip, across, up, motion, weight] = if is_one_line {
            [(0.0, 0.27), (0.27, 0.41), (0.41, 0.55), (0.57, 0.8), (0.8, 1.0)]
                .map(|(from, to)| cell(from, to, first))
        } else {
            [
                (0.0, 0.42, first),
                (0.42, 0.71, first),
                (0.71, 1.0, first),
                (0.0, 0.71, second),
                (0.71, 1.1, second),
            ]
            .map(|(from, to, line)| cell(from, to, line))
        };
        let delete = Rect::from_x_y_ranges(shared + GAP..=width - GAP, first);
        Self {
            row_height: weight.bottom() + 2.0,
            is_one_line,
            clip,
            coordinates: [across, up],
            motion,
            weight,
            delete,
        }
    }
}

pub fn titles(ui: &mut Ui, columns: &Columns, playground: &Playground) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), 18.0));
    let blend = &playground.scene().setup.blend;
    let [across, up] = [0, 1].map(|axis| {
        if columns.is_one_line { axis_title(playground, axis) } else { blend.axis_name(axis).to_owned() }
    });
    let titles = [
        ("Clip", columns.clip),
        (&*across, columns.coordinates[0]),
        (&*up, columns.coordinates[1]),
        ("The clip moves at", columns.motion),
        ("Weight", columns.weight),
    ];
    for (title, column) in titles.into_iter().take(if columns.is_one_line { 5 } else { 3 }) {
        let rect = Rect::from_x_y_ranges(column.translate(line.min.to_vec2()).x_range(), line.y_range());
        let text = RichText::new(title).font(fonts::bold(fonts::SMALL)).color(Palette::of(ui).muted);
        ui.new_child(cell(rect)).add(Label::new(text).truncate());
    }
}

fn cell(rect: Rect) -> UiBuilder {
    UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center))
}

pub fn show(
    ui: &mut Ui,
    columns: &Columns,
    row: Rect,
    index: usize,
    playground: &Playground,
    actions: &mut Actions,
) {
    let (palette, animator) = (Palette::of(ui), &playground.world().animator);
    let (sample, number) = (&animator.space.samples[index], index + 1);
    let is_selected = playground.selection() == Some(Selection::Sample(index));
    if is_selected {
        ui.painter().rect_filled(row, theme::RADIUS, palette.left.gamma_multiply(0.16));
    } else if ui.input(|input| input.pointer.primary_clicked()) && ui.rect_contains_pointer(row) {
        actions.edit(Edit::Select(Some(Selection::Sample(index))));
    }
    let mut open = |column: Rect, name: &str| {
        let id = ui.scope_id().with((index, name));
        let mut ui = ui.new_child(cell(column.translate(row.min.to_vec2())).scope_id(id));
        ui.spacing_mut().interact_size = column.size();
        ui.spacing_mut().button_padding.x = 2.0;
        ui
    };
    let edit = move |edit: SampleEdit| BlendEdit::Sample(index, edit);
    let typing_in = |actions: &Actions| actions.draft.as_ref().map(|draft| draft.id);
    let typed_in_before = typing_in(actions);
    let label = (&*format!("Name of sample {number}"), columns.clip.width());
    name_field(&mut open(columns.clip, "clip"), actions, label, &sample.clip, move |name| {
        edit(SampleEdit::Rename(name))
    });
    for (axis, column) in ["across", "up"].into_iter().enumerate() {
        let name = format!("{} of sample {number}", animator.space.settings.axis_name(axis));
        // The unit is in the axis's title.
        let field = axis_field(&name, playground, axis).prefix("");
        let edit = move |value| edit(SampleEdit::Coordinate { axis, value });
        field.show(&mut open(columns.coordinates[axis], column), actions, sample.position[axis], edit);
    }
    if !is_selected && typing_in(actions).is_some_and(|field| Some(field) != typed_in_before) {
        actions.edit(Edit::Select(Some(Selection::Sample(index))));
    }
    let (text, colour) = motion(playground, sample, palette);
    let text = RichText::new(text).size(if columns.is_one_line { fonts::BODY } else { fonts::SMALL });
    open(columns.motion, "motion").add(Label::new(text.color(colour)).truncate());
    if !playground.scene().view.readout_hidden {
        weight(&mut open(columns.weight, "weight"), animator.weights.get(index).copied().unwrap_or_default());
    }
    if is_selected {
        let cross = open(columns.delete, "delete").add_sized(columns.delete.size(), Button::new("×"));
        if cross.accessible_name(format!("Delete sample {number}")).clicked() {
            actions.edit(BlendEdit::DeleteSample(index));
        }
    }
}

/// In the warning colour if the clip does not move as its place says.
fn motion(playground: &Playground, sample: &Sample, palette: &Palette) -> (String, Color32) {
    let (units, axes) = (playground.units(), playground.scene().setup.blend.axes);
    let Some(velocity) = axes.velocity(sample.motion) else { return ("Unknown".to_owned(), palette.muted) };
    let speed = units.speed(velocity.length());
    let text = if velocity.length() == 0.0 {
        speed
    } else {
        format!("{speed}, {}", units.text(Quantity::Turn, velocity.to_angle().to_degrees(), 0))
    };
    (text, if sample.motion == sample.position { palette.ink } else { palette.warning })
}

fn weight(ui: &mut Ui, weight: f64) {
    let (_, track) = ui.allocate_space(vec2((ui.available_width() - 46.0).max(8.0), 8.0));
    paint_bar(ui, track, weight);
    if weight > 0.0 {
        ui.small(percent(weight));
    }
}

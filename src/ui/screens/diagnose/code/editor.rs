//! The box that takes the code, with each line's number at its left and its value at its right.

use egui::text_edit::TextEditOutput;
use egui::{Align2, Event, Frame, Id, Rect, TextEdit, TextStyle, Ui, pos2, vec2};

use crate::diagnose::code::{self, Report};
use crate::math::Engine;
use crate::playground::{DiagnoseEdit, Playground};
use crate::ui::actions::Actions;
use crate::ui::fonts;
use crate::ui::theme::{self, Palette};
use crate::ui::wheel;
use crate::ui::widgets::{scroll_area, take_paste};

const HEIGHT_IN_PANEL: f32 = 170.0;
const PADDING: i8 = 6;
const NUMBERS_WIDTH: f32 = 28.0;
const WIDEST_VALUES: f32 = 200.0;

/// With no `height` it is in the panel.
pub fn show(
    ui: &mut Ui,
    playground: &Playground,
    actions: &mut Actions,
    report: &Report,
    height: Option<f32>,
) {
    let (palette, id) = (Palette::of(ui), Id::unique("code box"));
    if ui.memory(|memory| memory.has_focus(id)) {
        let refused = take_paste(ui, |text| text.len() > code::MAX_BYTES);
        actions.edits.extend(refused.map(|text| DiagnoseEdit::RetypeCode(text).into()));
    }
    let saved = &playground.diagnose_input().code.text;
    let mut text = saved.clone();
    let height = height.unwrap_or(HEIGHT_IN_PANEL) - 2.0 * f32::from(PADDING + 1);
    let well = Frame::new().fill(palette.floor).corner_radius(theme::RADIUS).inner_margin(PADDING);
    well.stroke((1.0, palette.line)).show(ui, |ui| {
        let scrolled = scroll_area(ui).id_salt("code").max_height(height).auto_shrink(false).show(ui, |ui| {
            let row = ui.available_rect_before_wrap();
            let values_width = (0.34 * row.width()).min(WIDEST_VALUES);
            let width = row.width() - NUMBERS_WIDTH - values_width;
            let edit = TextEdit::multiline(&mut text).id(id).font(TextStyle::Monospace).lock_focus(true);
            let edit =
                edit.frame(Frame::NONE.inner_margin(4)).hint_text(hint(playground.scene().view.engine));
            let output = ui.horizontal_top(|ui| {
                ui.add_space(NUMBERS_WIDTH);
                edit.desired_width(width).min_size(vec2(width, height)).show(ui)
            });
            margins(ui, &output.inner, report, row.with_min_x(row.right() - values_width + 8.0));
            output.inner.response.response.accessible_name("Your code");
        });
        wheel::claim(ui, &scrolled);
    });
    if text != *saved {
        // The choices that were made for the old code say nothing about code that replaces it.
        let is_all = |event: &Event| matches!(event, Event::Paste(pasted) if pasted.trim() == text.trim());
        let is_new = text.trim().is_empty() || ui.input(|input| input.events.iter().any(is_all));
        actions.edit(if is_new { DiagnoseEdit::Code(text) } else { DiagnoseEdit::RetypeCode(text) });
    }
}

fn hint(engine: Engine) -> &'static str {
    match engine {
        Engine::Unity | Engine::Unity2d => "Paste or write C# here. You have velocity, transform and target.",
        Engine::Godot | Engine::Godot2d => {
            "Paste or write GDScript here. You have velocity, rotation and target."
        }
        Engine::Unreal => "Paste or write C++ here. You have GetVelocity(), GetActorRotation() and Target.",
        _ => "Paste or write Unity C#, GDScript or Unreal C++ here.",
    }
}

fn margins(ui: &Ui, output: &TextEditOutput, report: &Report, values: Rect) {
    let (palette, painter, galley) = (Palette::of(ui), ui.painter(), &output.galley);
    painter.vline(values.left() - 4.0, output.response.rect.y_range(), (1.0, palette.line));
    // A long line wraps over several rows, and only its first is marked.
    let lines = galley.rows.split_inclusive(|row| row.ends_with_newline);
    for (number, rows) in (1..).zip(lines) {
        let y = output.galley_pos.y + rows[0].rect().center().y;
        let (at, font) = (pos2(output.galley_pos.x - 12.0, y), fonts::regular(fonts::TINY));
        painter.text(at, Align2::RIGHT_CENTER, number, font, palette.muted);
        if let Some(value) = report.run.as_ref().and_then(|run| run.lines.get(&number)) {
            let (value, font) = if values.width() < 150.0 {
                (value.replace(", ", ","), fonts::regular(fonts::TINY))
            } else {
                (value.clone(), fonts::bold(fonts::SMALL))
            };
            painter.text(pos2(values.left() + 2.0, y), Align2::LEFT_CENTER, value, font, palette.base);
        }
    }
}

//! The tuning sheet, shown as the table that it pastes as.

use egui::{Grid, Label, RichText, ScrollArea, Ui};

use crate::take_home::TUNING_SHEET;
use crate::ui::actions::Actions;
use crate::ui::fonts;
use crate::ui::theme::Palette;
use crate::ui::widgets::{copy_button, note};

const MOST_ROWS_SHOWN: usize = 40;

pub fn show(ui: &mut Ui, actions: &mut Actions, text: &str) {
    copy_button(ui, actions, TUNING_SHEET, text);
    let muted = Palette::of(ui).muted;
    ScrollArea::horizontal().id_salt("sheet").show(ui, |ui| {
        Grid::new("sheet").spacing([14.0, 3.0]).min_row_height(18.0).show(ui, |ui| {
            for (number, row) in text.lines().take(MOST_ROWS_SHOWN + 1).enumerate() {
                for cell in row.split('\t') {
                    let text = RichText::new(cell).small();
                    let text =
                        if number == 0 { text.font(fonts::bold(fonts::SMALL)).color(muted) } else { text };
                    ui.add(Label::new(text).extend());
                }
                ui.end_row();
            }
        });
    });
    if let more @ 1.. = text.lines().count().saturating_sub(MOST_ROWS_SHOWN + 1) {
        note(ui, format!("The file has {more} more."));
    }
}

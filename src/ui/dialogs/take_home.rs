//! What Turn hands to a programmer: the tuning sheet, and the code.

use egui::{Grid, Label, RichText, ScrollArea, Ui};

use crate::math::Engine;
use crate::playground::Playground;
use crate::snippets::{self, Part};
use crate::text::circle_test::{sheet_text, tuning_sheet};
use crate::ui::actions::{Actions, Dialog};
use crate::ui::fonts;
use crate::ui::theme::Palette;
use crate::ui::widgets::{copy_button, copyable, link, note};

const MOST_ROWS_SHOWN: usize = 12;

#[derive(Default)]
pub struct TakeHome {
    /// Each row takes a run of the circle test, so the sheet is kept until the scene's revision changes.
    sheet: Option<(u64, Vec<[String; 6]>)>,
}

impl TakeHome {
    pub fn show(&mut self, ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
        let (scene, revision) = (playground.scene(), playground.revisions().link);
        self.sheet.take_if(|(made_at, _)| *made_at != revision);
        let (_, sheet) =
            self.sheet.get_or_insert_with(|| (revision, tuning_sheet(scene, playground.circle())));
        if sheet.len() > 1 {
            copy_button(ui, actions, "Tuning sheet", &sheet_text(sheet));
            table(ui, sheet);
            ui.add_space(8.0);
        }
        let subject = playground.tuned();
        let code = snippets::code(&scene.setup, scene.view.engine, Part::Turning(subject.index));
        copyable(ui, actions, &format!("Code for {}", playground.name_of(subject)), &code);
        if scene.view.engine == Engine::Unreal && link(ui, "As Blueprint nodes").clicked() {
            actions.dialog = Some(Dialog::Blueprint);
        }
    }
}

fn table(ui: &mut Ui, sheet: &[[String; 6]]) {
    ScrollArea::horizontal().id_salt("sheet").show(ui, |ui| {
        Grid::new("sheet").spacing([14.0, 3.0]).min_row_height(18.0).show(ui, |ui| {
            for (number, row) in sheet.iter().take(MOST_ROWS_SHOWN + 1).enumerate() {
                for cell in row {
                    let text = RichText::new(cell).small();
                    let header =
                        |text: RichText| text.font(fonts::bold(fonts::SMALL)).color(Palette::of(ui).muted);
                    let text = if number == 0 { header(text) } else { text };
                    ui.add(Label::new(text).extend());
                }
                ui.end_row();
            }
        });
    });
    if let more @ 1.. = sheet.len().saturating_sub(MOST_ROWS_SHOWN + 1) {
        note(ui, format!("The copy has {more} more."));
    }
}

//! The enemies as a list. Picking a row decides whose settings the Turning tab edits.

use egui::{Align2, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::playground::{Edit, Playground, Selection};
use crate::text::laws;
use crate::ui::actions::Actions;
use crate::ui::controls::turning::{self, Subject};
use crate::ui::fonts;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{at_right, heading, note, scroll_area};

/// Half a row shows that there are more.
const ROWS_IN_VIEW: f32 = 4.5;
const INSET: f32 = 8.0;

/// With `reveal`, scrolls to the selected enemy's row.
pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions, reveal: bool) {
    ui.horizontal(|ui| {
        heading(ui, "Enemies");
        at_right(ui, |ui| turning::spawn_and_clear(ui, playground, actions));
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    row(ui, playground, actions, None);
    let (count, height) = (playground.scene().setup.enemies.placed.len(), ui.spacing().interact_size.y);
    if count == 0 {
        ui.add_space(4.0);
        return note(ui, "Press Spawn, or double-click the floor, to place an enemy.");
    }
    let list = scroll_area(ui).id_salt("rows").max_height(ROWS_IN_VIEW * height);
    list.min_scrolled_height(ROWS_IN_VIEW * height).show_rows(ui, height, count, |ui, in_view| {
        if let Some(index) = playground.selected_enemy().filter(|_| reveal) {
            let down = (index as f32 - in_view.start as f32) * height;
            ui.scroll_to_rect(
                Rect::from_min_size(ui.cursor().min + vec2(0.0, down), vec2(1.0, height)),
                None,
            );
        }
        for index in in_view {
            row(ui, playground, actions, Some(index));
        }
    });
}

fn row(ui: &mut Ui, playground: &Playground, actions: &mut Actions, index: Option<usize>) {
    let (palette, subject) = (Palette::of(ui), Subject::new(playground, index));
    let (name, chosen) = (subject.name(), playground.selected_enemy() == index);
    let is_shared = index.is_some() && !subject.has_own_turning;
    let summary = if is_shared { "like the rest".to_owned() } else { laws::summary(subject.turning) };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ui.spacing().interact_size.y));
    let response = ui.interact(rect, egui::Id::unique("enemy row").with(index), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, format!("{name}: {summary}")));
    if response.clicked() {
        actions.edit(Edit::Select(index.map(Selection::Enemy)));
    }
    let painter = ui.painter();
    if chosen || response.hovered() {
        painter.rect_filled(rect, theme::RADIUS, if chosen { palette.well } else { palette.floor });
    }
    if response.has_focus() {
        painter.rect_stroke(rect, theme::RADIUS, (1.0, palette.ink), StrokeKind::Inside);
    }
    let dot = rect.left_center() + vec2(INSET + 5.0, 0.0);
    if index.is_some() {
        painter.circle_filled(dot, 5.0, subject.colour(palette));
    } else {
        painter.circle_stroke(dot, 4.2, (1.5, palette.muted));
    }
    let font = if chosen { fonts::bold(fonts::BODY) } else { fonts::regular(fonts::BODY) };
    painter.text(dot + vec2(13.0, 0.0), Align2::LEFT_CENTER, name, font, palette.ink);
    let right = rect.right_center() - vec2(INSET, 0.0);
    painter.text(right, Align2::RIGHT_CENTER, summary, fonts::regular(fonts::SMALL), palette.muted);
    response.on_hover_cursor(egui::CursorIcon::PointingHand);
}

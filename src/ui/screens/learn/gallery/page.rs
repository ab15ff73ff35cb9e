//! The gallery's page, and the previews that it keeps.

use std::collections::BTreeMap;

use egui::{Frame, Margin, Rect, RichText, Ui, vec2};

use super::preview::Preview;
use super::{course, tile};
use crate::learn::lessons::{Group, Lesson};
use crate::math::Engine;
use crate::playground::{Edit, Page, Playground};
use crate::ui::actions::Actions;
use crate::ui::fonts;
use crate::ui::widgets::{heading, link, named_scope, tab};

const TABS: [(Group, &str); 3] = [
    (Group::StrafesWrongly, "It strafes wrongly"),
    (Group::TurnsWrongly, "It turns wrongly"),
    (Group::Sprites, "2D sprites"),
];
const WIDEST_PAGE: f32 = 1500.0;
const GAP: f32 = 14.0;
/// A row holds as many tiles of this width as fit, and never fewer than two.
const NARROWEST_TILE: f32 = 205.0;
const PICTURE_ASPECT: f32 = 0.7;

#[derive(Default)]
pub struct Gallery {
    /// An index into [`TABS`].
    tab: usize,
    /// By lesson id. Each is made when its tile first comes into view.
    previews: BTreeMap<&'static str, Preview>,
    /// The engine that the previews are in.
    engine: Option<Engine>,
}

impl Gallery {
    pub fn show(&mut self, ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
        let engine = playground.scene().view.engine;
        if self.engine.replace(engine) != Some(engine) {
            self.previews.clear();
        }
        let width = ui.available_width();
        let side = if width < 700.0 { 12.0 } else { ((width - WIDEST_PAGE) / 2.0).clamp(40.0, 120.0) } as i8;
        Frame::new().inner_margin(Margin { left: side, right: side, top: side.min(20), bottom: 20 }).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = GAP;
                named_scope(ui, "course", |ui| {
                    course::card(ui, playground, actions, &listed(Group::Course, engine));
                });
                named_scope(ui, "groups", |ui| self.tabs(ui));
                named_scope(ui, "tiles", |ui| self.tiles(ui, playground, actions));
                named_scope(ui, "reading", |ui| further_reading(ui, engine, actions));
            },
        );
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let question = RichText::new("What does yours do?").font(fonts::bold(fonts::LARGE));
        let is_narrow = ui.available_width() < 560.0;
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.horizontal_wrapped(|ui| {
            ui.label(question);
            if is_narrow {
                ui.spacing_mut().button_padding.x = 8.0;
                ui.end_row();
            } else {
                ui.add_space(18.0);
            }
            for (index, (_, name)) in TABS.into_iter().enumerate() {
                if tab(ui, name, index == self.tab).clicked() {
                    self.tab = index;
                }
            }
        });
    }

    fn tiles(&mut self, ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
        let engine = playground.scene().view.engine;
        let lessons = listed(TABS[self.tab].0, engine);
        let columns = ((ui.available_width() + GAP) / (NARROWEST_TILE + GAP)).floor().max(2.0);
        let width = ((ui.available_width() + GAP) / columns - GAP).max(60.0);
        let size = vec2(width, (PICTURE_ASPECT * width).clamp(130.0, 200.0).round() + tile::TITLE_HEIGHT);
        for row in lessons.chunks(columns as usize) {
            let (_, space) = ui.allocate_space(vec2(ui.available_width(), size.y));
            for (column, &lesson) in row.iter().enumerate() {
                let rect = Rect::from_min_size(space.min + vec2((width + GAP) * column as f32, 0.0), size);
                self.tile(ui, rect, playground, actions, lesson);
            }
        }
    }

    fn tile(
        &mut self,
        ui: &Ui,
        rect: Rect,
        playground: &Playground,
        actions: &mut Actions,
        lesson: &'static Lesson,
    ) {
        let engine = playground.scene().view.engine;
        let (title, is_done) = (lesson.title_in(engine), playground.saved().done.contains(lesson.id));
        let response = tile::interact(ui, rect, lesson.id, &title, is_done);
        if response.clicked() {
            actions.edit(Edit::Open(Page::Lesson(lesson)));
        }
        if !ui.is_rect_visible(rect) {
            return;
        }
        let preview = self.previews.entry(lesson.id).or_insert_with(|| Preview::new(lesson, engine));
        if response.hovered() || response.has_focus() {
            preview.play(ui.input(|input| input.stable_dt).into());
            ui.request_repaint();
        }
        tile::paint(ui, &response, preview, &title, is_done);
    }
}

fn listed(group: Group, engine: Engine) -> Vec<&'static Lesson> {
    Lesson::all().filter(|lesson| lesson.group() == group && lesson.is_listed_in(engine)).collect()
}

/// The mistakes that cannot be acted out.
fn further_reading(ui: &mut Ui, engine: Engine, actions: &mut Actions) {
    let lessons = listed(Group::FurtherReading, engine);
    if lessons.is_empty() {
        return;
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    heading(ui, "Further reading");
    for lesson in lessons {
        if link(ui, &lesson.title_in(engine)).clicked() {
            actions.edit(Edit::Open(Page::Lesson(lesson)));
        }
    }
}

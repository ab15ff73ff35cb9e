//! The screen. It holds no formula: each frame, input edits the scene, the world steps, and the result is drawn.

pub mod arena;
mod dialogs;
mod focus;
mod fonts;
mod layout;
mod news;
mod notice;
mod panels;
mod recording;
mod region;
mod shortcuts;
mod theme;
mod top_bar;
mod transport;
mod widgets;

use egui::{
    ColorImage, Context, Event, PointerButton, RawInput, Rect, ThemePreference, TouchPhase, Ui, Visuals,
};

use arena::Arena;
use dialogs::Dialogs;
use layout::Layout;
use news::News;
use panels::Panels;
use region::Region;

use crate::playground::{Playground, Saved};
use crate::scene::Scene;

const PRESENTER_ZOOM: f32 = 1.3;

/// What the UI asks of the browser or the desktop.
pub enum Request {
    /// An edit has ended, so the address is out of date.
    KeepLink,
    /// The theme or the progress changed.
    KeepSaved,
    /// Hand the keyboard to the page around the canvas.
    LeaveCanvas {
        backward: bool,
    },
    SavePicture(ColorImage),
    PickFile,
}

/// What the UI is told about where it runs.
#[derive(Clone, Default)]
pub struct Surroundings {
    /// The page's address without its scene; `None` on the desktop.
    pub page: Option<String>,
    pub touch: bool,
}

pub struct App {
    pub playground: Playground,
    pub arena: Arena,
    pub requests: Vec<Request>,
    surroundings: Surroundings,
    top_bar: Region,
    transport: Region,
    panel: Region,
    news: News,
    panels: Panels,
    dialogs: Dialogs,
    /// The scene and the saved data as the shell last heard of them.
    kept: (Scene, Saved),
    /// Something is open that Escape would close.
    escape_is_taken: bool,
}

impl App {
    pub fn new(playground: Playground, surroundings: Surroundings) -> Self {
        Self {
            kept: (playground.own_scene(), playground.saved.clone()),
            playground,
            arena: Arena::default(),
            requests: Vec::new(),
            surroundings,
            top_bar: Region::new("top bar"),
            transport: Region::new("transport"),
            panel: Region::new("panel"),
            news: News::default(),
            panels: Panels::default(),
            dialogs: Dialogs::default(),
            escape_is_taken: false,
        }
    }

    /// Call once for each egui context, before its first frame.
    pub fn install(ctx: &Context, touch: bool) {
        ctx.set_fonts(fonts::definitions());
        theme::install(ctx, touch);
    }

    /// A cancelled touch and a lost focus send no release, which would leave a drag stuck.
    pub fn release_on_cancel(ctx: &Context, input: &mut RawInput) {
        let interrupts = |event: &Event| {
            matches!(event, Event::Touch { phase: TouchPhase::Cancel, .. } | Event::WindowFocused(false))
        };
        let held_at = ctx.input(|state| state.pointer.latest_pos().filter(|_| state.pointer.primary_down()));
        if let Some(pos) = held_at.filter(|_| input.events.iter().any(interrupts)) {
            let release = Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: false,
                modifiers: egui::Modifiers::NONE,
            };
            input.events.extend([release, Event::PointerGone]);
        }
    }

    /// The shell clears the window to the floor's colour, which saves painting most of it twice.
    pub fn floor_colour(visuals: &Visuals) -> [f32; 4] {
        visuals.extreme_bg_color.to_normalized_gamma_f32()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.follow_settings(ui);
        let layout = Layout::new(ui, &self.playground.scene.view);
        let was_moving = self.playground.is_moving();
        layout.paint_backgrounds(ui);

        let escape_is_free = !std::mem::take(&mut self.escape_is_taken);
        shortcuts::handle(ui, &mut self.playground, &mut self.arena.camera, &mut self.dialogs);
        let is_edited = self.news.of_settings(&self.playground);
        if let Some(rect) = layout.top_bar {
            self.top_bar
                .show(ui, rect, is_edited, |ui| top_bar::show(ui, &mut self.playground, &mut self.dialogs));
        }
        self.playground.sync();
        self.arena.interact(ui, layout.arena, &mut self.playground);
        // egui's `stable_dt` is real time only while frames follow one another.
        self.playground
            .advance(ui.input(|input| if was_moving { input.stable_dt } else { input.predicted_dt }).into());
        self.transport.show(ui, layout.transport, is_edited, |ui| {
            transport::show(ui, &mut self.playground, self.surroundings.page.as_deref());
        });
        self.show_panel(ui, layout.panel, is_edited);
        self.playground.sync();
        self.arena.paint(ui, layout.arena, &mut self.playground);
        layout.paint_rules(ui);

        if let Some(complaint) = widgets::take_complaint(ui) {
            self.playground.refuse(complaint);
        }
        notice::show(ui, layout.arena, &mut self.playground);
        self.dialogs.show(ui, &mut self.playground, self.surroundings.page.as_deref());
        self.requests.extend(self.dialogs.picture.take(ui, layout.arena).map(Request::SavePicture));
        if self.surroundings.page.is_some() {
            self.requests
                .extend(focus::way_out(ui, escape_is_free).map(|backward| Request::LeaveCanvas { backward }));
        }
        focus::paint_ring(ui);
        self.escape_is_taken = self.dialogs.open.is_some() || ui.any_popup_open() || ui.text_edit_focused();
        self.end_frame(ui);
    }

    /// The address already holds this scene, in the words that the user wrote.
    pub fn link_is_kept(&mut self) {
        self.kept.0 = self.playground.own_scene();
    }

    /// Whether a touch here would work a control, as opposed to landing on the bare floor or a label.
    pub fn has_control_at(&self, ctx: &Context, at: egui::Pos2) -> bool {
        let widgets = ctx
            .interactive_rects_last_pass()
            .into_iter()
            .filter(|rect| !rect.contains_rect(self.arena.rect.shrink(1.0)));
        self.arena.grips.iter().copied().chain(widgets).any(|rect| rect.contains(at))
    }

    fn follow_settings(&mut self, ui: &Ui) {
        if !self.surroundings.touch && ui.input(|input| input.has_touch_screen() && !input.pointer.any_down())
        {
            self.surroundings.touch = true;
            theme::install(ui, true);
        }
        ui.set_theme(match self.playground.saved.dark {
            Some(true) => ThemePreference::Dark,
            Some(false) => ThemePreference::Light,
            None => ThemePreference::System,
        });
        if self.playground.scene.view.presenter != (ui.zoom_factor() == PRESENTER_ZOOM) {
            ui.set_zoom_factor(if self.playground.scene.view.presenter { PRESENTER_ZOOM } else { 1.0 });
        }
    }

    fn show_panel(&mut self, ui: &mut Ui, rect: Rect, is_edited: bool) {
        let has_news = self.news.of_readouts(&self.playground) || is_edited;
        self.panel.show(ui, rect, has_news, |ui| {
            let area = widgets::scroll_area(ui).id_salt(self.playground.activity.name()).auto_shrink(false);
            area.show(ui, |ui| {
                self.panels.show(ui, &mut self.playground);
                focus::scroll_to_new(ui);
                ui.add_space(8.0);
            });
        });
        self.requests.extend(std::mem::take(&mut self.panels.blend.wants_file).then_some(Request::PickFile));
    }

    fn end_frame(&mut self, ui: &Ui) {
        let playground = &mut self.playground;
        if !ui.input(|input| input.pointer.any_down()) {
            if !ui.text_edit_focused() {
                playground.commit();
            }
            let own = playground.own_scene();
            if self.kept.0 != own {
                self.kept.0 = own;
                self.requests.push(Request::KeepLink);
                ui.request_repaint();
            }
        }
        if self.kept.1 != playground.saved {
            self.kept.1 = playground.saved.clone();
            self.requests.push(Request::KeepSaved);
            ui.request_repaint();
        }
        if playground.is_moving() {
            ui.request_repaint();
        }
    }
}

#[cfg(test)]
mod tests;

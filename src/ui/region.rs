//! A bar or a panel. Laying controls out costs as much as a large crowd, so while they are left alone and
//! have nothing new to show, their last picture is painted again.

use std::sync::Arc;

use egui::epaint::ClippedShape;
use egui::{Event, Id, Popup, Rect, Style, Ui, UiBuilder, WidgetRect};

use super::recording::{Recording, shapes_of};

/// A picture that is the same after this many seconds has no fade or scroll left in it.
const SETTLING: f64 = 0.25;

enum Picture {
    Changing,
    Settling {
        since: f64,
        shapes: Vec<ClippedShape>,
    },
    /// With its controls, because egui finds what a press or a Tab hits among those of the frame before.
    Still(Recording, Vec<WidgetRect>),
}

/// What a picture depends on besides its contents.
struct Setting {
    rect: Rect,
    pixels_per_point: f32,
    style: Arc<Style>,
    /// It falls when egui empties the font atlas, which spoils all text that was laid out before.
    atlas_fill: f32,
}

impl Setting {
    fn of(ui: &Ui) -> Self {
        Self {
            rect: ui.max_rect(),
            pixels_per_point: ui.pixels_per_point(),
            style: ui.global_style(),
            atlas_fill: ui.fonts_mut(|fonts| fonts.font_atlas_fill_ratio()),
        }
    }

    fn continues(&self, last: &Self) -> bool {
        (self.rect, self.pixels_per_point) == (last.rect, last.pixels_per_point)
            && Arc::ptr_eq(&self.style, &last.style)
            && self.atlas_fill >= last.atlas_fill
    }
}

pub struct Region {
    id: Id,
    setting: Option<Setting>,
    picture: Picture,
}

impl Region {
    pub fn new(name: &str) -> Self {
        Self { id: Id::unique(name), setting: None, picture: Picture::Changing }
    }

    /// `has_news` says that something which `contents` reads has changed since the last frame.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, has_news: bool, contents: impl FnOnce(&mut Ui)) {
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(self.id).max_rect(rect));
        ui.set_clip_rect(rect);
        let setting = Setting::of(ui);
        let is_calm =
            !has_news && self.setting.as_ref().is_some_and(|last| setting.continues(last)) && !is_in_use(ui);
        self.setting = Some(setting);
        let now = ui.input(|input| input.time);
        match &self.picture {
            _ if !is_calm => {
                contents(ui);
                self.picture = Picture::Changing;
            }
            Picture::Still(recording, controls) => {
                recording.paint(ui.painter());
                for control in controls {
                    ui.interact(control.rect, control.id, control.sense);
                }
            }
            Picture::Settling { since, .. } if now - since < SETTLING => contents(ui),
            _ => self.watch(ui, now, contents),
        }
        if ui.data_mut(|data| data.remove_temp::<Moves>(Id::NULL)).is_some() {
            self.picture = Picture::Changing;
        }
    }

    fn watch(&mut self, ui: &mut Ui, now: f64, contents: impl FnOnce(&mut Ui)) {
        let earlier = controls(ui).len();
        let shapes = shapes_of(&ui.painter().clone(), || contents(ui));
        self.picture = match &self.picture {
            Picture::Settling { shapes: before, .. } if *before == shapes => {
                Picture::Still(Recording::new(ui, &shapes), controls(ui).split_off(earlier))
            }
            _ => Picture::Settling { since: now, shapes },
        };
    }
}

#[derive(Clone, Default)]
struct Moves;

/// Call from contents that read the time, the target's place or an enemy, which are not counted as news.
pub fn shows_motion(ui: &Ui) {
    ui.data_mut(|data| data.insert_temp(Id::NULL, Moves));
}

fn is_in_use(ui: &Ui) -> bool {
    let is_passing = |event: &Event| matches!(event, Event::PointerMoved(_) | Event::MouseMoved(_));
    let has_input = ui.input(|input| {
        !input.events.iter().all(is_passing)
            || input.pointer.any_down()
            || input.pointer.latest_pos().is_some_and(|at| ui.clip_rect().contains(at))
    });
    // A screen reader is told of every control in every frame.
    has_input || Popup::is_any_open(ui) || ui.text_edit_focused() || ui.has_accesskit_node(ui.unique_id())
}

/// Those of this frame so far.
fn controls(ui: &Ui) -> Vec<WidgetRect> {
    let works =
        |widget: &&WidgetRect| widget.enabled && (widget.sense.interactive() || widget.sense.is_focusable());
    ui.viewport(|viewport| {
        viewport.this_pass.widgets.get_layer(ui.layer_id()).filter(works).copied().collect()
    })
}

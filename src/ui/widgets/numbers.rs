//! Numbers that are typed or dragged, in the picked engine's units.

use std::ops::RangeInclusive;
use std::rc::Rc;

use egui::{Align2, CursorIcon, Id, Key, Modifiers, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::entry::entry;
use super::rows::labelled;
use super::scrolling::swipe_scrolls;
use crate::math::Angle;
use crate::playground::Edit;
use crate::scene::limits;
use crate::text::{Quantity, Units, trimmed};
use crate::ui::actions::Actions;
use crate::ui::fonts;
use crate::ui::theme::Palette;

/// From a new value, in world units, to the edit that sets it.
type MakeEdit = Rc<dyn Fn(f64) -> Edit>;

#[derive(Clone)]
pub struct Field {
    name: String,
    quantity: Quantity,
    units: Units,
    /// In world units.
    limits: RangeInclusive<f64>,
    step: f64,
    prefix: Option<&'static str>,
    words: Option<&'static str>,
}

impl Field {
    pub fn new(name: impl Into<String>, quantity: Quantity, units: Units) -> Self {
        let step = match quantity {
            Quantity::Seconds | Quantity::Plain => 0.01,
            Quantity::PerSecond => 0.1,
            Quantity::Acceleration => 10.0,
            _ => 1.0,
        };
        Self {
            name: name.into(),
            quantity,
            units,
            limits: limits::COORDINATE,
            step,
            prefix: None,
            words: None,
        }
    }

    pub fn within(self, limits: RangeInclusive<f64>) -> Self {
        Self { limits, ..self }
    }

    /// How much a pixel of dragging or an arrow key changes it, in world units.
    pub fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    /// Shows a short name before the number, in place of the unit after it.
    pub fn prefix(self, prefix: &'static str) -> Self {
        Self { prefix: Some(prefix), ..self }
    }

    /// Shows words in place of the number, until one is typed.
    pub fn in_words(self, words: &'static str) -> Self {
        Self { words: Some(words), ..self }
    }

    /// The name on the left and the field on the right.
    pub fn row<E: Into<Edit>>(
        self,
        ui: &mut Ui,
        actions: &mut Actions,
        world: f64,
        edit: impl Fn(f64) -> E + 'static,
    ) {
        self.draw_row(ui, actions, world, Rc::new(move |value| edit(value).into()));
    }

    pub fn angle_row<E: Into<Edit>>(
        self,
        ui: &mut Ui,
        actions: &mut Actions,
        angle: Angle,
        edit: impl Fn(Angle) -> E + 'static,
    ) {
        self.row(ui, actions, angle.degrees(), move |degrees| edit(Angle::from_degrees(degrees)));
    }

    pub fn show<E: Into<Edit>>(
        self,
        ui: &mut Ui,
        actions: &mut Actions,
        world: f64,
        edit: impl Fn(f64) -> E + 'static,
    ) {
        self.draw(ui, actions, world, Rc::new(move |value| edit(value).into()));
    }

    fn draw_row(self, ui: &mut Ui, actions: &mut Actions, world: f64, edit: MakeEdit) {
        labelled(ui, &self.name.clone(), |ui| self.draw(ui, actions, world, edit));
    }

    fn draw(self, ui: &mut Ui, actions: &mut Actions, world: f64, edit: MakeEdit) {
        let (id, shown) = (ui.scope_id().with(&self.name), self.units.shown(self.quantity, world));
        let number = trimmed(shown, self.decimals());
        let text = match (self.words, self.prefix) {
            (Some(words), _) => words.to_owned(),
            (None, Some(prefix)) => format!("{prefix}{number}"),
            (None, None) => format!("{number}{}", self.units.suffix(self.quantity)),
        };
        let rect = allocate(ui, actions, id, &text);
        let has_focus = ui.memory_mut(|memory| {
            memory.interested_in_focus(id, ui.layer_id());
            memory.has_focus(id)
        });
        let name = self.name.clone();
        let response = if has_focus && ui.is_enabled() {
            let stepped = self.step_by_keys(ui, actions, id, shown, &edit);
            let ends = [*self.limits.start(), *self.limits.end()];
            let is_never_negative = ends.iter().all(|&end| self.units.shown(self.quantity, end) >= 0.0);
            let read = Box::new(move |text: &str| self.read(text).map(&*edit));
            let response = entry(ui, actions, (id, rect), Align2::CENTER_CENTER, &number, read);
            if let Some(draft) = actions.draft.as_mut().filter(|draft| draft.id == id) {
                (draft.is_number, draft.suits_number_pad) = (true, is_never_negative);
                draft.is_entered |= stepped;
            }
            response
        } else {
            let response = closed_box(ui, id, rect, &text);
            response.widget_info(|| WidgetInfo::drag_value(ui.is_enabled(), shown));
            actions.edits.extend(self.dragged_to(ui, &response, shown).map(&*edit));
            response
        };
        response.accessible_name(name);
    }

    /// Returns whether it stepped.
    fn step_by_keys(&self, ui: &Ui, actions: &mut Actions, id: Id, shown: f64, edit: &MakeEdit) -> bool {
        let presses =
            |key: Key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as f64;
        let steps = presses(Key::ArrowUp) - presses(Key::ArrowDown);
        if steps != 0.0 {
            let typed = actions.draft.take_if(|draft| draft.id == id).filter(|draft| draft.is_typed);
            let from =
                typed.and_then(|draft| self.units.typed(self.quantity, &draft.text).ok()).unwrap_or(shown);
            actions.edit(edit(self.to_world(from + steps * self.shown_step())));
        }
        steps != 0.0
    }

    fn dragged_to(&self, ui: &Ui, response: &Response, shown: f64) -> Option<f64> {
        if response.drag_started() {
            ui.data_mut(|data| data.insert_temp(response.id, shown));
        }
        if swipe_scrolls(ui, response) || response.drag_delta() == egui::Vec2::ZERO {
            return None;
        }
        // The unrounded value is kept, or a slow drag would be rounded away.
        let pixels = f64::from(response.drag_delta().x - response.drag_delta().y);
        let exact = ui.data_mut(|data| {
            let exact = data.get_temp_mut_or(response.id, shown);
            *exact += pixels * self.shown_step();
            *exact
        });
        let grain = 10f64.powf(self.shown_step().log10().floor());
        Some(self.to_world((exact / grain).round() * grain))
    }

    fn read(&self, text: &str) -> Result<f64, String> {
        let refusal = |cause: String| format!("{}: {cause}.", self.name);
        let shown = self.units.typed(self.quantity, text).map_err(refusal)?;
        let [low, high] =
            [*self.limits.start(), *self.limits.end()].map(|end| self.units.shown(self.size(), end));
        // A limit is stated rounded, and what is stated must be accepted.
        let is_stated_limit = [low, high].iter().any(|&end| trimmed(end, 4) == trimmed(shown, 4));
        if is_stated_limit || self.limits.contains(&self.units.world(self.quantity, shown)) {
            Ok(self.clamped(self.units.world(self.quantity, shown)))
        } else {
            Err(refusal(format!("that is outside the limits, {} to {}", trimmed(low, 4), trimmed(high, 4))))
        }
    }

    fn to_world(&self, shown: f64) -> f64 {
        let shift = 10f64.powf(self.decimals() as f64);
        self.clamped(self.units.world(self.quantity, (shown * shift).round() / shift))
    }

    fn clamped(&self, world: f64) -> f64 {
        world.clamp(*self.limits.start(), *self.limits.end())
    }

    fn shown_step(&self) -> f64 {
        self.units.shown(self.size(), self.step)
    }

    fn decimals(&self) -> usize {
        let unitless = matches!(self.quantity, Quantity::Plain | Quantity::Seconds);
        self.units.decimals(self.quantity, if unitless { 4 } else { 2 })
    }

    /// The quantity with the same unit but no sign or offset.
    fn size(&self) -> Quantity {
        match self.quantity {
            Quantity::Turn | Quantity::TurnRate | Quantity::Yaw | Quantity::Pitch | Quantity::Roll => {
                Quantity::Arc
            }
            other => other,
        }
    }
}

/// Room for the value with its unit, or for what is being typed if that is longer.
fn allocate(ui: &mut Ui, actions: &Actions, id: Id, text: &str) -> Rect {
    let width = |text: &str| {
        ui.painter()
            .layout_no_wrap(text.to_owned(), fonts::regular(fonts::BODY), Palette::of(ui).ink)
            .size()
            .x
    };
    let typed = actions.draft.as_ref().filter(|draft| draft.id == id).map_or(0.0, |draft| width(&draft.text));
    let wanted = width(text).max(typed.min(120.0)) + 2.0 * ui.spacing().button_padding.x;
    ui.allocate_space(vec2(wanted, 0.0).max(ui.spacing().interact_size)).1
}

/// The field while it does not have the keyboard. A click gives it that.
fn closed_box(ui: &mut Ui, id: Id, rect: Rect, text: &str) -> Response {
    // The open box takes one id more, and the controls after it must keep theirs.
    ui.skip_ahead_auto_ids(1);
    let response =
        ui.interact(rect, id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::ResizeHorizontal);
    let (look, painter) = (ui.style().interact(&response), ui.painter());
    painter.rect(rect, look.corner_radius, look.weak_bg_fill, look.bg_stroke, StrokeKind::Inside);
    painter.text(rect.center(), Align2::CENTER_CENTER, text, fonts::regular(fonts::BODY), look.text_color());
    if response.clicked() {
        response.request_focus();
        ui.request_repaint();
    }
    response
}

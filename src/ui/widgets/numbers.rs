//! Numbers that are typed or dragged, in the picked engine's units.

use std::ops::RangeInclusive;

use egui::{Color32, Context, DragValue, Id, Slider, SliderClamping, Stroke, Ui};
use glam::DVec3;

use super::labelled;
use super::scrolling::swipe_scrolls;
use crate::math::{Angle, Engine};
use crate::scene::limits;
use crate::text::{Quantity, Units, trimmed, typed_number};
use crate::ui::theme::Palette;

fn complaint_id() -> Id {
    Id::unique("refused number")
}

/// Why a typed number was last refused, for the app to show.
pub fn take_complaint(ctx: &Context) -> Option<String> {
    ctx.data_mut(|data| data.remove_temp::<String>(complaint_id()))
}

pub struct Field<'a> {
    name: &'a str,
    quantity: Quantity,
    units: Units,
    /// In world units.
    limits: RangeInclusive<f64>,
    step: f64,
    bare: Option<&'a str>,
}

impl<'a> Field<'a> {
    pub fn new(name: &'a str, quantity: Quantity, units: Units) -> Self {
        let step = match quantity {
            Quantity::Seconds | Quantity::Plain => 0.01,
            Quantity::PerSecond => 0.1,
            Quantity::Acceleration => 10.0,
            _ => 1.0,
        };
        Self { name, quantity, units, limits: limits::COORDINATE, step, bare: None }
    }

    pub fn within(self, limits: RangeInclusive<f64>) -> Self {
        Self { limits, ..self }
    }

    /// How much a pixel of dragging or an arrow key changes it, in world units.
    pub fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    /// Shows a short prefix in place of the unit.
    pub fn bare(self, prefix: &'a str) -> Self {
        Self { bare: Some(prefix), ..self }
    }

    /// The name on the left and the field on the right. Returns whether it changed.
    pub fn row(self, ui: &mut Ui, world: &mut f64) -> bool {
        let name = self.name;
        labelled(ui, name, |ui| self.show(ui, world))
    }

    pub fn angle_row(self, ui: &mut Ui, angle: &mut Angle) -> bool {
        let mut degrees = angle.degrees();
        let changed = self.row(ui, &mut degrees);
        *angle = Angle::from_degrees(degrees);
        changed
    }

    pub fn show(self, ui: &mut Ui, world: &mut f64) -> bool {
        let Self { name, quantity, units, .. } = self;
        let unitless = matches!(quantity, Quantity::Plain | Quantity::Seconds);
        let decimals = units.decimals(quantity, if unitless { 4 } else { 2 });
        let before = units.shown(quantity, *world);
        let mut shown = before;
        let ctx = ui.ctx().clone();
        let parse = |text: &str| {
            // Leaving a field untouched must not round its value.
            if text == trimmed(before, decimals) {
                return Some(before);
            }
            let complain = |cause: String| {
                ctx.data_mut(|data| data.insert_temp(complaint_id(), format!("{name}: {cause}.")))
            };
            self.read(text).map_err(complain).ok()
        };
        let field = DragValue::new(&mut shown)
            .speed(units.shown(if unitless { quantity } else { scale_of(quantity) }, self.step).abs())
            .max_decimals(decimals)
            .custom_formatter(|value, _| trimmed(value, decimals))
            .custom_parser(parse)
            .update_while_editing(false);
        let field = match self.bare {
            Some(prefix) => field.prefix(prefix),
            None => field.suffix(units.suffix(quantity)),
        };
        let field = ui.add(field).accessible_name(name);
        if swipe_scrolls(ui, &field) {
            return false;
        }
        if shown != before {
            *world = units.world(quantity, shown).clamp(*self.limits.start(), *self.limits.end());
        }
        shown != before
    }

    fn read(&self, text: &str) -> Result<f64, String> {
        let shown = typed_number(text, self.units.suffix(self.quantity))?;
        if self.limits.contains(&self.units.world(self.quantity, shown)) {
            return Ok(shown);
        }
        let [low, high] = [self.limits.start(), self.limits.end()]
            .map(|&end| self.units.shown(scale_of(self.quantity), end));
        Err(format!("that is outside the limits, {} to {}", trimmed(low, 4), trimmed(high, 4)))
    }
}

/// The quantity with the same unit but no sign or offset.
fn scale_of(quantity: Quantity) -> Quantity {
    match quantity {
        Quantity::Turn | Quantity::TurnRate | Quantity::Yaw | Quantity::Pitch | Quantity::Roll => {
            Quantity::Arc
        }
        other => other,
    }
}

pub fn seed_field(ui: &mut Ui, seed: &mut u32) -> bool {
    let mut number = f64::from(*seed);
    let field = Field::new("Seed", Quantity::Plain, Units(Engine::default())).within(0.0..=u32::MAX.into());
    let changed = field.step(1.0).row(ui, &mut number);
    *seed = number.round() as u32;
    changed
}

/// A world vector as the engine's own X, Y and Z. `flat` leaves out the one that points up.
pub fn vector_fields(ui: &mut Ui, name: &str, units: Units, world: &mut DVec3, flat: bool) -> bool {
    let engine = units.0;
    let mut vector = engine.vector_from_world(*world) * engine.centimetres_per_unit();
    let up = engine.vector_from_world(DVec3::Z).max_position();
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.label(name);
        for (index, axis) in
            ["X ", "Y ", "Z "].into_iter().enumerate().filter(|(index, _)| !flat || *index != up)
        {
            let name = format!("{name} {}", axis.trim());
            changed |= Field::new(&name, Quantity::Length, units).bare(axis).show(ui, &mut vector[index]);
        }
    });
    if changed {
        let limit = DVec3::splat(limits::MAX_COORDINATE);
        *world = engine.vector_to_world(vector / engine.centimetres_per_unit()).clamp(-limit, limit);
    }
    changed
}

/// A full-width logarithmic slider. A value outside `range` is kept until the slider is moved.
pub fn log_slider(
    ui: &mut Ui,
    name: &str,
    value: &mut f64,
    range: RangeInclusive<f64>,
    colour: Color32,
) -> bool {
    let mut slid = *value;
    let changed = ui.scope(|ui| {
        let panel = Palette::of(ui).panel;
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().interact_size.y -= 6.0;
        let visuals = ui.visuals_mut();
        visuals.selection.bg_fill = colour;
        visuals.widgets.inactive.fg_stroke = Stroke::new(2.0, colour);
        for state in [&mut visuals.widgets.hovered, &mut visuals.widgets.active] {
            (state.bg_fill, state.fg_stroke) = (panel, Stroke::new(2.5, colour));
        }
        let slider =
            Slider::new(&mut slid, range).logarithmic(true).smallest_positive(10.0).show_value(false);
        let slider = ui.add(slider.clamping(SliderClamping::Edits)).accessible_name(name);
        // The slider feels only drags, so a tap is a drag that ends where it began.
        let tapped = slider.drag_stopped() && ui.input(|input| input.pointer.any_click());
        (tapped || !swipe_scrolls(ui, &slider)) && slider.changed()
    });
    if changed.inner {
        // Three figures are as many as a hand can mean.
        let shift = 10f64.powf(2.0 - slid.max(1e-3).log10().floor());
        *value = (slid * shift).round() / shift;
    }
    changed.inner
}

//! A full-width logarithmic slider.

use std::ops::RangeInclusive;

use egui::{Color32, Key, Modifiers, Slider, SliderClamping, Stroke, Ui};

use super::handles::pointer_acted;
use super::rows::named_scope;
use super::scrolling::swipe_scrolls;
use crate::ui::theme::Palette;

/// The arrow keys stop at these, times a power of ten. Each is about 12% above the last.
const STOPS: [f64; 20] =
    [1.0, 1.1, 1.25, 1.4, 1.6, 1.8, 2.0, 2.2, 2.5, 2.8, 3.2, 3.6, 4.0, 4.5, 5.0, 5.6, 6.3, 7.1, 8.0, 9.0];
/// On a slider that starts at zero, the first value above it.
const SMALLEST_POSITIVE: f64 = 10.0;

/// Returns a new value. One outside `range` is kept until the slider is moved.
pub fn log_slider(
    ui: &mut Ui,
    name: &str,
    value: f64,
    range: RangeInclusive<f64>,
    colour: Color32,
) -> Option<f64> {
    named_scope(ui, name, |ui| {
        style(ui, colour);
        let mut slid = value;
        let slider =
            Slider::new(&mut slid, range.clone()).logarithmic(true).smallest_positive(SMALLEST_POSITIVE);
        let slider = ui.add(slider.show_value(false).clamping(SliderClamping::Edits)).accessible_name(name);
        // egui has stepped it by a pixel, which is uneven once it is rounded.
        if let Some(stepped) = slider.has_focus().then(|| arrow_keys(ui, value, &range)).flatten() {
            return (stepped != value).then_some(stepped);
        }
        // The slider feels only drags, so a tap is a drag that ends where it began.
        let tapped = slider.drag_stopped() && ui.input(|input| input.pointer.any_click());
        let moved = (tapped || !swipe_scrolls(ui, &slider)) && slider.changed();
        let moved = moved && (pointer_acted(ui) || slider.interact_pointer_pos().is_none());
        moved.then(|| three_figures(slid))
    })
}

/// Where a value lies across a slider that fills `slider`, and whose range starts above zero.
pub fn place_on_log_slider(slider: egui::Rect, value: f64, range: &RangeInclusive<f64>) -> f32 {
    let share = (value / range.start()).ln() / (range.end() / range.start()).ln();
    // egui keeps the knob's radius free at each end.
    egui::lerp(slider.x_range().shrink(slider.height() / 2.5), share.clamp(0.0, 1.0) as f32)
}

/// The stop that the arrow keys lead to, if one was pressed.
fn arrow_keys(ui: &Ui, value: f64, range: &RangeInclusive<f64>) -> Option<f64> {
    let (low, high) = (*range.start(), *range.end());
    let between = (-1..6).flat_map(|power| STOPS.map(|stop| three_figures(stop * 10f64.powi(power))));
    let lowest = if low == 0.0 { SMALLEST_POSITIVE } else { low };
    let stops: Vec<f64> =
        [low].into_iter().chain(between.filter(|stop| (lowest..high).contains(stop))).chain([high]).collect();
    let presses = |key: Key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
    let (ups, downs) = (presses(Key::ArrowRight), presses(Key::ArrowLeft));
    let mut stepped = value;
    for _ in 0..ups {
        stepped = stops.iter().copied().find(|stop| *stop > stepped).unwrap_or(stepped);
    }
    // Passes over a stop so near that a whole number, such as 13 from 12.5, would round back.
    for _ in 0..downs {
        stepped = stops.iter().copied().rfind(|stop| *stop < 0.95 * stepped).unwrap_or(stepped);
    }
    (ups + downs > 0).then_some(stepped)
}

fn style(ui: &mut Ui, colour: Color32) {
    let panel = Palette::of(ui).panel;
    ui.spacing_mut().slider_width = ui.available_width();
    ui.spacing_mut().interact_size.y -= 6.0;
    let visuals = ui.visuals_mut();
    visuals.selection.bg_fill = colour;
    visuals.widgets.inactive.fg_stroke = Stroke::new(2.0, colour);
    for state in [&mut visuals.widgets.hovered, &mut visuals.widgets.active] {
        (state.bg_fill, state.fg_stroke) = (panel, Stroke::new(2.5, colour));
    }
}

/// A drag is no more precise than this, and more digits would only clutter the link.
fn three_figures(value: f64) -> f64 {
    let shift = 10f64.powf(2.0 - value.max(1e-3).log10().floor());
    (value * shift).round() / shift
}

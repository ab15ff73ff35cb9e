//! What the map's colours mean, and its worst point.

use egui::{Mesh, Shape, Stroke, StrokeKind, Ui, vec2};
use glam::DVec2;

use crate::playground::Playground;
use crate::text::{Quantity, percent};
use crate::ui::actions::Actions;
use crate::ui::controls::blend_plot::gestures;
use crate::ui::controls::heat_map::Measure;
use crate::ui::theme::Palette;
use crate::ui::widgets::at_right;
use crate::ui::widgets::chart::Chart;

pub fn show(
    ui: &mut Ui,
    playground: &Playground,
    actions: &mut Actions,
    measure: &Measure,
    worst: Option<(DVec2, f64)>,
) {
    let text = |value: f64| match measure {
        Measure::FootSlide => playground.units().text(Quantity::Speed, value, 0),
        Measure::FootGap => playground.units().text(Quantity::Length, value, 0),
        Measure::Weight(_) => percent(value),
    };
    let [none, full] = measure.scale(&playground.world().animator.space);
    ui.horizontal(|ui| {
        ui.small(text(none));
        colour_bar(ui, measure);
        ui.small(text(full));
        if let Some((place, value)) = worst {
            at_right(ui, |ui| {
                let button = ui.button(format!("Show worst: {}", text(value)));
                if button.on_hover_text("Moves the input to the diamond in the plot").clicked() {
                    gestures::move_input(playground, actions, place);
                }
            });
        }
    });
}

fn colour_bar(ui: &mut Ui, measure: &Measure) {
    let (_, bar) = ui.allocate_space(vec2((0.14 * ui.available_width()).min(110.0), 10.0));
    let (palette, mut mesh) = (Palette::of(ui), Mesh::default());
    for (corner, share) in
        [(bar.left_top(), 0.0), (bar.left_bottom(), 0.0), (bar.right_top(), 1.0), (bar.right_bottom(), 1.0)]
    {
        mesh.colored_vertex(corner, measure.colour(palette, share));
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    ui.painter().add(mesh);
    ui.painter().rect_stroke(bar, 0, Stroke::new(1.0, palette.line), StrokeKind::Outside);
}

/// A diamond, large enough to show around a sample or the input point.
pub fn mark_worst(ui: &Ui, chart: &Chart, place: DVec2) {
    let corners = [vec2(12.0, 0.0), vec2(0.0, 12.0), vec2(-12.0, 0.0), vec2(0.0, -12.0)];
    let corners = corners.map(|corner| chart.to_screen(place) + corner).to_vec();
    chart.painter.add(Shape::closed_line(corners, Stroke::new(1.5, Palette::of(ui).ink)));
}

//! The third dimension, and the parts of the ground pattern that deal with it.

use egui::{Sense, Stroke, Ui, Vec2, vec2};
use glam::Vec3Swizzles as _;

use crate::playground::Playground;
use crate::scene::limits;
use crate::text::Quantity;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Field, checkbox, fact, note, segmented};

pub fn show(ui: &mut Ui, playground: &mut Playground) {
    tilt(ui, playground);
    switches(ui, playground);
    side_by_side(ui, playground);
    let units = playground.units();
    let settings = &mut playground.scene.setup.character;
    let threshold = Field::new("Idle threshold", Quantity::Speed, units).within(limits::IDLE_THRESHOLD);
    threshold.row(ui, &mut settings.ground.idle_threshold);
    if settings.ground.gate {
        ui.horizontal(|ui| {
            ui.label("At idle");
            segmented(ui, &mut settings.at_idle);
        });
    }
    magnifier(ui, playground);
}

fn tilt(ui: &mut Ui, playground: &mut Playground) {
    let units = playground.units();
    let settings = &mut playground.scene.setup.character;
    Field::new("Pitch", Quantity::Pitch, units).angle_row(ui, &mut settings.pitch);
    Field::new("Roll", Quantity::Roll, units).angle_row(ui, &mut settings.roll);
    let mut velocity = playground.world.character.velocity;
    if Field::new("Vertical velocity", Quantity::Speed, units).step(5.0).row(ui, &mut velocity.z) {
        playground.set_velocity(velocity);
    }
}

pub fn switches(ui: &mut Ui, playground: &mut Playground) {
    let ground = &mut playground.scene.setup.character.ground;
    checkbox(ui, &mut ground.flatten_velocity, "Zero the vertical velocity");
    checkbox(ui, &mut ground.flatten_base, "Zero the base's pitch and roll");
    checkbox(ui, &mut ground.gate, "Call the node only above the idle threshold");
}

fn side_by_side(ui: &mut Ui, playground: &Playground) {
    if !playground.scene.view.readout_hidden {
        let (palette, raw, verdict) =
            (Palette::of(ui), playground.world.direction.raw.degrees(), playground.direction_label());
        fact(ui, "The node on raw inputs", playground.units().turn(raw), palette.turn(raw));
        fact(ui, "With these switches", verdict.number, palette.side(verdict.side));
    }
}

/// The threshold is far too small to see in the arena, so it is drawn here enlarged.
fn magnifier(ui: &mut Ui, playground: &Playground) {
    const RADIUS: f32 = 18.0;
    let (palette, reading) = (Palette::of(ui), &playground.world.direction);
    let threshold = playground.scene.setup.character.ground.idle_threshold;
    ui.horizontal(|ui| {
        let (response, painter) = ui.allocate_painter(Vec2::splat(3.4 * RADIUS), Sense::hover());
        let centre = response.rect.center();
        painter.circle(centre, RADIUS, palette.well, Stroke::new(1.0, palette.muted));
        let reach = (reading.velocity.xy() / threshold.max(1e-9)).clamp_length_max(1.5).as_vec2() * RADIUS;
        let tip = centre + vec2(reach.y, -reach.x);
        painter.line_segment([centre, tip], Stroke::new(2.0, palette.velocity));
        painter.circle_filled(tip, 3.0, palette.velocity);
        let place = if reading.idle { "inside it: idle" } else { "outside it: moving" };
        note(ui, format!("The idle threshold, enlarged. The velocity is {place}."));
    });
}

//! The third dimension, and the parts of the ground pattern that deal with it.

use egui::{Sense, Stroke, Ui, Vec2, vec2};
use glam::Vec3Swizzles as _;

use crate::playground::{CharacterEdit, Playground};
use crate::scene::limits;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Field, checkbox, fact, note, segmented};

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, settings) = (playground.units(), &playground.scene().setup.character);
    tilt(ui, playground, actions);
    switches(ui, playground, actions);
    side_by_side(ui, playground);
    let threshold = Field::new("Idle threshold", Quantity::Speed, units).within(limits::IDLE_THRESHOLD);
    threshold.row(ui, actions, settings.ground.idle_threshold, CharacterEdit::IdleThreshold);
    if settings.ground.gate {
        ui.horizontal(|ui| {
            ui.label("At idle");
            segmented(ui, actions, settings.at_idle, CharacterEdit::AtIdle);
        });
    }
    magnifier(ui, playground);
}

fn tilt(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (units, settings) = (playground.units(), &playground.scene().setup.character);
    Field::new("Pitch", Quantity::Pitch, units).angle_row(ui, actions, settings.pitch, CharacterEdit::Pitch);
    Field::new("Roll", Quantity::Roll, units).angle_row(ui, actions, settings.roll, CharacterEdit::Roll);
    let vertical = Field::new("Vertical velocity", Quantity::Speed, units).step(5.0);
    vertical.row(ui, actions, playground.world().character.velocity.z, |z| CharacterEdit::VelocityAxis(2, z));
}

pub fn switches(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let ground = playground.scene().setup.character.ground;
    checkbox(
        ui,
        actions,
        "Zero the vertical velocity",
        ground.flatten_velocity,
        CharacterEdit::FlattenVelocity,
    );
    checkbox(ui, actions, "Zero the base's pitch and roll", ground.flatten_base, CharacterEdit::FlattenBase);
    checkbox(ui, actions, "Call the node only above the idle threshold", ground.gate, CharacterEdit::Gate);
}

fn side_by_side(ui: &mut Ui, playground: &Playground) {
    if !playground.scene().view.readout_hidden {
        let (palette, raw, label) =
            (Palette::of(ui), playground.world().direction.raw.degrees(), playground.direction_label());
        fact(ui, "The node on raw inputs", playground.units().turn(raw), palette.turn(raw));
        fact(ui, "With these switches", label.number, palette.side(label.side));
    }
}

/// The threshold is far too small to see in the arena, so it is drawn here enlarged.
fn magnifier(ui: &mut Ui, playground: &Playground) {
    const RADIUS: f32 = 18.0;
    let (palette, sample) = (Palette::of(ui), &playground.world().direction);
    let threshold = playground.scene().setup.character.ground.idle_threshold;
    ui.horizontal(|ui| {
        let (response, painter) = ui.allocate_painter(Vec2::splat(3.4 * RADIUS), Sense::hover());
        let centre = response.rect.center();
        painter.circle(centre, RADIUS, palette.well, Stroke::new(1.0, palette.muted));
        let reach = (sample.velocity.xy() / threshold.max(1e-9)).clamp_length_max(1.5).as_vec2() * RADIUS;
        let tip = centre + vec2(reach.y, -reach.x);
        painter.line_segment([centre, tip], Stroke::new(2.0, palette.velocity));
        painter.circle_filled(tip, 3.0, palette.velocity);
        let place = if sample.idle { "inside it: idle" } else { "outside it: moving" };
        note(ui, format!("The idle threshold, enlarged. The velocity is {place}."));
    });
}

//! The game's camera, which stands behind the character and looks along the aim.

use super::camera::heading;
use super::canvas::Canvas;
use super::labels::{Label, Priority};
use super::ring::Ring;
use super::shapes;
use crate::sim::character::{Base, StickSpace};
use crate::ui::fonts;

/// Only where the aim decides the direction or the movement, or was asked for.
pub fn paint(canvas: &mut Canvas<'_>, ring: &Ring) {
    let (scene, aim) = (canvas.playground.scene(), canvas.playground.world().character.aim.degrees());
    let settings = &scene.setup.character;
    let matters =
        settings.base == Base::Aim || settings.stick_space != StickSpace::World || scene.view.aim_arrow;
    if !matters || scene.view.engine.is_2d() {
        return;
    }
    let (at, size) = (ring.centre - heading(aim) * 0.62 * ring.radius, 17.0 * canvas.viewport.mark_scale());
    shapes::camera(&canvas.painter, at, aim, size, 1.55 * ring.radius, canvas.palette.aim);
    canvas.labels.avoid_disc(at, 1.3 * size);
    let label = Label::new(Priority::Name, at, heading(aim + 90.0), 1.2 * size);
    canvas.labels.add(label.line("camera", fonts::bold(fonts::SMALL), canvas.palette.aim));
}

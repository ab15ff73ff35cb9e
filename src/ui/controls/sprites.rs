//! The margin that stops sprites from flickering, and a way to see the flicker.

use egui::Ui;

use crate::math::Angle;
use crate::playground::{BlendEdit, CharacterEdit, Playground};
use crate::scene::limits;
use crate::text::Quantity;
use crate::ui::actions::Actions;
use crate::ui::widgets::{Field, checkbox, note};

pub fn margin(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let field = Field::new("Sprite margin", Quantity::Arc, playground.units()).within(limits::SPRITE_MARGIN);
    field.row(ui, actions, playground.scene().setup.blend.sprite_margin, BlendEdit::SpriteMargin);
    note(ui, "The last sprite stays until the direction is this far past its border.");
}

pub fn wobble(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (world, wobbles) = (playground.world(), playground.scene().setup.character.wobble);
    if checkbox(ui, actions, "Wobble on a border", wobbles, CharacterEdit::Wobble).changed() && !wobbles {
        let borders = world.animator.sectors().into_iter().map(|sector| sector.to);
        let border =
            borders.filter(|degrees| (0.0..180.0).contains(degrees)).reduce(f64::min).unwrap_or(45.0);
        actions.edit(CharacterEdit::Heading(world.direction.base.yaw + Angle::from_degrees(border)));
    }
}

//! Driving the character: keys and the pointer, or a stick and a button for touch.

use egui::{
    Align2, Event, Id, Key, Pos2, Rect, Response, Role, Sense, Stroke, TouchPhase, Ui, Vec2, WidgetInfo,
};
use glam::{DVec2, dvec2};

use super::camera::{Viewport, in_world, on_screen};
use super::canvas::Canvas;
use super::handle_id::HandleId;
use super::touch_pad::{JUMP_RADIUS, STICK_RADIUS, pad_centres, shows_pad};
use crate::playground::{CharacterEdit, Edit, Playground};
use crate::sim::Controls;
use crate::ui::actions::Actions;
use crate::ui::fonts;

/// Returns whether the pointer is busy steering, and so must not pan the view.
pub fn steer(
    ui: &Ui,
    floor: &Response,
    playground: &Playground,
    actions: &mut Actions,
    viewport: &Viewport,
    hot: Option<HandleId>,
) -> bool {
    let (mut input, mut jump) = keys(ui);
    let (start_driving, mut driven) =
        (CharacterEdit::Driven(true).into(), playground.scene().setup.character.driven);
    if !driven && input != DVec2::ZERO && playground.allows(&start_driving) {
        actions.edits.push(start_driving);
        driven = true;
    }
    let mut aim = floor.hover_pos().filter(|_| hot.is_none());
    let mut steering = false;
    if shows_pad(ui, playground) {
        let (stick_centre, jump_centre) = pad_centres(floor.rect);
        let pad = |centre: Pos2, radius: f32, name: &str| {
            let rect = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
            let response = ui.interact(rect, Id::unique(name), Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
            response
        };
        let (stick, button) =
            (pad(stick_centre, STICK_RADIUS, "Stick"), pad(jump_centre, JUMP_RADIUS, "Jump"));
        if let Some(thumb) = stick.interact_pointer_pos().filter(|_| stick.dragged()) {
            input = in_world((thumb - stick_centre) / STICK_RADIUS).clamp_length_max(1.0);
        }
        // egui follows only the first finger, and the other hand must jump and aim at the same time.
        for (phase, finger) in touches(ui).into_iter().filter(|(_, finger)| floor.rect.contains(*finger)) {
            if button.rect.contains(finger) {
                jump |= phase == TouchPhase::Start;
            } else if stick.dragged() && finger.distance(stick_centre) > 2.5 * STICK_RADIUS {
                aim = Some(finger);
            }
        }
        jump |= button.drag_started();
        steering = stick.dragged() || ui.multi_touch().is_none();
    }
    let (aim_at, target_waits) =
        (aim.map(|pointer| viewport.to_world(pointer)), hot == Some(HandleId::Target));
    actions.edit(Edit::Steer(Controls { input, aim_at, jump: jump && driven, target_waits }));
    steering
}

fn touches(ui: &Ui) -> Vec<(TouchPhase, Pos2)> {
    let touch =
        |event: &Event| if let Event::Touch { phase, pos, .. } = *event { Some((phase, pos)) } else { None };
    ui.input(|input| input.events.iter().filter_map(touch).collect())
}

/// The arrow keys and Space belong to a focused control, and letters to a text field.
fn keys(ui: &Ui) -> (DVec2, bool) {
    if ui.text_edit_focused() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
        return (DVec2::ZERO, false);
    }
    let unfocused = ui.memory(|memory| memory.focused().is_none());
    ui.input(|input| {
        let plain = !input.modifiers.command && !input.modifiers.alt;
        let held = |letter: Key, arrow: Key| {
            f64::from(plain && (input.key_down(letter) || (unfocused && input.key_down(arrow))))
        };
        let asked = dvec2(
            held(Key::W, Key::ArrowUp) - held(Key::S, Key::ArrowDown),
            held(Key::D, Key::ArrowRight) - held(Key::A, Key::ArrowLeft),
        );
        (asked.normalize_or_zero(), unfocused && input.key_pressed(Key::Space))
    })
}

pub fn touch_pad(ui: &Ui, canvas: &Canvas<'_>) {
    if !shows_pad(ui, canvas.playground) {
        return;
    }
    let (painter, palette) = (&canvas.painter, canvas.palette);
    let (stick, jump) = pad_centres(canvas.viewport.rect);
    let (fill, edge) = (palette.panel.gamma_multiply(0.85), Stroke::new(1.5, palette.border));
    painter.circle(stick, STICK_RADIUS, fill, edge);
    painter.circle_filled(stick + on_screen(canvas.playground.controls().input) * 26.0, 20.0, palette.muted);
    painter.circle(jump, JUMP_RADIUS, fill, edge);
    painter.text(jump, Align2::CENTER_CENTER, "Jump", fonts::bold(fonts::BODY), palette.ink);
}

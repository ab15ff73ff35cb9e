//! The presenter's panel: its three buttons and their keys, over the slide.

use egui::{Button, Event, Key, Modifiers, Ui};

use super::moves::Moves;
use super::slides;
use crate::playground::Playground;
use crate::ui::actions::Actions;
use crate::ui::controls::heat_map::HeatMap;
use crate::ui::widgets::block;

#[derive(Clone, Copy)]
enum Move {
    Previous,
    Reveal,
    Next,
}

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions, heat: &mut HeatMap) {
    let moves = Moves::of(ui, playground);
    let can_reveal = !moves.reveal.is_empty();
    let mut asked = pressed(ui, can_reveal).filter(|_| actions.dialog.is_none());
    block(ui, "moves", |ui| {
        ui.horizontal(|ui| {
            for (label, key, wanted, enabled) in [
                ("Previous", "Page Up", Move::Previous, !moves.previous.is_empty()),
                ("Reveal", "V", Move::Reveal, can_reveal),
                ("Next", "Page Down", Move::Next, !moves.next.is_empty()),
            ] {
                if ui.add_enabled(enabled, Button::new(label)).on_hover_text(key).clicked() {
                    asked = Some(wanted);
                }
            }
        });
    });
    match asked {
        Some(Move::Previous) => actions.edits.extend(moves.previous),
        Some(Move::Next) => actions.edits.extend(moves.next),
        Some(Move::Reveal) => actions.edits.extend(moves.reveal),
        None => {}
    }
    slides::show(ui, playground, actions, heat);
}

/// A clicker has only two buttons, so its forward one reveals before it moves on.
fn pressed(ui: &Ui, can_reveal: bool) -> Option<Move> {
    if ui.text_edit_focused() {
        return None;
    }
    let move_of = |event: &Event| match event {
        Event::Key { key, pressed: true, repeat: false, modifiers: Modifiers::NONE, .. } => match key {
            Key::PageUp => Some(Move::Previous),
            Key::PageDown => Some(if can_reveal { Move::Reveal } else { Move::Next }),
            _ => None,
        },
        Event::Text(typed) => match typed.as_str() {
            "[" => Some(Move::Previous),
            "]" => Some(Move::Next),
            "v" | "V" => Some(Move::Reveal),
            _ => None,
        },
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(move_of))
}

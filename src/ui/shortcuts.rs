//! The keys that work anywhere outside a text field.

use egui::{Event, Key, Modifiers, Ui};

use super::arena::Camera;
use super::dialogs::{Dialog, Dialogs};
use crate::playground::Playground;

pub const KEYS: [(&str, &str); 16] = [
    ("Tab, Shift+Tab", "Move between the controls and the things in the arena"),
    ("Left, Right", "Turn the focused arrow by 1°, or by 15° with Shift"),
    ("Up, Down", "Change the focused velocity's speed"),
    ("Arrows", "Move the focused target, enemy, wall or point, or pan the focused arena"),
    ("Enter, Space", "Press the focused control"),
    ("W A S D", "Drive. With nothing focused the arrows drive too, and Space jumps"),
    ("N", "Spawn an enemy"),
    ("Delete", "Delete the selected enemy, wall or sample"),
    ("P", "Pause or resume"),
    (".", "Run one frame"),
    ("R", "Restart from the starting places"),
    ("H", "Hide or reveal the readout"),
    ("+, −, 0", "Zoom in, zoom out, reset the view"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Escape", "Close what is open, or hand the keyboard back to the page"),
    ("?", "This list"),
];

pub fn handle(ui: &Ui, playground: &mut Playground, camera: &mut Camera, dialogs: &mut Dialogs) {
    if ui.text_edit_focused() || dialogs.open.is_some() {
        return;
    }
    let pressed = |modifiers: Modifiers, key: Key| ui.input_mut(|input| input.consume_key(modifiers, key));
    if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y) {
        playground.redo();
    } else if pressed(Modifiers::COMMAND, Key::Z) {
        playground.undo();
    } else if pressed(Modifiers::NONE, Key::Delete) || pressed(Modifiers::NONE, Key::Backspace) {
        playground.delete_selection();
    }
    // By the character typed, so that these work on any keyboard layout.
    let text = |event: &Event| if let Event::Text(text) = event { Some(text.to_lowercase()) } else { None };
    for typed in ui.input(|input| input.events.iter().filter_map(text).collect::<Vec<_>>()) {
        match typed.as_str() {
            "n" => playground.spawn(None),
            "p" => playground.scene.view.paused ^= true,
            "." => playground.step_once(),
            "r" => playground.restart(),
            "h" => playground.scene.view.readout_hidden ^= true,
            "+" | "=" => camera.zoom_by(1.25),
            "-" => camera.zoom_by(0.8),
            "0" => camera.go_home(playground.world.character.position),
            "?" => dialogs.open = Some(Dialog::Keys),
            _ => {}
        }
    }
}

//! The list of keys.

use egui::{RichText, Ui};

use crate::ui::fonts;

const KEYS: [(&str, &str); 19] = [
    ("Tab, Shift+Tab", "Move between the controls and the things in the arena"),
    ("Left, Right", "Turn the focused arrow by 1°, or by 15° with Shift"),
    ("Up, Down", "Change the focused velocity's speed"),
    ("Arrows", "Move the focused target, enemy, wall or point, or pan the focused arena"),
    ("Enter, Space", "Press the focused control, or select the focused enemy or wall"),
    ("W A S D", "Drive. On Turn, circle the picked enemy, and close in or back off"),
    ("Space", "With nothing focused, pause or resume. While you drive, jump"),
    ("N", "Spawn an enemy, on a screen that shows enemies"),
    ("Delete", "Delete the focused enemy, wall or sample, or else the selected one"),
    ("P", "Pause or resume"),
    (".", "Run one frame"),
    ("R", "Restart from the starting places"),
    ("H", "Hide or reveal the readout"),
    ("V, ], [", "In presenter mode: reveal, next, previous"),
    ("Page Down, Up", "The same on a clicker. Page Down reveals, and then goes on"),
    ("+, −, 0", "Zoom in, zoom out, reset the view"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Escape", "Close what is open, stop driving, or hand the keyboard back to the page"),
    ("?", "This list"),
];

pub fn show(ui: &mut Ui) {
    ui.spacing_mut().interact_size.y = 0.0;
    for (key, action) in KEYS {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(116.0);
                ui.label(RichText::new(key).font(fonts::bold(fonts::BODY)));
            });
            ui.add(egui::Label::new(action).wrap());
        });
    }
}

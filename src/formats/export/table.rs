//! The samples with tabs between the columns, which is what a spreadsheet pastes.

use super::feed::parameter_name;
use super::written::Export;
use crate::blend::space::BlendSpace;

pub fn write(space: &BlendSpace) -> Export {
    let axis_count = if space.settings.axes.is_1d { 1 } else { 2 };
    let row = |name: &str, place: [String; 2], rate: &str| {
        format!("{}\t{}\t{rate}\n", text_cell(name), place[..axis_count].join("\t"))
    };
    let mut text =
        row("Clip", [0, 1].map(|axis| text_cell(parameter_name(&space.settings, axis))), "Play rate");
    for sample in &space.samples {
        let place = sample.position.to_array().map(|number| number.to_string());
        text += &row(&sample.clip, place, &sample.play_rate.to_string());
    }
    Export { text, limits: Vec::new() }
}

/// An apostrophe keeps a spreadsheet from reading `=A1` as a formula, or `1-2` as a date.
pub fn text_cell(text: &str) -> String {
    let mark = if text.starts_with(char::is_alphabetic) { "" } else { "'" };
    let cell = format!("{mark}{}", text.replace(char::is_control, " "));
    // A spreadsheet may be set to split at commas and semicolons too.
    if cell.contains(['"', ',', ';']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

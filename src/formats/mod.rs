//! Reads the 2D blend spaces in Godot's, Unity's and Unreal's text files, in time linear in their size.

mod decode;
mod draft;
mod godot;
mod unity;
mod unreal;

pub use decode::{decode, refuse_if_too_big};

use crate::blend::space::BlendSettings;

/// One blend space of a file. One that cannot be used does not spoil the others.
pub struct Found {
    pub name: String,
    pub space: Result<Imported, String>,
}

pub struct Imported {
    pub settings: BlendSettings,
    /// Everything that was assumed or could not be carried over, as sentences.
    pub notes: Vec<String>,
}

/// At least one, in file order. The error says what to do.
pub fn find_spaces(text: &str) -> Result<Vec<Found>, String> {
    let text = decode::plain(text)?;
    let has_line = |starts: &[&str]| {
        text.lines().any(|line| starts.iter().any(|start| line.trim_start().starts_with(start)))
    };
    let (found, advice) = if has_line(&["[gd_scene", "[gd_resource", "[sub_resource"]) {
        (godot::read(&text)?, "Use the .tscn or .tres that holds the AnimationNodeBlendSpace2D")
    } else if has_line(&["--- !u!", "%TAG !u!"]) {
        (unity::read(&text)?, "Use a .controller with a 2D blend tree; 1D and Direct trees are not read")
    } else if ["Begin Object", "Animation=", "SampleValue="].iter().any(|mark| text.contains(mark)) {
        (unreal::read(&text)?, "Export the Blend Space asset itself; 1D blend spaces are not read")
    } else {
        (Vec::new(), "Use a Godot .tscn or .tres, a Unity .controller, or Unreal's text export")
    };
    if found.is_empty() { Err(format!("there is no 2D blend space in it. {advice}")) } else { Ok(found) }
}

fn cut_off(sign: &str) -> String {
    format!("the file is cut off: {sign}. Save or copy the whole of it again")
}

#[cfg(test)]
mod tests;

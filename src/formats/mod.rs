//! Reads the 2D blend spaces in Godot's, Unity's and Unreal's text files, in time linear in their size.

mod decode;
mod draft;
mod found;
mod godot;
mod refusals;
mod syntax;
mod unity;
mod unreal;

pub use decode::decode;
pub use found::Found;
pub use refusals::refuse_if_too_big;

/// The blend spaces of a file, in its order; there is at least one. The error says what to do.
pub fn find_spaces(text: &str) -> Result<Vec<Found>, String> {
    let text = decode::normalise(text)?;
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

#[cfg(test)]
mod tests;

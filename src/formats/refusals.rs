//! The reasons for refusing a file that all formats share. Each says what to do.

pub const MAX_FILE_BYTES: u64 = 16 << 20;

pub const BINARY: &str = "it is a binary file. In Godot, save it as .tscn or .tres; in Unity, set Asset Serialization to Force Text. \
    If it is text already, save it again as UTF-8";

pub const LFS_POINTER: &str = "it is only the pointer that Git LFS keeps in place of a file. \
    Run git lfs pull in the project, or download the file itself";

pub fn refuse_if_too_big(bytes: u64) -> Result<(), String> {
    if bytes <= MAX_FILE_BYTES {
        return Ok(());
    }
    Err(format!(
        "it is past the limit of {} MiB. Save the blend space as a file of its own",
        MAX_FILE_BYTES >> 20
    ))
}

pub fn cut_off(evidence: &str) -> String {
    format!("the file is cut off: {evidence}. Save or copy the whole of it again")
}

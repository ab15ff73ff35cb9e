//! Why a dropped or picked file is refused before it reaches the importer.

use std::fmt::Display;

use crate::formats::refuse_if_too_big;

/// Asked before anything is read, so that a huge file never is. `bytes` and `is_folder` are about the first file.
pub fn admit(count: usize, bytes: u64, is_folder: bool) -> Result<(), String> {
    if count > 1 {
        return Err("there are several files. Bring one at a time".to_owned());
    }
    if is_folder {
        return Err("that is a folder. Open it, and bring one file from it".to_owned());
    }
    refuse_if_too_big(bytes)
}

pub fn unreadable(cause: impl Display) -> String {
    format!("the file could not be read ({cause})")
}

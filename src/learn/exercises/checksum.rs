//! Tells a link that was cut or changed on its way. Anyone can work it out, so it stops no forgery.

use std::hash::Hasher as _;

pub const CHECKSUM_LENGTH: usize = 8;

/// Stored links hold these, so it never changes.
pub fn checksum(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    let hash = hasher.finish();
    format!("{:08x}", (hash ^ (hash >> 32)) as u32)
}

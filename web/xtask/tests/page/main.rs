//! The built page in headless Chromium. `cargo xtask test` builds `dist/` first.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod api;
mod classroom;
mod crowd;
mod faults;
mod lab;
mod pointer;

//! The built page in headless Chromium. `cargo xtask test` builds `dist/` first.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod api;
mod classroom;
mod crowd;
mod faults;
mod frame;
mod history;
mod lab;
mod links;
mod pictures;
mod plain_controls;
mod pointer;
mod sharing;
mod start_up;

//! The playground in a browser. `Lab` is the one object that the page's scripts hold.

mod canvas;
mod crowd_shader;
mod lab;
mod named_controls;
mod page_api;
mod pasting;
mod plain_controls;

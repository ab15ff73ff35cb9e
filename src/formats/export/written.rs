//! What the writers share.

use crate::blend::axes::{AxisKind, HalfAxis};
use crate::blend::space::BlendSettings;

pub struct Export {
    pub text: String,
    /// What the format cannot hold of this space, as sentences.
    pub limits: Vec<String>,
}

/// In double quotes, as all three engines read them.
pub fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\""))
}

/// Names from which an import can tell again what the axes mean.
pub fn axis_names(settings: &BlendSettings) -> [&str; 2] {
    let axes = settings.axes;
    match (axes.kind, &settings.axis_names) {
        (AxisKind::Local, [None, _]) if axes.is_1d => ["Speed", "y"],
        (AxisKind::Local, [None, None]) if axes.forward.is_along(HalfAxis::PlusX) => ["Forward", "Right"],
        _ => [0, 1].map(|axis| settings.axis_name(axis)),
    }
}

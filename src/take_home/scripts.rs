//! Which enemies share a turning script, and the values that tell them apart.

use crate::math::{Engine, TurnLaw};
use crate::sim::Setup;
use crate::snippets::Settings;
use crate::snippets::names::in_comment;

/// For all that turn by one law. Guns have their own, because they turn within an arc.
pub struct TurningScript {
    pub class: String,
    /// The first enemy's, which are the script's defaults.
    pub settings: Settings,
    /// A line for each enemy, safe in a comment.
    values: Vec<String>,
}

impl TurningScript {
    /// `panel` is where the engine shows a script's values.
    pub fn comment(&self, panel: &str) -> String {
        let lines = self.values.iter().map(|line| format!("\n//   {line}"));
        format!("// Values for the {panel}:{}", lines.collect::<String>())
    }
}

/// Each enemy's name and index. The shared settings have no index, and count if there is a crowd or nobody else.
pub fn turners(setup: &Setup) -> Vec<(String, Option<usize>)> {
    let enemies = &setup.enemies;
    let placed = (0..enemies.placed.len()).map(|index| (enemies.name_of(index), Some(index)));
    let shared = (enemies.crowd > 0 || enemies.placed.is_empty()).then(|| ("Any enemy".to_owned(), None));
    placed.chain(shared).collect()
}

pub fn turning_scripts(setup: &Setup, engine: Engine) -> Vec<TurningScript> {
    let mut scripts: Vec<TurningScript> = Vec::new();
    for (name, enemy) in turners(setup) {
        let settings = Settings::new(setup, engine, enemy).with_settable_offset();
        let (class, line) = (class_name(&settings), format!("{}: {}", in_comment(&name), values(&settings)));
        match scripts.iter_mut().find(|script| script.class == class) {
            Some(script) => script.values.push(line),
            None => scripts.push(TurningScript { class, settings, values: vec![line] }),
        }
    }
    scripts
}

fn class_name(settings: &Settings) -> String {
    let law = match settings.law {
        None => "Instant",
        Some(TurnLaw::Exponential) => "EaseOut",
        Some(TurnLaw::Node) => "RangeNode",
        Some(TurnLaw::Linear) => "Lerp",
        Some(TurnLaw::Rate) => "ConstantRate",
        Some(TurnLaw::Spring) => "Spring",
    };
    format!("{law}{}", if settings.arc.is_some() { "Gun" } else { "Turning" })
}

fn values(settings: &Settings) -> String {
    let speed = settings.law.map(|_| (settings.turn_value.name, &settings.speed));
    let art = settings.art.as_ref().map(|art| ("Art Offset", &art.offset));
    let arc = settings
        .arc
        .iter()
        .flat_map(|arc| [("Arc Min", &arc.min), ("Arc Max", &arc.max), ("Gun Angle", &arc.start)]);
    let typed = |(name, literal): (&str, &String)| {
        format!("{name} {}", literal.trim_end_matches('f').trim_end_matches(".0"))
    };
    speed.into_iter().chain(art).chain(arc).map(typed).collect::<Vec<_>>().join(", ")
}

/// Moves every line that has anything on it one step in.
pub fn indented(code: &str) -> String {
    let line = |line: &str| if line.is_empty() { String::new() } else { format!("    {line}") };
    code.lines().map(line).collect::<Vec<_>>().join("\n")
}

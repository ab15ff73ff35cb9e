//! The weights that an engine's method gives, where they are furthest from those on screen.

use egui::{Grid, Label, RichText, Ui};

use crate::blend::space::BlendSpace;
use crate::formats::export::{Difference, EngineSpace};
use crate::math::{Angle, Engine};
use crate::named::Named as _;
use crate::text::{Quantity, Units, percent, trimmed};
use crate::ui::theme::Palette;
use crate::ui::widgets::warning;

/// A smaller weight, or difference in one, would be shown as 0%.
const UNSEEN_WEIGHT: f64 = 0.005;
const MOST_CLIPS: usize = 4;

pub struct OtherWeights {
    sentence: String,
    /// What plays on screen, and what plays in the engine.
    rows: [(String, String); 2],
}

impl OtherWeights {
    /// `None` if the engine gives the same weights.
    pub fn new(space: &BlendSpace, engine: Engine) -> Option<Self> {
        let exported = EngineSpace::new(space, engine);
        let Difference { point, weight } = exported.worst_difference();
        if weight < UNSEEN_WEIGHT {
            return None;
        }
        let units = Units(engine);
        let place = match space.settings.axes.velocity(point) {
            Some(velocity) => format!(
                "{} and {}",
                units.text(Quantity::Turn, Angle::of(velocity).map_or(0.0, Angle::degrees), 0),
                units.text(Quantity::Speed, velocity.length(), 0)
            ),
            None => format!("({}, {})", trimmed(point.x, 2), trimmed(point.y, 2)),
        };
        let name = engine.label();
        Some(Self {
            sentence: format!(
                "{name} blends these samples in another way. The difference is largest at {place}:"
            ),
            rows: [
                ("Here".to_owned(), heaviest(space, &space.weights(point))),
                (format!("In {name}"), heaviest(space, &exported.weights(point))),
            ],
        })
    }

    pub fn show(&self, ui: &mut Ui) {
        warning(ui, &self.sentence);
        Grid::new("other weights").num_columns(2).spacing([12.0, 2.0]).min_row_height(0.0).show(ui, |ui| {
            for (whose, clips) in &self.rows {
                ui.label(RichText::new(whose).small().color(Palette::of(ui).muted));
                ui.add(Label::new(RichText::new(clips).small()).wrap());
                ui.end_row();
            }
        });
    }
}

fn heaviest(space: &BlendSpace, weights: &[f64]) -> String {
    let mut clips = space.playing(weights);
    clips.retain(|(_, weight)| *weight >= UNSEEN_WEIGHT);
    clips.sort_by(|a, b| b.1.total_cmp(&a.1));
    let words = clips.iter().take(MOST_CLIPS).map(|(clip, weight)| format!("{} {clip}", percent(*weight)));
    let rest = (clips.len() > MOST_CLIPS).then(|| "and others".to_owned());
    words.chain(rest).collect::<Vec<_>>().join(", ")
}

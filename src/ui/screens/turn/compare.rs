//! The angle left in a half turn, compared by enemy, by law or by frame rate.

use egui::{Ui, UiBuilder, vec2};

use crate::math::TurnLaw;
use crate::named::{Named as _, named};
use crate::playground::{Playground, ViewEdit};
use crate::sim::frame_rates::RATES;
use crate::sim::rotation::Turning;
use crate::sim::tuning::TurnResponse;
use crate::text::{Quantity, laws, trimmed};
use crate::ui::actions::Actions;
use crate::ui::controls::curves::{self, Series};
use crate::ui::controls::turning::Subject;
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{at_right, block, checkbox, fact, heading, labelled, note, pick, scroll_area, tab};

const TITLE: &str = "Angle left in a half turn";
/// More curves than this cannot be told apart. The selected enemy's is always one of them.
const MOST_CURVES: usize = 6;
/// In a narrower space, the options go under the chart.
const ROOM_FOR_OPTIONS: f32 = 560.0;
const HEIGHT_IN_PANEL: f32 = 170.0;

named! {
    pub enum By {
        Enemy = "enemy", "By enemy";
        Law = "law", "By law";
        FrameRate = "frame-rate", "By frame rate";
    }
}

#[derive(Default)]
pub struct State {
    by: By,
    /// Whether the scene had `compare` and `overlay` in the last frame.
    had_copies: bool,
    had_overlay: bool,
    /// The widest spread takes thousands of steps to find, so it is kept until the turning changes.
    spread: Option<(Turning, f64)>,
}

impl State {
    /// A link with `compare` or `overlay` opens on the chart that shows it.
    fn follow(&mut self, playground: &Playground) {
        let view = &playground.scene().view;
        let has_overlay = !view.overlay.is_empty();
        if view.compare && !self.had_copies {
            self.by = By::FrameRate;
        } else if has_overlay && !self.had_overlay {
            self.by = By::Law;
        }
        (self.had_copies, self.had_overlay) = (view.compare, has_overlay);
    }

    fn spread(&mut self, turning: Turning) -> f64 {
        self.spread.take_if(|(known, _)| *known != turning);
        let find = || {
            let span = curves::span_for(TurnResponse { turning, fps: 60.0 }.half_turn_seconds());
            (turning, TurnResponse::frame_rate_spread(turning, span))
        };
        self.spread.get_or_insert_with(find).1
    }
}

pub fn show(ui: &mut Ui, playground: &Playground, actions: &mut Actions, state: &mut State) {
    state.follow(playground);
    let (is_wide, bottom) = (ui.available_width() >= ROOM_FOR_OPTIONS, ui.max_rect().bottom());
    // In the panel, other blocks come first and there is no bottom to fill to.
    let has_own_region = is_wide && ui.cursor().top() <= ui.max_rect().top();
    block(ui, "compare", |ui| {
        title(ui, &mut state.by, is_wide);
        let (series, options_width) = match state.by {
            By::Enemy => (by_enemy(ui, playground), 0.0),
            By::Law => (by_law(ui, playground), 160.0),
            By::FrameRate => (by_frame_rate(ui, playground), 270.0),
        };
        let name = format!("{TITLE}, {}", state.by.label().to_lowercase());
        let mut options = |ui: &mut Ui| match state.by {
            By::Enemy => {}
            By::Law => law_options(ui, playground, actions),
            By::FrameRate => frame_rate_options(ui, playground, actions, state),
        };
        if !has_own_region {
            curves::compared(ui, playground, &name, HEIGHT_IN_PANEL, &series);
            return options(ui);
        }
        let space = ui.available_rect_before_wrap().with_max_y(bottom - 4.0);
        let (chart, side) = space.split_left_right_at_x(space.right() - options_width);
        let mut chart_ui = ui.new_child(UiBuilder::new().max_rect(chart));
        curves::compared(&mut chart_ui, playground, &name, chart.height(), &series);
        if options_width > 0.0 {
            let mut side =
                ui.new_child(UiBuilder::new().max_rect(side.with_min_x(side.left() + theme::PADDING)));
            side.spacing_mut().item_spacing = vec2(6.0, 2.0);
            scroll_area(&side).auto_shrink(false).show(&mut side, options);
        }
    });
}

fn title(ui: &mut Ui, by: &mut By, is_wide: bool) {
    let tabs = |ui: &mut Ui| {
        for &choice in By::ALL {
            if tab(ui, choice.label(), choice == *by).clicked() {
                *by = choice;
            }
        }
    };
    if is_wide {
        ui.horizontal(|ui| {
            heading(ui, TITLE);
            at_right(ui, tabs);
        });
    } else {
        heading(ui, TITLE);
        ui.spacing_mut().button_padding.x = 8.0;
        ui.horizontal_wrapped(tabs);
    }
}

/// Enemies that turn alike share one curve, striped in their colours.
fn by_enemy(ui: &Ui, playground: &Playground) -> Vec<Series> {
    let (palette, count) = (Palette::of(ui), playground.scene().setup.enemies.placed.len());
    let selected = playground.selected_enemy();
    let others = (0..count).filter(|index| Some(*index) != selected);
    let mut groups: Vec<Vec<Subject>> = Vec::new();
    for subject in selected.into_iter().chain(others).map(|index| Subject::new(playground, Some(index))) {
        if let Some(group) = groups.iter_mut().find(|group| group[0].turning == subject.turning) {
            group.push(subject);
        } else if groups.len() < MOST_CURVES {
            groups.push(vec![subject]);
        }
    }
    if groups.is_empty() {
        groups.push(vec![Subject::new(playground, None)]);
    }
    let series = |group: &Vec<Subject>| Series {
        name: match group.len() {
            1 => group[0].name(playground),
            size if size == count => "All enemies".to_owned(),
            size => format!("{} and {} more", group[0].name(playground), size - 1),
        },
        response: group[0].response(playground),
        colours: group.iter().take(MOST_CURVES).map(|subject| subject.colour(palette)).collect(),
        width: if selected.is_some() && group[0].index == selected { 3.2 } else { 2.2 },
    };
    groups.iter().map(series).collect()
}

/// The subject's own law, and those of `overlay`. With none named there, all of them.
fn plotted_laws(playground: &Playground) -> impl Iterator<Item = TurnLaw> {
    let (own, overlay) = (Subject::selected(playground).turning.law, &playground.scene().view.overlay);
    TurnLaw::ALL.iter().copied().filter(move |law| *law == own || overlay.is_empty() || overlay.contains(law))
}

fn by_law(ui: &Ui, playground: &Playground) -> Vec<Series> {
    let (palette, subject) = (Palette::of(ui), Subject::selected(playground));
    let series = |law: TurnLaw| Series {
        name: law.label().to_owned(),
        response: TurnResponse {
            turning: Turning { law, ..subject.turning },
            ..subject.response(playground)
        },
        colours: vec![palette.enemy_colour(law as usize)],
        width: if law == subject.turning.law { 3.2 } else { 1.8 },
    };
    plotted_laws(playground).map(series).collect()
}

fn law_options(ui: &mut Ui, playground: &Playground, actions: &mut Actions) {
    let (own, plotted) =
        (Subject::selected(playground).turning.law, plotted_laws(playground).collect::<Vec<_>>());
    for &law in TurnLaw::ALL {
        let edit = |on| ViewEdit::PlotLaw(law, on);
        let tick = |ui: &mut Ui| checkbox(ui, actions, law.label(), plotted.contains(&law), edit);
        let explained = laws::explained(law);
        let ticked = ui.add_enabled_ui(law != own, tick).inner;
        if ticked.on_hover_text(&explained).on_disabled_hover_text(&explained).changed() {
            // The rest are named too, since an empty list stands for all of them.
            let rest = plotted.iter().filter(|other| **other != law);
            rest.for_each(|&other| actions.edit(ViewEdit::PlotLaw(other, true)));
        }
    }
}

/// The enemy that the arena's copies are made of.
fn copied(playground: &Playground) -> Subject {
    Subject::new(playground, playground.selected_enemy().or(Some(0)))
}

fn by_frame_rate(ui: &Ui, playground: &Playground) -> Vec<Series> {
    let (palette, turning) = (Palette::of(ui), copied(playground).turning);
    let series = |(index, rate): (usize, u32)| Series {
        name: format!("{rate} fps"),
        response: TurnResponse { turning, fps: rate.into() },
        colours: vec![palette.series(index)],
        // Later curves are thinner, so that all show where they coincide.
        width: 4.8 - 1.2 * index as f32,
    };
    RATES.into_iter().enumerate().map(series).collect()
}

fn frame_rate_options(ui: &mut Ui, playground: &Playground, actions: &mut Actions, state: &mut State) {
    let (units, ink, view) = (playground.units(), Palette::of(ui).ink, &playground.scene().view);
    let subject = copied(playground);
    let rates = [None, Some(10.0)].into_iter().chain(RATES.map(|rate| Some(f64::from(rate))));
    let label = |fps: Option<f64>| {
        fps.map_or_else(|| "Not pinned".to_owned(), |fps| format!("{} fps", trimmed(fps, 1)))
    };
    let pin = |ui: &mut Ui| pick(ui, "Pinned frame rate", view.pinned_fps, rates, label);
    if let Some(fps) = labelled(ui, "Frame rate", pin) {
        actions.edit(ViewEdit::PinnedFps(fps));
    }
    checkbox(ui, actions, "Show a copy at each rate", view.compare, ViewEdit::CompareFrameRates);
    fact(ui, "Widest spread", units.text(Quantity::Arc, state.spread(subject.turning), 2), ink);
    if let Some(copies) = &playground.world().frame_rate_copies {
        fact(ui, "Spread of the copies now", units.text(Quantity::Arc, copies.spread, 2), ink);
    } else if view.compare {
        note(ui, "Add an enemy to see its copies.");
    }
    if view.pinned_fps.is_none() && subject.turning.depends_on_frame_rate() {
        note(ui, "Unless pinned, this turning runs at 60 fps on every screen.");
    }
}

//! Edits of how the world is shown and paced.

use super::limit::clamped;
use crate::math::{Engine, TurnLaw};
use crate::scene::{DirectionStage, View, limits};

#[derive(Clone, Copy)]
pub enum ViewEdit {
    Engine(Engine),
    Presenter(bool),
    Stage(DirectionStage),
    Paused(bool),
    TimeScale(f64),
    PinnedFps(Option<f64>),
    ReadoutHidden(bool),
    PoseArrow(bool),
    AimArrow(bool),
    Projections(bool),
    MirrorSamples(bool),
    CompareFrameRates(bool),
    PlotLaw(TurnLaw, bool),
}

impl ViewEdit {
    /// These are the user's choice whichever scene is in the arena, so they outlast a mode.
    pub fn outlasts_mode(self) -> bool {
        matches!(self, Self::Engine(_) | Self::Presenter(_))
    }

    pub(in crate::playground) fn apply(self, view: &mut View) {
        match self {
            Self::Engine(engine) => view.engine = engine,
            Self::Presenter(on) => view.presenter = on,
            Self::Stage(stage) => view.stage = stage,
            Self::Paused(paused) => view.paused = paused,
            Self::TimeScale(scale) => view.time_scale = clamped(scale, limits::TIME_SCALE),
            Self::PinnedFps(fps) => view.pinned_fps = fps.map(|fps| clamped(fps, limits::FPS)),
            Self::ReadoutHidden(hidden) => view.readout_hidden = hidden,
            Self::PoseArrow(on) => view.pose_arrow = on,
            Self::AimArrow(on) => view.aim_arrow = on,
            Self::Projections(on) => view.projections = on,
            Self::MirrorSamples(on) => view.mirror = on,
            Self::CompareFrameRates(on) => view.compare = on,
            Self::PlotLaw(law, plotted) => {
                view.overlay.retain(|other| *other != law);
                view.overlay.extend(plotted.then_some(law));
            }
        }
    }
}

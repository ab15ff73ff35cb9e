//! Groups of controls that more than one screen shows.

mod acos_dial;
pub mod blend_plot;
pub mod blueprint;
pub mod character;
pub mod curves;
pub mod heat_map;
pub mod readout;
pub mod side_figure;
pub mod side_view;
pub mod smoothing;
pub mod sprites;
pub mod subtraction;
pub mod turning;
pub mod walkers;
pub mod weights;

//! The layouts that Unity and Godot users usually build on the local (right, forward) pair.

use glam::DVec2;

use super::settings::{BlendSettings, Sample, rounded};
use crate::blend::Method;
use crate::blend::axes::{Axes, AxisKind, HalfAxis};
use crate::math::{Angle, Bounds, Engine};

/// Clockwise from the top of the screen.
const SPRITE_NAMES: [&str; 8] =
    ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];
/// The speed of a sprite's clip, in cm/s.
const SPRITE_SPEED: f64 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineLayout {
    FreeformDirectional,
    BlendSpace2d,
    FourSprites,
    EightSprites,
}

impl EngineLayout {
    /// The most usual first. Empty where the engine's users do not blend on a pair.
    pub fn usual_in(engine: Engine) -> &'static [Self] {
        match engine {
            Engine::Unity => &[Self::FreeformDirectional],
            Engine::Godot => &[Self::BlendSpace2d],
            Engine::Godot2d | Engine::Unity2d => &[Self::FourSprites, Self::EightSprites],
            Engine::Unreal | Engine::Bevy | Engine::Blender | Engine::Range => &[],
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::FreeformDirectional => "Unity's usual layout",
            Self::BlendSpace2d => "Godot's usual layout",
            Self::FourSprites => "4 sprites",
            Self::EightSprites => "8 sprites",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::FreeformDirectional => {
                "Idle in the centre, with walk and run rings, on Freeform Directional."
            }
            Self::BlendSpace2d => "Idle in the centre, with walk and run rings, in BlendSpace2D's triangles.",
            Self::FourSprites | Self::EightSprites => {
                "The character stops rotating, and the sprite nearest to its velocity on screen plays alone."
            }
        }
    }

    pub fn has_sprites(self) -> bool {
        matches!(self, Self::FourSprites | Self::EightSprites)
    }

    /// `blend` with this layout in place of its own.
    pub fn applied_to(self, blend: &BlendSettings, engine: Engine) -> BlendSettings {
        let axes = Axes { kind: AxisKind::Local, ..Axes::default() };
        let rings = |method| BlendSettings { axes, method, preset: blend.preset, ..BlendSettings::default() };
        blend.with_layout(match self {
            Self::FreeformDirectional => rings(Method::PolarBands),
            Self::BlendSpace2d => rings(Method::Godot4Triangles),
            Self::FourSprites => sprites(4, engine),
            Self::EightSprites => sprites(8, engine),
        })
    }
}

fn sprites(count: usize, engine: Engine) -> BlendSettings {
    let forward = if engine == Engine::Godot2d { HalfAxis::MinusY } else { HalfAxis::PlusY };
    let axes =
        Axes { kind: AxisKind::Local, right: HalfAxis::PlusX, forward, scale: SPRITE_SPEED, is_1d: false };
    let walks = SPRITE_NAMES.iter().enumerate().step_by(SPRITE_NAMES.len() / count).map(|(eighth, name)| {
        let way = Angle::from_degrees(45.0 * eighth as f64).unit();
        let position = forward.unit() * way.x + axes.right.unit() * way.y;
        Sample::new(format!("Walk {name}"), rounded(position))
    });
    BlendSettings {
        samples: Some([Sample::new("Idle", DVec2::ZERO)].into_iter().chain(walks).collect()),
        axes,
        // Room for a run, so that the ring keeps its size.
        range: Some(Bounds::new(DVec2::splat(-2.0), DVec2::splat(2.0))),
        method: Method::Nearest,
        ..BlendSettings::default()
    }
}

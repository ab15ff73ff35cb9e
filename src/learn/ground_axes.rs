//! The one rule behind every engine's sign: a positive turn carries one ground axis toward the other.

use glam::DVec3;

use crate::math::{Angle, Engine};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroundAxis {
    pub name: &'static str,
    /// Where it points, as a yaw of the world: 0 is up the screen.
    pub yaw: Angle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroundAxes {
    pub first: GroundAxis,
    pub second: GroundAxis,
}

impl GroundAxes {
    /// As on squared paper: x to the right, and y up the page.
    pub fn at_school() -> Self {
        Self {
            first: GroundAxis { name: "+X", yaw: Angle::from_degrees(90.0) },
            second: GroundAxis { name: "+Y", yaw: Angle::ZERO },
        }
    }

    /// The two that follow the up axis in the cycle X, Y, Z.
    pub fn of(engine: Engine) -> Self {
        let up = engine.vector_from_world(DVec3::Z).abs().max_position();
        let [first, second] = [(up + 1) % 3, (up + 2) % 3].map(|index| GroundAxis {
            name: ["+X", "+Y", "+Z"][index],
            yaw: Angle::of(engine.vector_to_world(DVec3::AXES[index]).truncate()).unwrap_or_default(),
        });
        Self { first, second }
    }

    /// With the second axis on the other side of the first.
    pub fn mirrored(mut self) -> Self {
        self.second.yaw = self.first.yaw - self.positive_turn();
        self
    }

    /// From the first axis to the second.
    pub fn positive_turn(self) -> Angle {
        self.second.yaw - self.first.yaw
    }

    /// Seen from above. So is a turn to the right.
    pub fn is_clockwise(self) -> bool {
        self.positive_turn().degrees() > 0.0
    }

    pub fn way_round(self) -> &'static str {
        if self.is_clockwise() { "clockwise" } else { "anticlockwise" }
    }
}

/// An engine whose angles grow the other way round.
pub fn other_hand(engine: Engine) -> Engine {
    match engine {
        Engine::Godot2d => Engine::Unity2d,
        Engine::Unity2d => Engine::Godot2d,
        _ if GroundAxes::of(engine).is_clockwise() => Engine::Godot,
        _ => Engine::Unreal,
    }
}

#[cfg(test)]
mod tests {
    use super::{GroundAxes, other_hand};
    use crate::math::Engine::{self, Bevy, Blender, Godot, Godot2d, Range, Unity, Unity2d, Unreal};
    use crate::named::Named as _;

    #[test]
    fn each_engines_axes_give_its_sign() {
        let (up, right, down) = (0.0, 90.0, 180.0);
        for &engine in Engine::ALL {
            let (first, second, right_is_positive) = match engine {
                Unreal => (("+X", up), ("+Y", right), true),
                Unity => (("+Z", up), ("+X", right), true),
                Godot | Bevy => (("+Z", down), ("+X", right), false),
                Blender | Range | Unity2d => (("+X", right), ("+Y", up), false),
                Godot2d => (("+X", right), ("+Y", down), true),
            };
            let axes = GroundAxes::of(engine);
            let found = [axes.first, axes.second].map(|axis| (axis.name, axis.yaw.degrees().round()));
            assert_eq!(found, [first, second], "{engine:?}");
            assert_eq!(axes.is_clockwise(), right_is_positive, "{engine:?}");
            assert_eq!(engine.right_sign() > 0.0, right_is_positive, "{engine:?}");
            assert_ne!(axes.mirrored().is_clockwise(), right_is_positive, "{engine:?}");
            assert_ne!(GroundAxes::of(other_hand(engine)).is_clockwise(), right_is_positive, "{engine:?}");
        }
        assert!(!GroundAxes::at_school().is_clockwise());
    }
}

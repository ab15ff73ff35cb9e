//! Calculate Direction, and how to call it for a character on the ground.

use glam::{DVec2, DVec3, Vec3Swizzles as _};

use super::{Angle, Rotator};

/// A velocity with no component above this counts as none.
const NEARLY_ZERO: f64 = 1e-4;
/// A ground velocity whose squared length is below this has no direction.
const TOO_SHORT_SQUARED: f64 = 1e-8;

/// Unreal's Calculate Direction, as documented: the signed angle from `base` to `velocity`.
///
/// Both are in world space. 0 is forward, positive is right, and both +180° and −180° are straight back.
/// No velocity, or one that is not finite, gives 0. The base is not flattened and nothing is gated, so
/// pitch and falling give the same wrong answers as in Unreal: [`GroundPattern`] is how to call it.
///
/// ```
/// use yawlab::glam::dvec3;
/// use yawlab::math::{Rotator, calculate_direction};
/// let level = Rotator::default();
/// assert_eq!(calculate_direction(dvec3(0.0, 300.0, 0.0), level).degrees(), 90.0);
/// assert_eq!(calculate_direction(dvec3(0.0, -300.0, 0.0), level).degrees(), -90.0);
/// ```
#[must_use]
#[doc(alias("CalculateDirection"))]
pub fn calculate_direction(velocity: DVec3, base: Rotator) -> Angle {
    DirectionSteps::of(velocity, base).map_or(Angle::ZERO, |steps| steps.direction())
}

/// The intermediate values of Calculate Direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DirectionSteps {
    /// The velocity without z, normalised; zero if it is too short.
    pub unit: DVec2,
    pub forward_dot: f64,
    pub right_dot: f64,
}

impl DirectionSteps {
    /// `None` with no velocity, where Calculate Direction returns 0 at once.
    pub fn of(velocity: DVec3, base: Rotator) -> Option<Self> {
        if !velocity.is_finite() || velocity.abs().max_element() <= NEARLY_ZERO {
            return None;
        }
        let ground = velocity.xy();
        let unit = if ground.length_squared() < TOO_SHORT_SQUARED {
            DVec2::ZERO
        } else {
            ground / ground.x.hypot(ground.y)
        };
        Some(Self {
            unit,
            forward_dot: base.forward().xy().dot(unit).clamp(-1.0, 1.0),
            right_dot: base.right().xy().dot(unit),
        })
    }

    pub fn size_degrees(&self) -> f64 {
        self.forward_dot.acos().to_degrees()
    }

    pub fn direction(&self) -> Angle {
        let size = self.size_degrees();
        Angle::from_closed_range(if self.right_dot < 0.0 { -size } else { size })
    }
}

/// How to call [`calculate_direction`] for a character on the ground. The default has every part on.
///
/// ```
/// use yawlab::glam::dvec3;
/// use yawlab::math::{GroundPattern, Rotator};
/// let (ground, looking_up) = (GroundPattern::default(), Rotator::from_degrees(30.0, 0.0, 0.0));
/// assert_eq!(ground.direction(dvec3(0.0, 0.0, -500.0), looking_up), None);
/// assert_eq!(ground.direction(dvec3(300.0, 0.0, 0.0), looking_up).map(|a| a.degrees()), Some(0.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GroundPattern {
    /// Zero the velocity's z.
    pub flatten_velocity: bool,
    /// Zero the base's pitch and roll.
    pub flatten_base: bool,
    /// Skip Calculate Direction while idle.
    pub gate: bool,
    /// The ground speed, in cm/s, at or below which the character is idle.
    pub idle_threshold: f64,
}

impl Default for GroundPattern {
    fn default() -> Self {
        Self { flatten_velocity: true, flatten_base: true, gate: true, idle_threshold: 3.0 }
    }
}

impl GroundPattern {
    /// The direction, or `None` while the gate skips the call: idle is not the same as forward.
    #[must_use]
    pub fn direction(&self, velocity: DVec3, base: Rotator) -> Option<Angle> {
        self.inputs(velocity, base).map(|(velocity, base)| calculate_direction(velocity, base))
    }

    pub(crate) fn is_idle(&self, velocity: DVec3) -> bool {
        velocity.xy().length() <= self.idle_threshold
    }

    /// The arguments for Calculate Direction, unless the gate skips the call.
    pub(crate) fn inputs(&self, velocity: DVec3, base: Rotator) -> Option<(DVec3, Rotator)> {
        if self.gate && self.is_idle(velocity) {
            return None;
        }
        Some((
            if self.flatten_velocity { velocity.with_z(0.0) } else { velocity },
            if self.flatten_base { Rotator::from_yaw(base.yaw) } else { base },
        ))
    }
}

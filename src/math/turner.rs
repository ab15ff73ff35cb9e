//! A turn law together with the state that it needs between frames.

use super::{Angle, TurnArc, TurnLaw};

/// Turns one object, frame by frame, and remembers how fast its spring is swinging. Keep one for each object.
///
/// ```
/// use yawlab::math::{Angle, TurnLaw, Turner};
/// let (mut turner, mut heading) = (Turner::new(TurnLaw::Spring, 8.0), Angle::ZERO);
/// for _ in 0..60 {
///     heading = turner.turn(heading, Angle::from_degrees(90.0), 1.0 / 60.0);
/// }
/// assert!((heading.degrees() - 90.0).abs() < 0.01);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Turner {
    /// How it turns. It may be changed between frames.
    pub law: TurnLaw,
    /// The law's speed, `s`. It may be changed between frames.
    pub speed: f64,
    degrees_per_second: f64,
}

impl Turner {
    /// A turner at rest. Make a new one after a teleport, so that the spring does not swing on.
    ///
    /// ```
    /// use yawlab::math::{TurnLaw, Turner};
    /// let tank = Turner::new(TurnLaw::Rate, 90.0_f64.to_radians());
    /// assert!(!tank.law.depends_on_frame_rate());
    /// ```
    #[must_use]
    pub fn new(law: TurnLaw, speed: f64) -> Self {
        Self { law, speed, degrees_per_second: 0.0 }
    }

    /// The heading after turning the short way toward `goal` for `dt` seconds.
    /// With no time, as in a paused game, nothing changes.
    ///
    /// ```
    /// use yawlab::math::{Angle, TurnLaw, Turner};
    /// let (heading, goal) = (Angle::from_degrees(170.0), Angle::from_degrees(-150.0));
    /// assert_eq!(Turner::new(TurnLaw::Linear, 5.0).turn(heading, goal, 0.1).degrees(), -170.0);
    /// ```
    #[must_use = "this returns the new heading"]
    pub fn turn(&mut self, heading: Angle, goal: Angle, dt: f64) -> Angle {
        heading + Angle::from_degrees(self.step((goal - heading).degrees(), dt))
    }

    /// A gun's angle after turning toward `bearing` for `dt` seconds, the long way if `arc` blocks the short one.
    ///
    /// All are measured from the hull's forward. The gun's angle is in plain degrees, since −180 and +180
    /// are opposite ends of a full arc. One that is not finite counts as zero.
    ///
    /// ```
    /// use yawlab::math::{Angle, TurnArc, TurnLaw, Turner};
    /// let arc = TurnArc::new(-150.0, 150.0).expect("the limits are in order");
    /// let mut turner = Turner::new(TurnLaw::Linear, 5.0);
    /// // Half of the 280° through forward, not of the 80° behind.
    /// assert_eq!(turner.turn_within(arc, -140.0, Angle::from_degrees(140.0), 0.1), 0.0);
    /// ```
    #[must_use = "this returns the new angle"]
    pub fn turn_within(&mut self, arc: TurnArc, degrees: f64, bearing: Angle, dt: f64) -> f64 {
        let before = arc.stop(if degrees.is_finite() { degrees } else { 0.0 }, &mut self.degrees_per_second);
        let unlimited = before + self.step(arc.goal_degrees(bearing) - before, dt);
        arc.stop(unlimited, &mut self.degrees_per_second)
    }

    fn step(&mut self, error: f64, dt: f64) -> f64 {
        // A frame of no time would zero the spring's swing, which a pause must keep.
        if dt > 0.0 {
            self.law.frame(self.speed, dt).turn_unwrapped(error, &mut self.degrees_per_second)
        } else {
            0.0
        }
    }
}

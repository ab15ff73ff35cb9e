//! The critically damped spring behind the `spring` turn law and input smoothing.

/// One frame of the spring in closed form, so that the frame rate does not matter.
#[derive(Clone, Copy, Debug)]
pub struct SpringFrame {
    frequency: f64,
    dt: f64,
    decay: f64,
}

impl SpringFrame {
    pub fn new(angular_frequency: f64, dt: f64) -> Self {
        Self { frequency: angular_frequency, dt, decay: (-angular_frequency * dt).exp() }
    }

    /// How far to move toward a goal that is `gap` away. Updates `velocity`.
    #[inline]
    pub fn advance(&self, gap: f64, velocity: &mut f64) -> f64 {
        // Also catches a huge frame, where the products below would be infinity times zero.
        if !self.decay.is_normal() {
            *velocity = 0.0;
            return gap;
        }
        let push = (*velocity - self.frequency * gap) * self.dt;
        *velocity = (*velocity - self.frequency * push) * self.decay;
        gap + (push - gap) * self.decay
    }
}

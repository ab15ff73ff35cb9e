//! Two-bone inverse kinematics, for knees and elbows.

use glam::DVec3;

/// A hip, knee and ankle, or a shoulder, elbow and wrist.
#[derive(Clone, Copy, Debug)]
pub struct Limb {
    pub root: DVec3,
    pub joint: DVec3,
    pub end: DVec3,
}

impl Limb {
    /// Reaches for `target` with the joint bent toward `pole`. It falls short before it stretches.
    pub fn reaching(root: DVec3, target: DVec3, [upper, lower]: [f64; 2], pole: DVec3) -> Self {
        let axis = (target - root).normalize_or(DVec3::NEG_Z);
        let distance = root.distance(target).clamp((upper - lower).abs() + 1.0, upper + lower);
        // The law of cosines gives how far along the axis the joint is.
        let along = (distance * distance + upper * upper - lower * lower) / (2.0 * distance);
        let out = (upper * upper - along * along).max(0.0).sqrt();
        let bend = pole.reject_from_normalized(axis).normalize_or(axis.any_orthonormal_vector());
        Self { root, joint: root + axis * along + bend * out, end: root + axis * distance }
    }
}

//! What a lesson puts on the stage.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// The arena, with its ring and arrows or its enemies, and of the other parts only these.
    Arena(&'static [Part]),
    /// A drawing of its own in place of the arena, with no walkers or time controls.
    Diagram(Diagram),
}

/// What a lesson may leave out of the arena, or have drawn another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Walkers,
    Compass,
    /// The blend space's samples on the ring.
    Samples,
    TimeControls,
    /// The walkers are seen from the side, for forward against back or for pitch. It goes with `Walkers`.
    SideView,
    /// The ring starts unrolled. Without this, `unroll::button` in the panel lets the learner unroll it.
    Unrolled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagram {
    /// The ground axes of the maths class and two engines, and the sign that follows from them.
    Axes,
}

impl Picture {
    pub const WHOLE_ARENA: Self =
        Self::Arena(&[Part::Walkers, Part::Compass, Part::Samples, Part::TimeControls]);

    pub fn has(self, part: Part) -> bool {
        matches!(self, Self::Arena(parts) if parts.contains(&part))
    }
}

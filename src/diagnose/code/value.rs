//! What an expression can be worth, in the engine's own axes and units.

use glam::{DQuat, DVec2, DVec3, EulerRot, dvec3};

/// An index into the script's names.
pub type Name = usize;
/// Stands for the object that the script is on.
pub const SELF: Name = 0;
/// Stands for what the code returns. The code's own names follow it.
pub const RETURN: Name = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// Also true and false, as 1 and 0.
    Number(f64),
    Vector2(DVec2),
    Vector3(DVec3),
    /// A quaternion or a basis.
    Rotation(DQuat),
    /// Unreal's pitch, yaw and roll in degrees, not wrapped.
    Rotator(DVec3),
    Transform(DQuat, DVec3),
    /// With the name that it was reached by.
    Object(Who, Name),
    /// Spreads to whatever is computed from it, and matters only if it reaches the result.
    Unknown(Gap),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Character,
    Target,
    Aim,
}

/// Why a value is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub kind: GapKind,
    pub name: Name,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GapKind {
    Name,
    Function,
    Arguments,
    NotFinite,
    Syntax,
}

/// Bits that say what went into a value.
pub mod mark {
    pub type Marks = u16;
    pub const VELOCITY: Marks = 1;
    pub const TARGET: Marks = 1 << 1;
    pub const FACING: Marks = 1 << 2;
    pub const AIM: Marks = 1 << 3;
    /// The value is an angle, not a length.
    pub const ANGLE: Marks = 1 << 4;
    /// A number whose size was made up.
    pub const GUESSED: Marks = 1 << 5;
    /// A smoother that knows nothing of the seam at a half turn.
    pub const PLAIN_SMOOTHING: Marks = 1 << 6;
    /// Taken as the velocity, but may be the stick.
    pub const MAYBE_STICK: Marks = 1 << 7;
    /// Godot 3 and 4 disagree.
    pub const VERSION: Marks = 1 << 8;
    /// Calculate Direction dropped a height that the code had left in.
    pub const ENGINE_FLATTENED: Marks = 1 << 9;
    pub const HEADING: Marks = VELOCITY | TARGET;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marked {
    pub value: Value,
    pub marks: mark::Marks,
}

impl Marked {
    pub fn has(self, marks: mark::Marks) -> bool {
        self.marks & marks != 0
    }

    pub fn gap(self) -> Option<Gap> {
        if let Value::Unknown(gap) = self.value { Some(gap) } else { None }
    }
}

impl Value {
    pub fn marked(self, marks: mark::Marks) -> Marked {
        Marked { value: self, marks }
    }

    pub fn vector(self) -> Option<DVec3> {
        match self {
            Self::Vector2(vector) => Some(vector.extend(0.0)),
            Self::Vector3(vector) => Some(vector),
            _ => None,
        }
    }

    /// `vector`, with as many components as this has.
    pub fn like(self, vector: DVec3) -> Self {
        if let Self::Vector2(_) = self { Self::Vector2(vector.truncate()) } else { Self::Vector3(vector) }
    }

    pub fn rotation(self) -> Option<DQuat> {
        match self {
            Self::Rotation(rotation) | Self::Transform(rotation, _) => Some(rotation.normalize()),
            Self::Rotator(degrees) => {
                let [pitch, yaw, roll] = degrees.to_array().map(f64::to_radians);
                Some(DQuat::from_euler(EulerRot::ZYX, yaw, -pitch, -roll))
            }
            _ => None,
        }
    }

    pub fn rotator(rotation: DQuat) -> Self {
        let (yaw, pitch, roll) = rotation.to_euler(EulerRot::ZYX);
        Self::Rotator(dvec3(-pitch, yaw, -roll).map(f64::to_degrees))
    }

    pub fn truth(holds: bool) -> Self {
        Self::Number(f64::from(u8::from(holds)))
    }

    pub fn is_true(self) -> Option<bool> {
        match self {
            Self::Number(number) => Some(number != 0.0),
            Self::Object(..) => Some(true),
            _ => self.vector().map(|vector| vector != DVec3::ZERO),
        }
    }

    pub fn is_finite(self) -> bool {
        match self {
            Self::Number(number) => number.is_finite(),
            Self::Vector2(vector) => vector.is_finite(),
            Self::Vector3(vector) | Self::Rotator(vector) => vector.is_finite(),
            Self::Rotation(rotation) => rotation.is_finite(),
            Self::Transform(_, origin) => origin.is_finite(),
            Self::Object(..) | Self::Unknown(_) => true,
        }
    }

    pub fn with_component(self, index: usize, number: f64) -> Option<Self> {
        let set = |mut vector: DVec3| {
            *vector.as_mut().get_mut(index)? = number;
            Some(vector)
        };
        Some(match self {
            Self::Rotator(degrees) => Self::Rotator(set(degrees)?),
            Self::Rotation(rotation) => {
                let mut parts = rotation.to_array();
                *parts.get_mut(index)? = number;
                Self::Rotation(DQuat::from_array(parts))
            }
            _ => self.like(set(self.vector()?)?),
        })
    }
}

/// Unity and Godot both apply Z, then X, then Y. Radians.
pub fn from_euler(angles: DVec3) -> DQuat {
    DQuat::from_euler(EulerRot::YXZ, angles.y, angles.x, angles.z)
}

pub fn to_euler(rotation: DQuat) -> DVec3 {
    let (y, x, z) = rotation.to_euler(EulerRot::YXZ);
    dvec3(x, y, z)
}

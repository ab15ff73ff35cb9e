//! Choices that have a name in scene text and a label on screen.

use crate::math::{Engine, TurnLaw};

pub trait Named: Copy + PartialEq + 'static {
    /// Every choice, in the order it is offered.
    const ALL: &'static [Self];

    /// The name in scene text. Stored links hold these, so they never change.
    fn key(self) -> &'static str;

    fn label(self) -> &'static str;

    fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.key().eq_ignore_ascii_case(key))
    }
}

/// Declares an enum whose first variant is its default, or with `impl` names an existing one.
macro_rules! named {
    (impl $name:ident { $($variant:ident = $key:literal, $label:literal;)+ }) => {
        impl $crate::named::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            fn key(self) -> &'static str {
                match self { $(Self::$variant => $key),+ }
            }
            fn label(self) -> &'static str {
                match self { $(Self::$variant => $label),+ }
            }
        }
    };
    ($(#[$doc:meta])* pub enum $name:ident { $($variant:ident = $key:literal, $label:literal;)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),+ }
        $crate::named::named!(impl $name { $($variant = $key, $label;)+ });
        impl Default for $name {
            fn default() -> Self {
                <Self as $crate::named::Named>::ALL[0]
            }
        }
    };
}
pub(crate) use named;

named!(impl TurnLaw {
    Exponential = "exponential", "Ease out";
    Node = "node", "Range's node";
    Linear = "linear", "Lerp each frame";
    Rate = "rate", "Constant rate";
    Spring = "spring", "Spring";
});

named!(impl Engine {
    Unreal = "unreal", "Unreal";
    Unity = "unity", "Unity";
    Unity2d = "unity-2d", "Unity 2D";
    Godot = "godot", "Godot";
    Godot2d = "godot-2d", "Godot 2D";
    Bevy = "bevy", "Bevy";
    Blender = "blender", "Blender";
    Range = "range", "Range";
});

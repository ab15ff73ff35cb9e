//! World values in the picked engine's units and signs.

use glam::DVec3;

use crate::math::{Angle, Engine, Rotator};
use crate::scene::value::{finite, quoted};

/// What a number measures. World values are in degrees, centimetres and seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// A signed angle from one direction to another.
    Turn,
    /// An angle with no side.
    Arc,
    Yaw,
    Pitch,
    Roll,
    /// A signed angle a second.
    TurnRate,
    /// An angle a second with no side.
    ArcRate,
    Length,
    Speed,
    Acceleration,
    Seconds,
    PerSecond,
    Plain,
}

impl Quantity {
    /// The units that it can be typed in, each with its size in world units. One that ends another comes after it.
    fn typed_units(self) -> &'static [(&'static str, f64)] {
        const RADIAN: f64 = 1f64.to_degrees();
        match self {
            Self::TurnRate | Self::ArcRate => &[("°/s", 1.0), ("deg/s", 1.0), ("°", 1.0), ("rad/s", RADIAN)],
            Self::Turn | Self::Arc | Self::Yaw | Self::Pitch | Self::Roll => {
                &[("°", 1.0), ("deg", 1.0), ("degrees", 1.0), ("rad", RADIAN), ("radians", RADIAN)]
            }
            Self::Length => &[("px", 1.0), ("cm", 1.0), ("m", 100.0)],
            Self::Speed => &[("px/s", 1.0), ("cm/s", 1.0), ("m/s", 100.0)],
            Self::Acceleration => &[("px/s²", 1.0), ("cm/s²", 1.0), ("m/s²", 100.0)],
            Self::Seconds => &[("ms", 0.001), ("s", 1.0)],
            Self::PerSecond => &[("/s", 1.0)],
            Self::Plain => &[],
        }
    }

    fn is_angular(self) -> bool {
        use Quantity::{Arc, ArcRate, Pitch, Roll, Turn, TurnRate, Yaw};
        matches!(self, Turn | Arc | Yaw | Pitch | Roll | TurnRate | ArcRate)
    }

    fn is_linear(self) -> bool {
        matches!(self, Self::Length | Self::Speed | Self::Acceleration)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Units(pub Engine);

impl Units {
    /// A turn with its sign and no unit, for the edge of a chart.
    pub fn turn_tick(self, degrees: f64) -> String {
        signed(self.shown(Quantity::Turn, degrees), self.decimals(Quantity::Turn, 0))
    }

    pub fn shown(self, quantity: Quantity, world: f64) -> f64 {
        self.convert(quantity, world, Engine::convert_rotation) / self.world_per_unit(quantity)
    }

    /// The sign that this engine gives a turn, in a word.
    pub fn sign_word(self, degrees: f64) -> &'static str {
        if self.shown(Quantity::Turn, degrees) > 0.0 { "positive" } else { "negative" }
    }

    pub fn world(self, quantity: Quantity, shown: f64) -> f64 {
        self.convert(quantity, shown * self.world_per_unit(quantity), Engine::rotation_to_world)
    }

    /// A typed number in this engine's unit, whichever unit it was typed with. The sign is left as it is.
    pub fn typed(self, quantity: Quantity, text: &str) -> Result<f64, String> {
        let with_unit = |&(unit, size): &(&str, f64)| Some((text.trim_end().strip_suffix(unit)?, size));
        match quantity.typed_units().iter().find_map(with_unit) {
            Some((number, size)) => Ok(typed_number(number)? * (size / self.world_per_unit(quantity))),
            None => typed_number(text),
        }
    }

    pub fn suffix(self, quantity: Quantity) -> &'static str {
        let pick = |first: bool, a: &'static str, b: &'static str| if first { a } else { b };
        let (degrees, centimetres) = (!self.0.uses_radians(), self.0.centimetres_per_unit() == 1.0);
        let pixels = self.0 == Engine::Godot2d;
        match quantity {
            Quantity::Length if pixels => " px",
            Quantity::Speed if pixels => " px/s",
            Quantity::Acceleration if pixels => " px/s²",
            Quantity::TurnRate | Quantity::ArcRate => pick(degrees, "°/s", " rad/s"),
            Quantity::Length => pick(centimetres, " cm", " m"),
            Quantity::Speed => pick(centimetres, " cm/s", " m/s"),
            Quantity::Acceleration => pick(centimetres, " cm/s²", " m/s²"),
            Quantity::Seconds => " s",
            Quantity::PerSecond => " /s",
            Quantity::Plain => "",
            _ => pick(degrees, "°", " rad"),
        }
    }

    /// The decimals that keep the precision which `world_decimals` has in degrees or centimetres.
    pub fn decimals(self, quantity: Quantity, world_decimals: usize) -> usize {
        world_decimals + if self.world_per_unit(quantity) == 1.0 { 0 } else { 2 }
    }

    /// The number alone. A turn carries its sign, and straight back reads ±180.
    pub fn number(self, quantity: Quantity, world: f64, world_decimals: usize) -> String {
        let (shown, decimals) = (self.shown(quantity, world), self.decimals(quantity, world_decimals));
        let size = |degrees: f64| fixed(self.shown(Quantity::Arc, degrees.abs()), decimals);
        match quantity {
            Quantity::Turn if size(world) == size(180.0) => format!("±{}", size(180.0)),
            Quantity::Turn | Quantity::TurnRate => signed(shown, decimals),
            _ => fixed(shown, decimals),
        }
    }

    pub fn text(self, quantity: Quantity, world: f64, world_decimals: usize) -> String {
        self.number(quantity, world, world_decimals) + self.suffix(quantity)
    }

    pub fn turn(self, degrees: f64) -> String {
        self.text(Quantity::Turn, degrees, 1)
    }

    /// A turn for which +180° and −180° differ, as they do for a gun with limits.
    pub fn unwrapped_turn(self, degrees: f64, world_decimals: usize) -> String {
        let decimals = self.decimals(Quantity::Turn, world_decimals);
        signed(self.shown(Quantity::Turn, degrees), decimals) + self.suffix(Quantity::Turn)
    }

    /// Whole units, but with decimals for a speed so small that it would read as none.
    pub fn speed(self, world: f64) -> String {
        let tiny = world != 0.0 && world.abs() < 9.5;
        self.text(Quantity::Speed, world, if tiny { 2 } else { 0 })
    }

    /// A velocity or position as the engine's (x, y, z), or (x, y) in 2D, with no unit.
    pub fn vector(self, world: DVec3) -> String {
        self.components(self.0.vector_from_world(world), self.decimals(Quantity::Length, 2))
    }

    /// A direction of length 1 in the engine's axes.
    pub fn unit_vector(self, world: DVec3) -> String {
        self.components(self.0.vector_from_world(world) * self.0.centimetres_per_unit(), 2)
    }

    fn components(self, vector: DVec3, decimals: usize) -> String {
        let texts = vector.to_array().map(|value| trimmed(value, decimals));
        format!("({})", texts[..if self.0.is_2d() { 2 } else { 3 }].join(", "))
    }

    /// The engine's name for one of the world's axes, such as `−Z` for Godot's forward.
    pub fn axis_name(self, world_axis: DVec3) -> String {
        let axis = self.0.vector_from_world(world_axis);
        let index = axis.abs().max_position();
        format!("{}{}", if axis[index] < 0.0 { '−' } else { '+' }, ["X", "Y", "Z"][index])
    }

    fn world_per_unit(self, quantity: Quantity) -> f64 {
        if quantity.is_angular() && self.0.uses_radians() {
            1f64.to_degrees()
        } else if quantity.is_linear() {
            self.0.centimetres_per_unit()
        } else {
            1.0
        }
    }

    /// Between the world's signs and the engine's, the way that `rotate` goes.
    fn convert(self, quantity: Quantity, value: f64, rotate: fn(Engine, Rotator) -> Rotator) -> f64 {
        let angle = Angle::from_degrees(value);
        let converted = rotate(self.0, Rotator { pitch: angle, yaw: angle, roll: angle });
        match quantity {
            Quantity::Turn | Quantity::TurnRate => value * self.0.right_sign(),
            Quantity::Yaw => converted.yaw.degrees(),
            Quantity::Pitch => converted.pitch.degrees(),
            Quantity::Roll => converted.roll.degrees(),
            _ => value,
        }
    }
}

/// With a real minus sign, and never −0.
pub fn fixed(value: f64, decimals: usize) -> String {
    let size = format!("{:.decimals$}", value.abs());
    if value < 0.0 && !reads_as_zero(&size) { format!("−{size}") } else { size }
}

pub fn signed(value: f64, decimals: usize) -> String {
    let text = fixed(value, decimals);
    if value > 0.0 && !reads_as_zero(&text) { format!("+{text}") } else { text }
}

/// Without trailing zeros.
pub fn trimmed(value: f64, most_decimals: usize) -> String {
    let text = fixed(value, most_decimals);
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').to_owned() } else { text }
}

fn reads_as_zero(digits: &str) -> bool {
    digits.chars().all(|digit| matches!(digit, '0' | '.'))
}

/// A weight above 0 never reads 0%, and one below 1 never reads 100%.
pub fn percent(weight: f64) -> String {
    match (weight * 100.0).round() {
        0.0 if weight > 0.0 => "<1%".to_owned(),
        100.0 if weight < 1.0 - 1e-9 => ">99%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}

pub fn seconds(value: f64) -> String {
    format!("{} s", fixed(value, if value < 0.095 { 3 } else { 2 }))
}

/// One number as a person types it, perhaps with a decimal comma.
fn typed_number(text: &str) -> Result<f64, String> {
    let bare = text.trim().trim_start_matches('±').trim();
    if let Some(doubt) = comma_doubt(bare) {
        return Err(doubt);
    }
    finite(bare).or_else(|cause| finite(&bare.replacen(',', ".", 1)).map_err(|_| cause))
}

/// A message if the comma in a number could be a decimal mark or could separate thousands.
pub fn comma_doubt(number: &str) -> Option<String> {
    let (whole, fraction) = number.split_once(',')?;
    let whole = whole.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let three_digits = fraction.len() == 3 && fraction.bytes().all(|digit| digit.is_ascii_digit());
    (three_digits && (1..=3).contains(&whole.len()) && !whole.starts_with('0')).then(|| {
        let (decimal, thousands) = (number.replace(',', "."), number.replace(',', ""));
        format!("{} could mean {decimal} or {thousands}; write one of those", quoted(number))
    })
}

/// Such as "1 question" or "3 questions".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

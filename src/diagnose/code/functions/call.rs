//! What a function in a table is, and how it reads its arguments.

use std::cell::Cell;

use glam::{DQuat, DVec3};

use crate::diagnose::code::inputs::Inputs;
use crate::diagnose::code::meaning::Meaning;
use crate::diagnose::code::value::mark::{self, Marks};
use crate::diagnose::code::value::{Marked, SELF, Value, Who, to_euler};
use crate::math::Engine;

/// `None` when the arguments are not ones that it takes.
pub type Function = fn(&Call) -> Option<Value>;
/// Names, with spaces between them, and what they do. A method's object is its first argument.
pub type Table = &'static [(&'static str, Builtin)];

#[derive(Clone, Copy, Debug)]
pub enum Builtin {
    Constant(Value),
    /// The same whatever its object and arguments are.
    Input(Meaning),
    Pure(Function),
    /// As a method, it changes its object.
    InPlace(Function),
    Component(usize),
    /// Reads an object, which is the script's own if none is written.
    Reads(Function),
    /// Gives an object's new rotation.
    Turns(Function),
    /// A view of an object's rotation: how it is read, and the rotation that assigning it gives.
    Property(Function, Function),
    /// Moves its first argument toward its second, and so settles on the second.
    Smoother {
        wraps: bool,
    },
    /// A smoother, or plain arithmetic if all three arguments are known.
    Lerp,
}

pub struct Call<'a> {
    pub arguments: &'a [Marked],
    pub inputs: &'a Inputs,
    /// The character's rotation, which the code may have changed.
    pub body: Marked,
    pub marks: Cell<Marks>,
    /// The result holds an angle, though it is a vector.
    pub holds_angle: Cell<bool>,
}

impl Call<'_> {
    pub fn engine(&self) -> Engine {
        self.inputs.dialect.engine
    }

    pub fn count(&self) -> usize {
        self.arguments.len()
    }

    pub fn mark(&self, marks: Marks) {
        self.marks.set(self.marks.get() | marks);
    }

    pub fn take(&self, marked: Marked) -> Value {
        self.mark(marked.marks);
        marked.value
    }

    pub fn input(&self, meaning: Meaning) -> Option<Value> {
        Some(self.take(self.inputs.value_of(meaning, SELF)?))
    }

    /// An object used as a value stands for its position.
    pub fn value(&self, index: usize) -> Option<Value> {
        Some(match self.arguments.get(index)?.value {
            Value::Object(Who::Aim, _) => return None,
            Value::Object(who, _) => self.take(self.inputs.position(who)),
            value => value,
        })
    }

    pub fn number(&self, index: usize) -> Option<f64> {
        match self.arguments.get(index)?.value {
            Value::Number(number) => Some(number),
            // A Rigidbody2D's rotation is a number of degrees.
            Value::Rotation(rotation) if self.engine() == Engine::Unity2d => {
                Some(to_euler(rotation).z.to_degrees())
            }
            _ => None,
        }
    }

    pub fn vector(&self, index: usize) -> Option<DVec3> {
        self.value(index)?.vector()
    }

    pub fn vector_or(&self, index: usize, default: DVec3) -> Option<DVec3> {
        if index < self.count() { self.vector(index) } else { Some(default) }
    }

    /// Three numbers from `index` on, or one vector.
    pub fn triple(&self, index: usize) -> Option<DVec3> {
        self.vector(index).or_else(|| {
            Some(DVec3::new(self.number(index)?, self.number(index + 1)?, self.number(index + 2)?))
        })
    }

    pub fn rotation(&self, index: usize) -> Option<DQuat> {
        match self.arguments.get(index)?.value {
            Value::Object(Who::Aim, _) => {
                self.mark(mark::AIM);
                Some(self.inputs.rotation)
            }
            Value::Object(Who::Target, _) => None,
            Value::Object(Who::Character, _) => self.take(self.body).rotation(),
            value => value.rotation(),
        }
    }

    pub fn origin(&self, index: usize) -> Option<DVec3> {
        match self.arguments.get(index)?.value {
            Value::Object(who, _) => self.take(self.inputs.position(who)).vector(),
            Value::Transform(_, origin) => Some(origin),
            Value::Rotation(_) => Some(DVec3::ZERO),
            _ => None,
        }
    }

    /// Marks the result as an angle.
    pub fn angle(&self, value: Value) -> Value {
        self.mark(mark::ANGLE);
        self.holds_angle.set(true);
        value
    }

    /// An angle in the unit that the engine's vector functions return.
    pub fn engine_angle(&self, radians: f64) -> Value {
        self.angle(Value::Number(if self.engine().uses_radians() { radians } else { radians.to_degrees() }))
    }

    pub fn map_number(&self, function: fn(f64) -> f64) -> Option<Value> {
        Some(Value::Number(function(self.number(0)?)))
    }

    pub fn map_numbers(&self, function: fn(f64, f64) -> f64) -> Option<Value> {
        Some(Value::Number(function(self.number(0)?, self.number(1)?)))
    }

    /// `vector`, with as many components as the argument at `index`.
    pub fn like(&self, index: usize, vector: DVec3) -> Option<Value> {
        Some(self.value(index)?.like(vector))
    }
}

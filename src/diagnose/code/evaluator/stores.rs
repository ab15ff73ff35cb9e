//! Assigns to variables, to components and to the character's rotation.

use super::machine::{Evaluator, Event, Mode, Ran, gap};
use crate::diagnose::code::functions::call::{Builtin, Call, Function};
use crate::diagnose::code::meaning::Meaning;
use crate::diagnose::code::names::Binding;
use crate::diagnose::code::syntax::{Expression, Sink, Term};
use crate::diagnose::code::value::{GapKind, Marked, Name, SELF, Value, Who, mark};

impl Evaluator<'_> {
    pub(super) fn store(&mut self, place: &Term, value: Marked, sink: Sink, declares: bool) -> Ran<()> {
        match (place.builtin, place.object()) {
            (None, _) if place.is_variable() => self.assign(place.name, value, sink, declares, place.line),
            (Some(Builtin::Component(index)), Some(whole)) => {
                let is_height = self.inputs.local_axis(glam::DVec3::Z).abs().max_position() == index;
                let flattens = is_height && value == Value::Number(0.0).marked(0);
                if flattens || !self.bindings[whole.name].is_body_velocity {
                    let parts = [self.term(whole)?, value];
                    let set = |call: &Call| call.value(0)?.with_component(index, call.number(1)?);
                    self.store(whole, self.apply(place, &parts, &set), sink, false)?;
                }
            }
            (Some(Builtin::Property(_, set)), _) => self.store_rotation(place, value, set)?,
            // Moving an object changes nothing here, but changing a variable in an unknown way does.
            _ => {
                let root = place.arguments.first().and_then(Expression::term).unwrap_or(place).root().name;
                if self.variables[root].is_some_and(|old| !matches!(old.value, Value::Object(..))) {
                    self.variables[root] = Some(gap(GapKind::Syntax, place).marked(value.marks));
                }
            }
        }
        Ok(())
    }

    fn store_rotation(&mut self, place: &Term, value: Marked, set: Function) -> Ran<()> {
        let own = Value::Object(Who::Character, SELF).marked(0);
        let object = place.object().map_or(Ok(own), |object| self.term(object))?;
        let turned = self.apply(place, &[object, value], &set);
        match (object.value, turned.value, place.object()) {
            (Value::Object(_, owner), ..) => self.turn(owner, turned, place.line),
            (Value::Transform(_, origin), Value::Rotation(rotation), Some(whole)) => {
                self.store(
                    whole,
                    Value::Transform(rotation, origin).marked(turned.marks),
                    Sink::Variable,
                    false,
                )?;
            }
            (_, _, Some(whole)) if whole.is_variable() || whole.turns() => {
                self.store(whole, turned, Sink::Variable, false)?;
            }
            _ => self.turn(SELF, turned, place.line),
        }
        Ok(())
    }

    pub(super) fn turn(&mut self, owner: Name, rotation: Marked, line: usize) {
        if let Mode::Follow { turned, .. } = self.mode {
            if turned != Some(owner) || self.body.gap().is_some() {
                return;
            }
            self.body = rotation;
        }
        self.events.push(Event { line, name: owner, sink: None, value: rotation });
    }

    pub(super) fn assign(&mut self, name: Name, mut value: Marked, sink: Sink, declares: bool, line: usize) {
        let Binding { meaning, is_chosen, is_body_velocity, .. } = self.bindings[name];
        let is_computed = value.gap().is_none() && value.has(mark::HEADING);
        let is_found =
            matches!(meaning, Meaning::Character | Meaning::Target | Meaning::Aim | Meaning::Positive);
        let keeps_meaning = match value.gap() {
            _ if is_chosen && meaning != Meaning::Unknown => !is_computed,
            Some(_) => is_body_velocity && !declares || is_found && !value.has(mark::HEADING),
            None => is_body_velocity && (!is_computed || value.has(mark::GUESSED)),
        };
        if keeps_meaning {
            self.variables[name] = None;
            return;
        }
        let is_from_outside =
            value.gap().is_some_and(|gap| gap.kind == GapKind::Name) && !value.has(mark::HEADING);
        if is_from_outside
            && meaning == Meaning::Velocity
            && let Some(input) = self.input(name)
        {
            value = input.value.marked(input.marks | mark::MAYBE_STICK);
        } else if value.gap().is_some() {
            self.note_given(name, Meaning::Unknown);
        }
        // Both sides of a test are run, and the idle side must not hide the other.
        let hides =
            !value.has(mark::HEADING) && self.variables[name].is_some_and(|old| old.has(mark::HEADING));
        if !(self.explores() && hides) {
            self.variables[name] = Some(value);
            self.events.push(Event { line, name, sink: Some(sink), value });
        }
    }
}

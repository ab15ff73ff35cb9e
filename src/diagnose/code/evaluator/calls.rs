//! Works out names, members and calls.

use std::cell::Cell;

use super::machine::{Evaluator, Ran, gap};
use crate::diagnose::code::functions::call::{Builtin, Call};
use crate::diagnose::code::functions::operators::{component, lerp};
use crate::diagnose::code::meaning::Meaning;
use crate::diagnose::code::syntax::{Expression, Method, Sink, Term};
use crate::diagnose::code::value::{GapKind, Marked, SELF, Value, Who, mark};

impl Evaluator<'_> {
    pub(super) fn term(&mut self, term: &Term) -> Ran<Marked> {
        let method = self.script.method(term);
        match term.builtin.filter(|_| method.is_none()) {
            None if !term.is_call => return Ok(self.variable(term)),
            Some(Builtin::Constant(value)) => return Ok(value.marked(0)),
            Some(Builtin::Input(meaning)) => {
                return Ok(self.inputs.value_of(meaning, SELF).unwrap_or(gap(GapKind::Name, term).marked(0)));
            }
            _ => {}
        }
        let first = self.arguments.len();
        let reads_object =
            matches!(term.builtin, Some(Builtin::Reads(_) | Builtin::Property(..) | Builtin::Turns(_)));
        if reads_object && method.is_none() && !term.has_object && !self.script.names[term.name].contains('.')
        {
            self.arguments.push(Value::Object(Who::Character, SELF).marked(0));
        }
        for argument in &term.arguments {
            let value = self.value(argument)?;
            self.arguments.push(value);
        }
        let result = match (method, term.builtin) {
            (Some(method), _) if !method.changes_arguments => self.call_method(method, term, first),
            (None, Some(builtin)) => self.call_builtin(builtin, term, first),
            _ => Ok(self.call_unknown(term, first)),
        };
        self.arguments.truncate(first);
        result
    }

    fn call_method(&mut self, method: &Method, term: &Term, first: usize) -> Ran<Marked> {
        let own = method.parameters.iter().chain(&method.locals);
        let hidden: Vec<_> = own.filter_map(|&name| Some((name, self.variables[name].take()?))).collect();
        for (index, &parameter) in method.parameters.iter().enumerate() {
            let missing = gap(GapKind::Arguments, term).marked(0);
            self.variables[parameter] = Some(self.arguments.get(first + index).copied().unwrap_or(missing));
        }
        self.variables[method.name] = None;
        self.until_return(&method.body)?;
        for (name, value) in hidden {
            self.variables[name] = Some(value);
        }
        Ok(self.variables[method.name].unwrap_or(gap(GapKind::Arguments, term).marked(0)))
    }

    fn call_unknown(&mut self, term: &Term, first: usize) -> Marked {
        let marks = self.arguments[first..].iter().fold(0, |marks, argument| marks | argument.marks);
        let unknown = gap(GapKind::Function, term).marked(marks);
        for &name in &term.may_change {
            if self.variables[name].is_none_or(|value| !matches!(value.value, Value::Object(..)))
                && (self.variables[name].is_some() || self.bindings[name].meaning == Meaning::Velocity)
            {
                self.assign(name, unknown, Sink::Variable, false, term.line);
            }
        }
        unknown
    }

    fn call_builtin(&mut self, builtin: Builtin, term: &Term, first: usize) -> Ran<Marked> {
        let arguments = &self.arguments[first..];
        Ok(match builtin {
            Builtin::Pure(function) | Builtin::Reads(function) | Builtin::Property(function, _) => {
                self.apply(term, arguments, &function)
            }
            Builtin::Component(index) => self.apply(term, arguments, &|call| component(call, index)),
            Builtin::InPlace(function) => {
                let changed = self.apply(term, arguments, &function);
                if let Some(object) = term.object() {
                    self.store(object, changed, Sink::Variable, false)?;
                }
                changed
            }
            Builtin::Turns(function) => {
                let (turned, object) = (self.apply(term, arguments, &function), arguments.first().copied());
                let owner =
                    if let Some(Value::Object(_, owner)) = object.map(|it| it.value) { owner } else { SELF };
                self.turn(owner, turned, term.line);
                turned
            }
            Builtin::Lerp | Builtin::Smoother { .. } => {
                let has_fixed_start = matches!(term.arguments.first(), Some(Expression::Number(_)));
                let is_arithmetic =
                    has_fixed_start || arguments.get(2).is_some_and(|weight| weight.has(mark::HEADING));
                match (builtin, arguments.get(1)) {
                    (Builtin::Lerp, _) if is_arithmetic => self.apply(term, arguments, &lerp),
                    (Builtin::Smoother { wraps: true }, Some(&goal)) if !has_fixed_start => goal,
                    (_, Some(goal)) if !has_fixed_start => {
                        goal.value.marked(goal.marks | mark::PLAIN_SMOOTHING)
                    }
                    _ => self.apply(term, arguments, &|_| None),
                }
            }
            Builtin::Constant(_) | Builtin::Input(_) => self.apply(term, arguments, &|_| None),
        })
    }

    pub(super) fn apply(
        &self,
        term: &Term,
        arguments: &[Marked],
        function: &dyn Fn(&Call) -> Option<Value>,
    ) -> Marked {
        let marks = arguments.iter().fold(0, |marks, argument| marks | argument.marks);
        let gaps = arguments.iter().filter_map(|argument| argument.gap());
        if let Some(gap) = gaps.min_by_key(|gap| gap.kind == GapKind::Name) {
            return Value::Unknown(gap).marked(marks);
        }
        // Nothing is learned by comparing with a number that was made up.
        if marks & mark::GUESSED != 0 && self.script.names[term.name].starts_with(['<', '>']) {
            return gap(GapKind::Arguments, term).marked(marks);
        }
        let (inputs, body) = (self.inputs, self.body);
        let call = Call { arguments, inputs, body, marks: Cell::new(marks), holds_angle: Cell::new(false) };
        let value = match function(&call) {
            Some(value) if value.is_finite() => value,
            Some(_) => gap(GapKind::NotFinite, term),
            None => gap(GapKind::Arguments, term),
        };
        let is_angle = call.holds_angle.get() || matches!(value, Value::Number(_) | Value::Rotator(_));
        value.marked(if is_angle { call.marks.get() } else { call.marks.get() & !mark::ANGLE })
    }
}

//! The evaluator's state, and how it runs statements and tests.

use crate::diagnose::code::inputs::Inputs;
use crate::diagnose::code::meaning::Meaning;
use crate::diagnose::code::names::Binding;
use crate::diagnose::code::slice::may_turn;
use crate::diagnose::code::syntax::{Expression, Script, Sink, Site, Statement, Term};
use crate::diagnose::code::value::{Gap, GapKind, Marked, Name, SELF, Value, mark};

pub const MAX_STEPS: usize = 10_000;
/// Of expressions, blocks and calls together, so that a method that calls itself cannot fill the stack.
const MAX_DEPTH: usize = 120;

/// How tests are answered.
#[derive(Clone, Copy)]
pub enum Mode<'a> {
    /// Takes both sides of every test and turns nothing, to find what the code assigns.
    Explore,
    /// Tests whose answer is not known get these. Only the object named, if any, is turned.
    Follow { answers: &'a [(Site, bool)], turned: Option<Name> },
}

#[derive(Clone, Copy, Debug)]
pub enum Stop {
    Return,
    Unanswered(Site, Gap),
    Unknown(Gap),
    TooLong,
}

/// A value that a line came to.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub line: usize,
    /// The variable, or the object that was turned.
    pub name: Name,
    /// `None` for a turn.
    pub sink: Option<Sink>,
    pub value: Marked,
}

pub struct Evaluator<'a> {
    pub(super) script: &'a Script,
    pub(super) bindings: &'a [Binding],
    pub(super) inputs: &'a Inputs,
    pub(super) mode: Mode<'a>,
    pub variables: Vec<Option<Marked>>,
    /// The character's rotation.
    pub body: Marked,
    pub events: Vec<Event>,
    /// The names whose value did not come from the code, and what each was taken to be.
    pub given: Vec<(Name, Meaning)>,
    pub(super) arguments: Vec<Marked>,
    steps: usize,
    depth: usize,
}

pub type Ran<T> = Result<T, Stop>;

pub fn gap(kind: GapKind, term: &Term) -> Value {
    Value::Unknown(Gap { kind, name: term.name, line: term.line })
}

impl<'a> Evaluator<'a> {
    pub fn new(script: &'a Script, bindings: &'a [Binding], inputs: &'a Inputs, mode: Mode<'a>) -> Self {
        let (variables, body) =
            (vec![None; script.names.len()], Value::Rotation(inputs.rotation).marked(mark::FACING));
        let (events, given, arguments) = (Vec::new(), Vec::new(), Vec::new());
        Self { script, bindings, inputs, mode, variables, body, events, given, arguments, steps: 0, depth: 0 }
    }

    pub fn run(&mut self, entry_methods: &[usize]) -> Ran<()> {
        self.until_return(&self.script.statements)?;
        for method in entry_methods.iter().map(|&index| &self.script.methods[index]) {
            for &parameter in &method.parameters {
                self.variables[parameter] = None;
            }
            self.until_return(&method.body)?;
        }
        Ok(())
    }

    pub(super) fn explores(&self) -> bool {
        matches!(self.mode, Mode::Explore)
    }

    fn step<T>(&mut self, work: impl FnOnce(&mut Self) -> Ran<T>) -> Ran<T> {
        self.steps += 1;
        if self.steps > MAX_STEPS || self.depth > MAX_DEPTH {
            return Err(Stop::TooLong);
        }
        self.depth += 1;
        let done = work(self);
        self.depth -= 1;
        done
    }

    pub(super) fn until_return(&mut self, statements: &[Statement]) -> Ran<()> {
        match self.block(statements) {
            Err(Stop::Return) => Ok(()),
            other => other,
        }
    }

    fn block(&mut self, statements: &[Statement]) -> Ran<()> {
        statements.iter().try_for_each(|statement| self.step(|this| this.statement(statement)))
    }

    fn statement(&mut self, statement: &Statement) -> Ran<()> {
        match statement {
            Statement::Assign { place, value, sink, declares } => {
                let value = self.value(value)?;
                self.store(place, value, *sink, *declares)
            }
            Statement::Call(call) => {
                let value = self.term(call)?;
                let is_unknown = call.builtin.is_none() && self.script.method(call).is_none();
                if is_unknown && value.has(mark::HEADING) && may_turn(&self.script.names[call.name]) {
                    self.turn(SELF, value, call.line);
                }
                Ok(())
            }
            Statement::If { test, then, otherwise, .. } if self.explores() => {
                self.value(test)?;
                self.block(otherwise)?;
                self.block(then)
            }
            Statement::If { site, test, then, otherwise } => {
                let holds = self.holds(*site, test)?;
                self.block(if holds { then } else { otherwise })
            }
            Statement::While { body, .. } if self.explores() => self.block(body),
            Statement::While { line, test, body } => loop {
                let unknown = Gap { kind: GapKind::Syntax, name: SELF, line: *line };
                if !self.value(test)?.value.is_true().ok_or(Stop::Unknown(unknown))? {
                    return Ok(());
                }
                self.block(body)?;
            },
            Statement::Return if self.explores() => Ok(()),
            Statement::Return => Err(Stop::Return),
            Statement::Unreadable { line, mentions, assigns } => {
                let gap = Gap { kind: GapKind::Syntax, name: SELF, line: *line };
                let matters =
                    |&name: &Name| self.variables[name].is_some_and(|value| value.has(mark::HEADING));
                if mentions.iter().any(matters) {
                    return Err(Stop::Unknown(gap));
                }
                for &name in assigns {
                    self.variables[name] = Some(Value::Unknown(gap).marked(0));
                }
                Ok(())
            }
        }
    }

    fn holds(&mut self, site: Site, test: &Expression) -> Ran<bool> {
        let value = self.value(test)?;
        let answers = if let Mode::Follow { answers, .. } = self.mode { answers } else { &[] };
        let answer = || answers.iter().find(|(answered, _)| *answered == site).map(|&(_, answer)| answer);
        let gap = value.gap().unwrap_or(Gap { kind: GapKind::Syntax, name: SELF, line: site.line });
        value.value.is_true().or_else(answer).ok_or(Stop::Unanswered(site, gap))
    }

    pub(super) fn value(&mut self, expression: &Expression) -> Ran<Marked> {
        self.step(|this| match expression {
            Expression::Number(number) => Ok(Value::Number(*number).marked(0)),
            Expression::Term(term) => this.term(term),
            Expression::Logic(settles, parts) => {
                let both = [this.value(&parts[0])?, this.value(&parts[1])?];
                let settled = both.iter().find(|part| part.value.is_true() == Some(*settles));
                let open = both.iter().find(|part| part.value.is_true().is_none());
                Ok(match (settled, open) {
                    (None, Some(open)) => *open,
                    _ => Value::truth(settled.is_some() == *settles).marked(both[0].marks | both[1].marks),
                })
            }
            Expression::Choice(_, parts) if this.explores() => {
                this.value(&parts[0])?;
                let (then, otherwise) = (this.value(&parts[1])?, this.value(&parts[2])?);
                let rank = |value: Marked| (value.has(mark::HEADING), value.has(mark::ANGLE));
                Ok(if rank(otherwise) > rank(then) { otherwise } else { then })
            }
            Expression::Choice(site, parts) => {
                let holds = this.holds(*site, &parts[0])?;
                this.value(&parts[if holds { 1 } else { 2 }])
            }
        })
    }

    pub(super) fn variable(&mut self, term: &Term) -> Marked {
        self.variables[term.name]
            .or_else(|| self.input(term.name))
            .unwrap_or_else(|| gap(GapKind::Name, term).marked(0))
    }

    pub(super) fn input(&mut self, name: Name) -> Option<Marked> {
        let Binding { meaning, may_be_stick, .. } = self.bindings[name];
        self.note_given(name, meaning);
        let Marked { value, marks } = self.inputs.value_of(meaning, name)?;
        Some(value.marked(if may_be_stick { marks | mark::MAYBE_STICK } else { marks }))
    }

    pub(super) fn note_given(&mut self, name: Name, meaning: Meaning) {
        if self.explores() && !self.given.iter().any(|&(given, _)| given == name) {
            self.given.push((name, meaning));
        }
    }
}

//! Finds where the code leaves its result. The last line is no safe guess, so this goes by what depends on what.

use super::evaluator::Event;
use super::meaning::Goal;
use super::names::Words;
use super::syntax::{Script, Sink, Statement};
use super::value::{Name, Value, mark};

#[derive(Clone, Debug)]
pub struct Exit {
    pub goal: Goal,
    /// One, or the two numbers of a pair.
    pub results: Vec<Event>,
}

impl Exit {
    /// The object whose rotation is the result.
    pub fn turned(&self) -> Option<Name> {
        self.results.iter().find(|result| result.sink.is_none()).map(|result| result.name)
    }

    fn has(&self, marks: mark::Marks) -> bool {
        self.results.iter().any(|result| result.value.has(marks))
    }

    fn is_parameter(&self) -> bool {
        self.results.iter().all(|result| result.sink == Some(Sink::Parameter))
    }
}

struct Finder<'a> {
    script: &'a Script,
    /// The last value of each variable that changes with the heading, in order.
    candidates: Vec<Event>,
    /// A variable, and one that an assignment to it reads.
    reads: Vec<(Name, Name)>,
}

/// `events` and `others` are from exploring at two headings.
pub fn find(script: &Script, events: &[Event], others: &[Event], goal: Option<Goal>) -> Option<Exit> {
    let (mut candidates, mut turn) = (Vec::<Event>::new(), None);
    for (event, other) in events.iter().zip(others) {
        if event.sink.is_some() {
            candidates.retain(|earlier| earlier.name != event.name);
        }
        if event.value.has(mark::HEADING) && varies(event, other.value.value) {
            if event.sink.is_some() { candidates.push(*event) } else { turn = turn.or(Some(*event)) }
        }
    }
    let mut reads = Vec::new();
    script.visit(&mut |statement| {
        if let Statement::Assign { place, value, .. } = statement {
            value.visit(&mut |term| reads.push((place.root().name, term.name)));
        }
    });
    let finder = Finder { script, candidates, reads };
    let exit = |goal, result: Option<Event>| result.map(|result| Exit { goal, results: vec![result] });
    let angle = exit(Goal::Angle, finder.best(|event| event.value.has(mark::VELOCITY) && is_angle(event)));
    let (pair, turn) = (finder.pair(), exit(Goal::Facing, turn));
    let yaw = |source| {
        let is_yaw = |event: &Event| is_angle(event) || matches!(event.value.value, Value::Rotation(_));
        exit(Goal::Facing, finder.best(|event| event.value.has(source) && is_yaw(event)))
    };
    let only = |exit: &Option<Exit>, test: &dyn Fn(&Exit) -> bool| exit.clone().filter(test);
    let feeds_pair = |angle: &Exit| angle.results.iter().any(|result| finder.is_used(result, &is_part));
    match goal {
        Some(Goal::Angle) => angle,
        Some(Goal::Pair) => pair,
        Some(Goal::Facing) => turn.or_else(|| yaw(mark::HEADING)),
        None => only(&pair, &Exit::is_parameter)
            .or_else(|| only(&angle, &Exit::is_parameter))
            .or_else(|| only(&turn, &|turn| turn.has(mark::TARGET)))
            .or_else(|| only(&angle, &|angle| angle.has(mark::FACING | mark::AIM) && !feeds_pair(angle)))
            .or_else(|| only(&pair, &|pair| pair.has(mark::FACING | mark::AIM)))
            .or(turn)
            .or_else(|| yaw(mark::TARGET))
            .or(angle)
            .or(pair),
    }
}

fn varies(event: &Event, other: Value) -> bool {
    match (event.value.value, other) {
        (Value::Number(first), Value::Number(second)) => {
            let is_flag =
                first.fract() == 0.0 && second.fract() == 0.0 && first.abs().max(second.abs()) <= 1.0;
            (first - second).abs() > 1e-7 && (!is_flag || event.sink == Some(Sink::Parameter))
        }
        (first, second) => first != second || event.value.gap().is_some(),
    }
}

fn is_angle(event: &Event) -> bool {
    match event.value.value {
        Value::Number(_) | Value::Vector2(_) => event.value.has(mark::ANGLE),
        Value::Rotator(_) | Value::Unknown(_) => true,
        _ => false,
    }
}

/// A pair, or one number of it.
fn is_part(event: &Event) -> bool {
    let is_plain = matches!(event.value.value, Value::Number(_) | Value::Vector2(_) | Value::Vector3(_));
    is_plain && event.value.has(mark::VELOCITY) && !event.value.has(mark::ANGLE)
}

impl Finder<'_> {
    /// Whether a later candidate of some kind is computed from `event`.
    fn is_used(&self, event: &Event, is_of_kind: &dyn Fn(&Event) -> bool) -> bool {
        let later = || self.candidates.iter().skip_while(|other| other.name != event.name).skip(1);
        let mut readers = self.reads.iter().filter(|&&(_, read)| read == event.name);
        readers.any(|&(reader, _)| later().any(|other| other.name == reader && is_of_kind(other)))
    }

    fn best(&self, is_of_kind: impl Fn(&Event) -> bool) -> Option<Event> {
        let rank = |event: &&Event| {
            let words = Words::of(&self.script.names[event.name]);
            let is_aside = words.has("abs last prev previous lean speed pitch");
            let is_named = words.has("direction dir angle strafe");
            let is_plain = matches!(event.value.value, Value::Number(_) | Value::Unknown(_));
            (!is_aside, event.sink, event.value.has(mark::FACING | mark::AIM), is_plain, is_named)
        };
        // A member is a result even if something else is made from it.
        let is_member = |event: &Event| !self.script.declared.contains(&event.name);
        let is_step = |event: &Event| {
            let is_main = |later: &Event| is_of_kind(later) && rank(&later).0;
            let outranks =
                |later: &Event| is_main(later) && (!is_member(event) || rank(&later) >= rank(&event));
            self.is_used(event, &outranks)
        };
        self.candidates.iter().filter(|event| is_of_kind(event) && !is_step(event)).max_by_key(rank).copied()
    }

    fn pair(&self) -> Option<Exit> {
        let is_step =
            |event: &Event| self.is_used(event, &|later| is_part(later) || later.value.gap().is_some());
        let ends: Vec<_> = self.candidates.iter().filter(|event| is_part(event) && !is_step(event)).collect();
        let sink = ends.iter().map(|event| event.sink).max()?;
        let (numbers, vectors): (Vec<Event>, Vec<Event>) = ends
            .into_iter()
            .filter(|event| event.sink == sink)
            .partition(|event| matches!(event.value.value, Value::Number(_)));
        // The world velocity, left in a variable, is not offered as a pair.
        let is_offered =
            |event: &Event| event.sink > Some(Sink::Variable) || event.value.has(mark::FACING | mark::AIM);
        let results = match numbers.len() {
            2 => numbers,
            0 => vec![vectors.into_iter().rfind(is_offered)?],
            _ => return None,
        };
        Some(Exit { goal: Goal::Pair, results })
    }
}

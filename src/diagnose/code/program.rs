//! A script that is ready to run: its names bound, its result found, and the rest cut away.

use glam::{DVec2, DVec3, dvec2};

use super::dialect::{Dialect, family_of};
use super::evaluator::{Evaluator, Event, MAX_STEPS, Mode, Stop};
use super::exit::{self, Exit};
use super::inputs::{Inputs, Sizes, Trial};
use super::meaning::{Choices, Goal, Meaning};
use super::names::{Binding, bindings};
use super::slice::{entry_methods, forget_field_values, slice};
use super::syntax::{Script, Site};
use super::value::{Gap, GapKind, Marked, Name, RETURN, SELF, Value, mark};
use crate::math::{Angle, Engine, Rotator};

/// A run, in cm/s.
pub const SPEED: f64 = 300.0;
/// How many ways through the tests that cannot be answered are tried.
const MAX_PATHS: usize = 200;
const PROBE_HEADINGS: [f64; 4] = [37.0, -112.0, 171.0, -24.0];

/// The result, in the engine's units.
#[derive(Clone, Copy, Debug)]
pub enum Output {
    Number(f64),
    Pair(DVec2),
    /// In the world's frame.
    Facing(Rotator),
}

#[derive(Clone, Debug)]
pub struct Program {
    pub dialect: Dialect,
    pub script: Script,
    pub exit: Exit,
    pub sizes: Sizes,
    /// For the tests that the inputs do not answer.
    pub answers: Vec<(Site, bool)>,
    bindings: Vec<Binding>,
    entry_methods: Vec<usize>,
}

pub struct Ran {
    pub output: Result<Output, Stop>,
    pub marks: mark::Marks,
    pub events: Vec<Event>,
}

impl Program {
    /// Fills `names` even when it fails, since rebinding one may be the cure.
    pub fn new(
        mut script: Script,
        dialect: Dialect,
        choices: &Choices,
        names: &mut Vec<(String, Meaning)>,
    ) -> Result<Self, String> {
        let bindings = bindings(&script, choices, family_of(dialect.engine) == Engine::Godot);
        forget_field_values(&mut script, &bindings);
        let (entry_methods, sizes) = (entry_methods(&script), Sizes { speed: SPEED, guesses: 1.0 });
        let [(stopped, events, given), (_, others, _)] =
            [PROBE_HEADINGS[0], PROBE_HEADINGS[1]].map(|heading| {
                let inputs = Inputs::new(dialect, Trial::level(heading, 20.0), sizes);
                let mut evaluator = Evaluator::new(&script, &bindings, &inputs, Mode::Explore);
                (evaluator.run(&entry_methods), evaluator.events, evaluator.given)
            });
        let listed = |is_needed: &dyn Fn(Name) -> bool| {
            let is_name =
                |name: &str| !name.starts_with(['"', '\'', '“']) && !matches!(name, "null" | "nullptr");
            let given = given
                .iter()
                .filter(|&&(name, _)| name > RETURN && is_needed(name) && is_name(&script.names[name]));
            given.map(|&(name, meaning)| (script.names[name].clone(), meaning)).collect()
        };
        *names = listed(&|_| true);
        stopped.map_err(|stop| explain(&script, stop))?;
        let exit = exit::find(&script, &events, &others, choices.goal)
            .ok_or_else(|| no_result(&script, &events, choices.goal))?;
        let results: Vec<Name> =
            exit.results.iter().filter(|it| it.sink.is_some()).map(|it| it.name).collect();
        let (sliced, is_needed) = slice(&script, &results, exit.turned().is_some());
        *names = listed(&|name| is_needed[name] && !results.contains(&name));
        Ok(Self { dialect, script: sliced, exit, sizes, answers: Vec::new(), bindings, entry_methods })
    }

    pub fn run(&self, trial: Trial) -> Ran {
        let inputs = Inputs::new(self.dialect, trial, self.sizes);
        let mode = Mode::Follow { answers: &self.answers, turned: self.exit.turned() };
        let mut evaluator = Evaluator::new(&self.script, &self.bindings, &inputs, mode);
        let mut marks = 0;
        let output = evaluator.run(&self.entry_methods).and_then(|()| {
            let mut read = |result: &Event| {
                let gap = |kind| Stop::Unknown(Gap { kind, name: result.name, line: result.line });
                let value: Marked = match result.sink {
                    None => evaluator.body,
                    Some(_) => evaluator.variables[result.name].ok_or(Stop::Return)?,
                };
                marks |= value.marks;
                value.gap().map_or(Ok(()), |gap| Err(Stop::Unknown(gap)))?;
                self.output(value.value, &inputs).ok_or(gap(GapKind::Syntax))
            };
            let mut outputs = self.exit.results.iter().map(&mut read);
            match (outputs.next().ok_or(Stop::Return)??, outputs.next().transpose()?) {
                (Output::Number(first), Some(Output::Number(second))) => {
                    Ok(Output::Pair(dvec2(first, second)))
                }
                (only, _) => Ok(only),
            }
        });
        Ran { output, marks, events: evaluator.events }
    }

    fn output(&self, value: Value, inputs: &Inputs) -> Option<Output> {
        Some(match (self.exit.goal, value) {
            (_, Value::Number(number)) => Output::Number(number),
            // A blend space on direction and speed.
            (Goal::Angle, Value::Vector2(both)) => Output::Number(both.x),
            (Goal::Angle, Value::Rotator(degrees)) => Output::Number(degrees.y),
            (Goal::Pair, Value::Vector2(pair)) => Output::Pair(pair),
            (Goal::Pair, Value::Vector3(local)) if self.dialect.engine.is_2d() => {
                Output::Pair(local.truncate())
            }
            (Goal::Pair, Value::Vector3(local)) => {
                Output::Pair(DVec2::from([DVec3::Y, DVec3::X].map(|axis| local.dot(inputs.local_axis(axis)))))
            }
            (Goal::Facing, _) => Output::Facing(inputs.facing(value.rotation().filter(|it| it.is_finite())?)),
            _ => return None,
        })
    }

    /// Answers the tests that the inputs do not, so that the result is reached.
    /// It fails if two ways reach it and disagree, for then the answer matters.
    pub fn answer_tests(&mut self) -> Result<(), String> {
        let (mut open, mut tried) = (vec![(Vec::new(), None)], 0);
        let (mut found, mut failure) = (None::<(Vec<(Site, bool)>, Vec<f64>)>, None);
        let mut tests: Vec<(Site, Gap)> = Vec::new();
        while let Some((answers, test)) = open.pop() {
            tried += 1;
            tests.extend(test);
            if tried > MAX_PATHS {
                return Err("The result depends on too many tests whose answers are not known.".to_owned());
            }
            self.answers = answers;
            match self.probe() {
                Err((Stop::Unanswered(site, gap), _)) => open.extend(
                    [true, false]
                        .map(|answer| ([&self.answers[..], &[(site, answer)]].concat(), Some((site, gap)))),
                ),
                Err((Stop::Return, _)) => {}
                Err((stop @ Stop::Unknown(Gap { kind: GapKind::Name, .. }), false)) => failure = Some(stop),
                Err((stop, _)) => return Err(explain(&self.script, stop)),
                Ok(angles) if angles[..PROBE_HEADINGS.len()].iter().all(|&angle| same(angle, angles[0])) => {}
                Ok(angles) => match &found {
                    None => found = Some((self.answers.clone(), angles)),
                    Some((_, first)) if first.iter().zip(&angles).all(|(&old, &new)| same(old, new)) => {}
                    Some((first, _)) => {
                        let differs =
                            |site| first.iter().any(|it| it.0 == site && !self.answers.contains(it));
                        let test = tests.iter().rfind(|&&(site, _)| differs(site));
                        return Err(test.map_or_else(String::new, |&(site, gap)| self.open_test(site, gap)));
                    }
                },
            }
        }
        let unreached = || "The result is never reached, or never changes as the character moves.".to_owned();
        self.answers =
            found.ok_or_else(|| failure.map_or_else(unreached, |stop| explain(&self.script, stop)))?.0;
        Ok(())
    }

    /// A number for each of a few trials. An error also says whether the heading went into the value.
    fn probe(&self) -> Result<Vec<f64>, (Stop, bool)> {
        let jump = Trial { vertical_speed: self.sizes.speed, ..Trial::level(-65.0, 140.0) };
        let level = PROBE_HEADINGS.map(|heading| Trial::level(heading, 20.0));
        let probe = |trial| {
            let Ran { output, marks, .. } = self.run(trial);
            Ok(match output.map_err(|stop| (stop, marks & mark::HEADING != 0))? {
                Output::Number(number) => number,
                Output::Pair(pair) => Angle::of(pair).unwrap_or_default().degrees(),
                Output::Facing(rotation) => rotation.yaw.degrees(),
            })
        };
        level.into_iter().chain((!self.dialect.engine.is_2d()).then_some(jump)).map(probe).collect()
    }

    fn open_test(&self, site: Site, gap: Gap) -> String {
        let why = match gap.kind {
            GapKind::Name | GapKind::Function => explain(&self.script, Stop::Unknown(gap)),
            _ => "Its answer is not known. Give its numbers values, or paste only one side.".to_owned(),
        };
        format!("The result depends on the test on line {}. {why}", site.line)
    }
}

fn same(first: f64, second: f64) -> bool {
    (first - second).abs() < 1e-6
}

pub fn explain(script: &Script, stop: Stop) -> String {
    let Gap { kind, name, line } = match stop {
        Stop::Return => return "For some directions the result is never set.".to_owned(),
        Stop::TooLong => {
            return format!(
                "The code takes over {MAX_STEPS} steps, or its calls go too deep. If it loops forever, paste only the loop's body."
            );
        }
        Stop::Unanswered(site, _) => {
            return format!("The answer to the test on line {} is not known.", site.line);
        }
        Stop::Unknown(gap) => gap,
    };
    let name = &script.names[name];
    match kind {
        GapKind::Name => {
            format!("What {name} holds on line {line} is not known. Choose it, or give it a value.")
        }
        GapKind::Function => {
            format!("The function {name} on line {line} is not known. Paste it too, or write it out.")
        }
        GapKind::Arguments => format!("On line {line}, {name} is used in a way that is not understood."),
        GapKind::NotFinite => format!("On line {line}, {name} gives something that is not a finite number."),
        GapKind::Syntax => format!(
            "Line {line} could not be read. If it is a for, switch or match, paste only the lines inside it."
        ),
    }
}

fn no_result(script: &Script, events: &[Event], goal: Option<Goal>) -> String {
    let wanted = match goal {
        Some(Goal::Angle) => "an angle from the velocity",
        Some(Goal::Pair) => "two numbers from the velocity",
        Some(Goal::Facing) => "a rotation from the target",
        None => "an angle or a pair from the velocity, or a rotation from the target",
    };
    let mut unreadable = None;
    script.visit(&mut |statement| {
        if let super::syntax::Statement::Unreadable { line, .. } = *statement {
            unreadable.get_or_insert(Gap { kind: GapKind::Syntax, name: SELF, line });
        }
    });
    let gaps = events.iter().filter_map(|event| event.value.gap());
    let hint = gaps.max_by_key(|gap| gap.kind == GapKind::Function).or(unreadable);
    let hint = hint.map_or_else(String::new, |gap| format!(" {}", explain(script, Stop::Unknown(gap))));
    format!("No result was found: nothing here computes {wanted}.{hint}")
}

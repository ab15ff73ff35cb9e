//! Checks pasted code from start to end, and holds the verdict.

use std::collections::BTreeMap;

use super::cause::Cause;
use super::convention::Outcome;
use super::corrected::corrected;
use super::dialect::Dialect;
use super::inputs::{Inputs, Trial};
use super::judge::{Findings, HEADINGS, Judge, YAWS, cell};
use super::meaning::{Choices, Goal, Meaning};
use super::parser::parse;
use super::program::Program;
use super::tokens::tokens;
use super::value::{Value, to_euler};
use crate::math::Engine;
use crate::named::Named as _;

const MAX_LINES: usize = 200;
pub const MAX_BYTES: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Checked {
    pub goal: Goal,
    /// The engine that the code was read as, which may not be the one picked.
    pub engine: Engine,
    pub is_right: bool,
    /// Empty for right code, and for wrong code that no known mistake fits.
    pub causes: Vec<Cause>,
    pub caveats: Vec<String>,
    /// It may settle on the right value, but its smoother ignores the wrap at ±180°.
    pub smooths_across_seam: bool,
    /// Sentences. The names' meanings are listed separately.
    pub assumed: Vec<String>,
    /// The simplest input that shows the fault. `None` for right code.
    pub fault: Option<Trial>,
    pub corrected: String,
    pub map: ErrorMap,
    judge: Judge,
}

/// How far the code is from the truth on level ground, for each heading and yaw.
#[derive(Clone, Debug)]
pub struct ErrorMap {
    errors: Vec<f64>,
}

impl ErrorMap {
    /// Columns, from −180° to 180°.
    pub const HEADINGS: usize = HEADINGS;
    /// Rows, from −180° to 180°.
    pub const YAWS: usize = YAWS;

    /// The trial in the middle of a cell.
    pub fn trial(column: usize, row: usize) -> Trial {
        cell(column, row)
    }

    /// Degrees, positive where the code is to the right of the truth.
    pub fn error(&self, column: usize, row: usize) -> f64 {
        self.errors.get(row * HEADINGS + column).copied().unwrap_or_default()
    }
}

/// One run of the code.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// `None` if the code gives no result for this input.
    pub outcome: Option<Outcome>,
    /// The value of each line that the result depends on, by its number from 1. In the engine's units.
    pub lines: BTreeMap<usize, String>,
}

/// The error is a sentence that says why there is no verdict. With or without one, `names` gets the names that
/// the code does not define, and what each was taken to be.
pub fn check(
    text: &str,
    engine: Engine,
    choices: &Choices,
    names: &mut Vec<(String, Meaning)>,
) -> Result<Checked, String> {
    let judge = Judge::new(&prepare(text, engine, choices, names)?)?;
    let Findings { fault, causes, caveats, smooths_across_seam, errors } = judge.findings()?;
    let (goal, read_as) = (judge.program.exit.goal, judge.program.dialect.engine);
    Ok(Checked {
        goal,
        engine: read_as,
        is_right: fault.is_none(),
        causes,
        caveats,
        smooths_across_seam,
        assumed: assumed(&judge, engine),
        fault,
        corrected: corrected(read_as, goal),
        map: ErrorMap { errors },
        judge,
    })
}

pub fn check_size(text: &str) -> Result<(), String> {
    if text.len() > MAX_BYTES {
        return Err(format!(
            "That is over {MAX_BYTES} characters. Paste only the lines that compute the result."
        ));
    }
    Ok(())
}

fn prepare(
    text: &str,
    engine: Engine,
    choices: &Choices,
    names: &mut Vec<(String, Meaning)>,
) -> Result<Program, String> {
    check_size(text)?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('−', "-").replace(['“', '”'], "\"");
    if text.trim_end().lines().count() > MAX_LINES {
        return Err(format!("That is over {MAX_LINES} lines. Paste only those that compute the result."));
    }
    let tokens = tokens(&text);
    let dialect = Dialect::of(&tokens, engine)?;
    Program::new(parse(&tokens, dialect.engine)?, dialect, choices, names)
}

fn assumed(judge: &Judge, picked: Engine) -> Vec<String> {
    let Program { dialect, script, exit, answers, .. } = &judge.program;
    let mut assumed = Vec::new();
    if dialect.engine != picked {
        assumed.push(format!(
            "The code is for {}, so it was not read as {}.",
            dialect.engine.label(),
            picked.label()
        ));
    }
    let places = exit.results.iter().map(|result| match (result.sink, &*script.names[result.name]) {
        (None, _) => format!("the rotation set on line {}", result.line),
        (_, "return") => format!("what line {} returns", result.line),
        (_, name) => format!("{name} on line {}", result.line),
    });
    let places = places.collect::<Vec<_>>().join(" and ");
    assumed.push(format!("The result is {places}, read as {}.", judge.convention.describe(dialect.engine)));
    assumed
        .extend(answers.iter().map(|(site, answer)| format!("The test on line {} is {answer}.", site.line)));
    if judge.closes_in {
        assumed.push("It turns a little in each frame, and is judged by where it settles.".to_owned());
    }
    assumed
}

impl Checked {
    pub fn speed(&self) -> f64 {
        self.judge.program.sizes.speed
    }

    pub fn run(&self, trial: Trial) -> Run {
        let program = &self.judge.program;
        let (ran, inputs) = (program.run(trial), Inputs::new(program.dialect, trial, program.sizes));
        let lines =
            ran.events.iter().filter_map(|event| Some((event.line, short_text(event.value.value, &inputs)?)));
        Run { lines: lines.collect(), outcome: self.judge.read(ran.output, trial).ok() }
    }
}

fn short_text(value: Value, inputs: &Inputs) -> Option<String> {
    let number = |number: f64| format!("{}", (number * 100.0).round() / 100.0 + 0.0);
    let list =
        |numbers: &[f64]| format!("({})", numbers.iter().copied().map(number).collect::<Vec<_>>().join(", "));
    Some(match value {
        Value::Number(value) => number(value),
        Value::Vector2(vector) => list(&vector.to_array()),
        Value::Vector3(vector) => list(&vector.to_array()),
        Value::Rotator(degrees) => {
            format!("P={} Y={} R={}", number(degrees.x), number(degrees.y), number(degrees.z))
        }
        Value::Rotation(_) | Value::Transform(..) => {
            let (rotation, engine) = (value.rotation().filter(|it| it.is_finite())?, inputs.dialect.engine);
            let yaw = if engine.is_2d() {
                to_euler(rotation).z.to_degrees()
            } else {
                engine.convert_rotation(inputs.facing(rotation)).yaw.degrees()
            };
            format!("yaw {}°", number(yaw))
        }
        Value::Object(..) | Value::Unknown(_) => return None,
    })
}

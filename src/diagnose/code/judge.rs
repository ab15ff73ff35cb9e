//! Runs a program over headings and yaws, then with a jump and a pitch, and says what is wrong.

use super::cause::{Cause, TOLERANCE, facing_causes};
use super::convention::{Convention, Outcome};
use super::evaluator::Stop;
use super::inputs::Trial;
use super::meaning::Goal;
use super::program::{Output, Program, SPEED, explain};
use super::value::{SELF, mark};
use crate::diagnose::finder::{Order, find};
use crate::diagnose::frame::{Frame, Rounding};
use crate::sim::mistake::Mistake;

pub const HEADINGS: usize = 36;
pub const YAWS: usize = 24;
/// Tried in turn, since code may clamp a pair to 1 m/s or ignore a slow walk. cm/s.
const SPEEDS: [f64; 3] = [SPEED, 90.0, 1500.0];
/// 17 shares no factor with 36 or 24, so every 17th cell samples all of the map's rows and columns.
const SAMPLE_EVERY: usize = 17;
const PITCH: f64 = 30.0;
/// An error that stays below this may be a dead zone, or snapping to eight ways. Degrees.
const ROUGH: f64 = 45.0;
const SIMPLE_ANGLES: [f64; 8] = [0.0, 90.0, -90.0, 45.0, -45.0, 135.0, -135.0, 180.0];

/// The middle of a cell of the map. Columns are headings and rows are yaws, both from −180°.
pub fn cell(column: usize, row: usize) -> Trial {
    let middle = |index: usize, count: usize| (index as f64 + 0.5) * 360.0 / count as f64 - 180.0;
    Trial::level(middle(column, HEADINGS), middle(row, YAWS))
}

fn cells() -> impl Iterator<Item = Trial> {
    (0..HEADINGS * YAWS).map(|index| cell(index % HEADINGS, index / HEADINGS))
}

fn samples() -> impl Iterator<Item = Trial> {
    cells().step_by(SAMPLE_EVERY)
}

/// A program, and how its result is read.
#[derive(Clone, Debug)]
pub struct Judge {
    pub program: Program,
    pub convention: Convention,
    /// It turns part of the way in each frame, and so ends facing the target.
    pub closes_in: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// `None` if the code is right.
    pub fault: Option<Trial>,
    pub causes: Vec<Cause>,
    pub caveats: Vec<String>,
    pub smooths_across_seam: bool,
    pub errors: Vec<f64>,
}

impl Judge {
    pub fn new(program: &Program) -> Result<Self, String> {
        let mut first = None;
        for speed in SPEEDS {
            let mut program = program.clone();
            program.sizes.speed = speed;
            match Self::at_speed(program) {
                Ok(judge) if judge.first_wrong(samples()).is_none() => return Ok(judge),
                other => {
                    first =
                        first.filter(|first: &Result<_, _>| first.is_ok() || other.is_err()).or(Some(other));
                }
            }
        }
        first.unwrap_or_else(|| Err(String::new()))
    }

    fn at_speed(mut program: Program) -> Result<Self, String> {
        program.answer_tests()?;
        let mut largest = 0.0_f64;
        for trial in samples() {
            if let Output::Number(number) =
                program.run(trial).output.map_err(|stop| explain(&program.script, stop))?
            {
                largest = largest.max(number.abs());
            }
        }
        let accepted = Convention::accepted(&program, largest);
        let mut judge = Self { program, convention: accepted[0], closes_in: false };
        // Failing a right reading, most mistakes leave the unrotated character right.
        let zero = judge.program.dialect.engine.zero_yaw().degrees();
        let mut rank = |convention: &Convention| {
            judge.convention = *convention;
            let unrotated = samples().map(|trial| Trial { yaw: zero, ..trial });
            (judge.first_wrong(samples()).is_some(), judge.first_wrong(unrotated).is_some())
        };
        judge.convention = accepted.iter().copied().min_by_key(&mut rank).unwrap_or(accepted[0]);
        judge.closes_in = judge.program.exit.turned().is_some()
            && judge.first_wrong(samples()).is_some()
            && judge.always_gets_closer();
        Ok(judge)
    }

    fn always_gets_closer(&self) -> bool {
        let near = [-0.2, 0.2].map(|offset| Trial::level(40.0 + offset, 40.0));
        near.into_iter().chain(cells()).all(|trial| {
            let before = Outcome::Facing(trial.rotation()).error(trial).abs();
            self.outcome(trial).is_ok_and(|after| after.error(trial).abs() < before - 1e-9)
        })
    }

    pub fn read(&self, output: Result<Output, Stop>, trial: Trial) -> Result<Outcome, Stop> {
        let outcome =
            self.convention.outcome(output?, trial, self.program.dialect.engine).ok_or(Stop::Return)?;
        Ok(if self.closes_in {
            Outcome::Facing(Trial::level(0.0, trial.heading).rotation())
        } else {
            outcome
        })
    }

    fn outcome(&self, trial: Trial) -> Result<Outcome, Stop> {
        self.read(self.program.run(trial).output, trial)
    }

    pub fn first_wrong(&self, trials: impl IntoIterator<Item = Trial>) -> Option<Trial> {
        trials
            .into_iter()
            .find(|&trial| self.outcome(trial).is_ok_and(|it| it.error(trial).abs() > TOLERANCE))
    }

    /// `like` gives the pitch and the vertical speed.
    fn simplest_wrong(&self, like: Trial) -> Option<Trial> {
        let zero = self.program.dialect.engine.zero_yaw().degrees();
        let turned = |angle: f64| crate::math::Angle::from_degrees(zero + angle).degrees();
        let simple = SIMPLE_ANGLES.into_iter().flat_map(|yaw| SIMPLE_ANGLES.map(|heading| (heading, yaw)));
        let simple = simple.map(|(heading, yaw)| Trial::level(turned(heading), turned(yaw)));
        let posed = |trial: Trial| Trial { heading: trial.heading, yaw: trial.yaw, ..like };
        let sampled = self.first_wrong(samples().map(posed))?;
        self.first_wrong(simple.map(posed)).or(Some(sampled))
    }

    /// Whether `other` gives the same results, once `change` is made to each trial.
    fn agrees(&self, other: &Self, like: Trial, change: impl Fn(Trial) -> Trial) -> bool {
        samples().map(|trial| Trial { heading: trial.heading, yaw: trial.yaw, ..like }).all(|trial| {
            let errors = (self.outcome(trial), other.outcome(change(trial)));
            matches!(errors, (Ok(own), Ok(other)) if (own.error(trial) - other.error(trial)).abs() < 1e-4)
        })
    }

    pub fn findings(&self) -> Result<Findings, String> {
        let (mut marks, mut level) = (0, Vec::new());
        for trial in cells() {
            let ran = self.program.run(trial);
            marks |= ran.marks;
            level.push((
                trial,
                self.read(ran.output, trial).map_err(|stop| explain(&self.program.script, stop))?,
            ));
        }
        let errors = level.iter().map(|&(trial, outcome)| outcome.error(trial)).collect();
        let mut findings = Findings { errors, ..Findings::default() };
        if let Some(&(wrong, _)) =
            level.iter().find(|&&(trial, outcome)| outcome.error(trial).abs() > TOLERANCE)
        {
            findings.fault = self.simplest_wrong(Trial::default()).or(Some(wrong));
            findings.causes = self.level_causes(&level);
            self.doubt(&findings, marks).map_or(Ok(()), Err)?;
        } else if !self.program.dialect.engine.is_2d() {
            self.judge_heights(&mut findings, marks);
        }
        self.add_caveats(&mut findings, marks);
        Ok(findings)
    }

    fn level_causes(&self, level: &[(Trial, Outcome)]) -> Vec<Cause> {
        let (engine, goal) = (self.program.dialect.engine, self.program.exit.goal);
        let (mut frames, mut yaws) = (Vec::new(), Vec::new());
        for &(trial, outcome) in level.iter().step_by(SAMPLE_EVERY) {
            match outcome {
                Outcome::Facing(rotation) => yaws.push((trial, rotation.yaw.degrees())),
                Outcome::Direction(observed) => {
                    let (velocity, rotation) = (trial.velocity(self.program.sizes.speed), trial.rotation());
                    frames.push(Frame {
                        velocity,
                        rotation,
                        aim: None,
                        observed,
                        rounding: Rounding::default(),
                    });
                }
            }
        }
        if goal == Goal::Facing {
            return facing_causes(&yaws, engine);
        }
        // Code is exact, so a cause that explains only some of the trials is not its cause.
        let verdict = find(&frames, engine, Order::Separate);
        let cause = verdict.causes.iter().find(|cause| cause.explains == verdict.wrong_frames());
        cause.into_iter().flat_map(|cause| &cause.mistakes).map(|&mistake| Cause::of(mistake)).collect()
    }

    /// Why a result that looks wrong may only be misread.
    fn doubt(&self, findings: &Findings, marks: mark::Marks) -> Option<String> {
        let Program { exit, script, .. } = &self.program;
        let has = |id| findings.causes.iter().any(|cause| cause.id == id);
        let is_unexplained = findings.causes.is_empty();
        let mut scaled = self.clone();
        scaled.program.sizes.guesses = 1.7;
        let worst = findings.errors.iter().fold(0.0_f64, |worst, error| worst.max(error.abs()));
        let may_be_child =
            exit.turned() != Some(SELF) || script.names.iter().any(|name| name.starts_with("local"));
        let turned = |trial: Trial| Trial { yaw: trial.yaw + 70.0, ..trial };
        let doubt = if !self.agrees(&scaled, Trial::default(), |trial| trial) {
            "The result depends on the size of a number that is not given. Give each such name a value."
        } else if marks & mark::MAYBE_STICK != 0
            && (is_unexplained || has("world-velocity") || has("local-velocity"))
        {
            "This may be stick input, which can be right as it is. If it is the world velocity, choose that for its name."
        } else if marks & mark::AIM != 0 && marks & mark::FACING != 0 {
            "The result depends on both the aim and the body, and what is meant by that is not known."
        } else if has("relative-as-absolute") && may_be_child {
            "This may turn a child inside its parent, and the parent's rotation is not known."
        } else if is_unexplained && exit.goal == Goal::Facing && !self.agrees(self, Trial::default(), turned)
        {
            "It turns from its present facing, and where it settles could not be worked out."
        } else if is_unexplained && worst <= ROUGH {
            return Some(format!(
                "It is never more than {worst:.0}° out. That may be rounding or a dead zone, on purpose."
            ));
        } else {
            return None;
        };
        Some(doubt.to_owned())
    }

    fn judge_heights(&self, findings: &mut Findings, marks: mark::Marks) {
        let goal = self.program.exit.goal;
        let jump = Trial { vertical_speed: self.program.sizes.speed, ..Trial::default() };
        let pitched = Trial { pitch: PITCH, ..Trial::default() };
        if let Some(trial) = self.simplest_wrong(jump) {
            findings.fault = Some(trial);
            findings.causes.push(match goal {
                Goal::Facing => Cause::tilt(),
                _ => Cause::of(Mistake::VerticalVelocity),
            });
        } else if goal == Goal::Facing {
            if matches!(self.outcome(jump), Ok(Outcome::Facing(rotation)) if rotation.pitch.degrees().abs() > TOLERANCE)
            {
                findings
                    .caveats
                    .push("It leans toward a higher target. To stay upright, flatten the direction.".into());
            }
        } else if let Some(trial) = self.simplest_wrong(pitched) {
            let flattens_velocity = self.program.run(jump).marks & mark::ENGINE_FLATTENED == 0
                && self.agrees(self, pitched, |trial| Trial { vertical_speed: jump.vertical_speed, ..trial });
            if flattens_velocity {
                findings.fault = Some(trial);
                findings.causes.push(Cause::of(Mistake::PitchLeftIn));
            } else {
                let base = if marks & mark::AIM == 0 { "body pitches" } else { "aim is high or low" };
                findings.caveats.push(format!("It uses the whole rotation, so it veers when the {base}."));
            }
        }
    }

    fn add_caveats(&self, findings: &mut Findings, marks: mark::Marks) {
        let Program { dialect, exit, sizes, .. } = &self.program;
        let has = |id| findings.causes.iter().any(|cause| cause.id == id);
        let mut resting = self.clone();
        resting.program.sizes.speed = 0.0;
        let fall = Trial { vertical_speed: -500.0, ..Trial::default() };
        let strafes_in_fall = findings.fault.is_none()
            && exit.goal == Goal::Angle
            && !dialect.engine.is_2d()
            && resting.outcome(fall).is_ok_and(|outcome| outcome.error(fall).abs() > TOLERANCE);
        let mut other_version = self.clone();
        other_version.program.dialect.is_godot_3 ^= true;
        let version = (marks & mark::VERSION != 0).then(|| {
            let (read, other) = if dialect.is_godot_3 { (3, 4) } else { (4, 3) };
            let verdict = if other_version.first_wrong(samples()).is_none() { "right" } else { "wrong" };
            format!("This is for Godot {read}. In Godot {other}, angle_to_point is reversed and this code is {verdict}.")
        });
        let smooths_angle = exit.goal == Goal::Angle && exit.results[0].value.has(mark::ANGLE);
        let swings = marks & mark::PLAIN_SMOOTHING != 0 && (smooths_angle || exit.goal == Goal::Facing);
        let caveats = [
            (
                swings && smooths_angle,
                "The smoother treats the angle as a plain number, so it swings through 0 when backing up. Smooth the wrapped difference instead.",
            ),
            (
                swings && !smooths_angle,
                "The smoother does not know that angles wrap, so it can turn the long way or stall behind. Smooth the wrapped difference instead.",
            ),
            (
                marks & mark::AIM != 0,
                "It measures from the aim. That is right only while the body turns with the aim; if not, the legs follow the camera.",
            ),
            (strafes_in_fall, "In a straight fall it does not give 0. Use it only above some ground speed."),
            (
                has("world-velocity") && dialect.engine.is_2d(),
                "If your character never rotates and you pick a sprite, the world velocity is right.",
            ),
            (
                findings.fault.is_none() && sizes.speed < SPEED,
                "It holds at a slow walk or a short distance, but not at 3 m/s or 3 m.",
            ),
            (
                findings.fault.is_none() && sizes.speed > SPEED,
                "It holds at a sprint or a long distance, but not at 3 m/s or 3 m.",
            ),
        ];
        findings
            .caveats
            .extend(caveats.iter().filter(|(applies, _)| *applies).map(|&(_, text)| text.to_owned()));
        findings.caveats.extend(version);
        findings.smooths_across_seam = swings;
    }
}

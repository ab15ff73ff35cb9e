//! Tries the correct code, then each mistake, then each two, and keeps what fits best.

use super::fit::{Fit, Lag};
use super::pattern::{constant_offset, median, pattern};
use super::remarks;
use super::sample::{Order, Sample, excerpt, samples, wrap};
use super::smoothing::Law;
use super::suspect::{Slip, Suspect};
use crate::diagnose::frame::Frame;
use crate::diagnose::verdict::{Cause, Judged, Verdict};
use crate::math::{Engine, GroundPattern};

const EVERY_LAW: [Law; 3] = [Law::Exponential, Law::ConstantRate, Law::Spring];
/// How many of the suspects that fit an excerpt best are checked against the whole log.
const SHORTLIST: usize = 12;
/// With fewer different frames than this, some two mistakes fit by chance.
const FEWEST_FRAMES_FOR_TWO: usize = 3;

pub fn find(frames: &[Frame], engine: Engine, order: Order) -> Verdict {
    let samples = samples(frames, engine, order);
    let correct = Suspect { slips: Vec::new(), engine };
    let unlagged = Fit::new(&correct, Lag::None, &samples);
    let mut causes: Vec<Cause> = Vec::new();
    let mut judge = unlagged.clone();
    if unlagged.misses > 0 {
        let sound = with_sound_lag(&unlagged, &samples);
        let mut fits = shortlist(&samples, if sound.misses > 0 { &sound } else { &unlagged });
        fits.retain(|fit| fit.cost() < sound.cost());
        judge = sound;
        let mut lowest_cost = None;
        for fit in fits {
            if lowest_cost.is_some_and(|cost| fit.cost() > cost) {
                break;
            }
            // The wrong frames are those that correct code with the same lag would not give.
            let alike = Fit::new(&correct, fit.lag.for_suspect(&correct), &samples);
            let Some(cause) = as_cause(&fit, if lowest_cost.is_some() { &judge } else { &alike }) else {
                continue;
            };
            if lowest_cost.is_none() {
                (lowest_cost, judge) = (Some(fit.cost()), alike);
            }
            if causes.iter().all(|known| known.mistakes != cause.mistakes) {
                causes.push(cause);
            }
        }
    }
    let mut remarks = Vec::from_iter(remarks::lag(judge.lag, &causes));
    if causes.is_empty() && judge.misses > 0 {
        remarks.push(pattern(&samples, &judge.missed, engine));
    } else {
        remarks.extend(remarks::record_next(&samples, causes.len()));
    }
    let judged = frames.iter().zip(judge.missed).map(|(frame, is_wrong)| Judged {
        expected: GroundPattern::default().direction(frame.velocity, frame.rotation),
        is_wrong,
    });
    Verdict { frames: judged.collect(), causes, remarks }
}

/// The correct code, with lag if that accounts for nearly the whole log.
fn with_sound_lag(unlagged: &Fit, samples: &[Sample]) -> Fit {
    let Fit { suspect, missed, .. } = unlagged;
    let laws = if may_be_smoothed(samples) { &EVERY_LAW[..] } else { &[] };
    let lag = Fit::best(suspect, &excerpt(samples, missed), laws, Lag::None).lag;
    let lagged = Fit::new(suspect, lag, samples);
    if lagged.misses > samples.len() / 10 { unlagged.clone() } else { lagged }
}

/// On a steady turn any offset or scale looks like smoothing, so smoothing must be seen to change its pace.
fn may_be_smoothed(samples: &[Sample]) -> bool {
    samples.windows(2).any(|two| two[1].follows && two[0].frame.observed != two[1].frame.observed)
        && constant_offset(samples).is_none()
        && !(is_one_steady_turn(samples) && (keeps_one_pace(samples) || shakes(samples)))
}

/// The likeliest suspects, fitted to the whole log. Equals stay in the order of the mistakes.
fn shortlist(samples: &[Sample], correct: &Fit) -> Vec<Fit> {
    let (engine, excerpt) = (correct.suspect.engine, excerpt(samples, &correct.missed));
    let slips = Slip::all(samples, engine);
    let singles: Vec<Suspect> = slips.iter().map(|&slip| Suspect { slips: vec![slip], engine }).collect();
    let doubles = if varies_enough(samples) { doubles(&slips, engine) } else { Vec::new() };
    let single_laws = if may_be_smoothed(samples) { &EVERY_LAW[..] } else { &[] };
    let double_laws =
        if is_one_steady_turn(samples) { &[] } else { &single_laws[..single_laws.len().min(1)] };
    let mut fits: Vec<Fit> = Vec::new();
    // From the cheapest to try to the dearest, until something fits every frame.
    for (suspects, laws) in
        [(&singles, &[][..]), (&doubles, &[]), (&singles, single_laws), (&doubles, double_laws)]
    {
        if fits.first().is_some_and(|best| best.misses == 0) {
            break;
        }
        let known = fits.first().map_or(correct.lag, |best| best.lag);
        for suspect in suspects {
            let fit = Fit::best(suspect, &excerpt, laws, known);
            if !fits.iter().any(|old| old.suspect.slips == suspect.slips && old.cost() <= fit.cost()) {
                fits.push(fit);
            }
        }
        fits.sort_by_key(Fit::cost);
    }
    if excerpt.len() < samples.len() {
        fits.truncate(SHORTLIST);
        fits.retain(|fit| fit.misses <= excerpt.len() / 2);
        fits = fits.iter().map(|fit| Fit::new(&fit.suspect, fit.lag, samples)).collect();
        fits.sort_by_key(Fit::cost);
    }
    fits
}

/// With so little to go on, some two mistakes and a rate of smoothing fit nearly any error.
fn is_one_steady_turn(samples: &[Sample]) -> bool {
    let bend =
        |three: &[Sample]| wrap(three[0].direction() - 2.0 * three[1].direction() + three[2].direction());
    samples.windows(3).all(|three| bend(three).abs() <= three[1].seen.tolerance)
}

fn keeps_one_pace(samples: &[Sample]) -> bool {
    let steps = || samples.windows(2).map(|two| wrap(two[1].seen.degrees - two[0].seen.degrees));
    let usual = median(steps()).unwrap_or_default();
    let changes = steps().filter(|step| (step - usual).abs() > usual.abs() / 20.0).count();
    usual != 0.0 && changes <= samples.len() / 50
}

fn shakes(samples: &[Sample]) -> bool {
    let step = |two: &[Sample]| wrap(two[1].seen.degrees - two[0].seen.degrees);
    samples.windows(3).filter(|three| step(three) * step(&three[1..]) < 0.0).count() > 2 + samples.len() / 10
}

fn doubles(slips: &[Slip], engine: Engine) -> Vec<Suspect> {
    let after =
        |(index, &first): (usize, &Slip)| slips[index + 1..].iter().map(move |&second| [first, second]);
    let both = slips.iter().enumerate().flat_map(after);
    both.filter(|[first, second]| first.mistake() != second.mistake())
        .map(|slips| Suspect { slips: slips.to_vec(), engine })
        .collect()
}

fn varies_enough(samples: &[Sample]) -> bool {
    let inputs = |sample: &Sample| (sample.frame.velocity, sample.frame.rotation);
    samples.windows(2).filter(|two| inputs(&two[0]) != inputs(&two[1])).count() + 1 >= FEWEST_FRAMES_FOR_TWO
}

/// A cause explains the wrong frames and contradicts none of the others, but for a few strays in a long log.
fn as_cause(fit: &Fit, correct: &Fit) -> Option<Cause> {
    let frames = fit.missed.len();
    let explains =
        fit.missed.iter().zip(&correct.missed).filter(|&(&missed, &wrong)| wrong && !missed).count();
    let unexplained = correct.misses - explains;
    let contradicts = fit.misses - unexplained;
    let fewest = if fit.lag == Lag::None { 1 } else { 3 };
    let are_strays =
        unexplained <= correct.misses / 5 || (explains >= unexplained.max(3) && unexplained <= frames / 20);
    (explains >= fewest && are_strays && contradicts <= (frames / 50).min(explains / 10))
        .then(|| Cause { mistakes: fit.suspect.slips.iter().map(|slip| slip.mistake()).collect(), explains })
}

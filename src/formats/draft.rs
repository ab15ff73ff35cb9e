//! What the three readers share: collecting samples, and deciding what the axes mean.

use glam::DVec2;

use super::axis_guess::{has_direction_across, is_speed_line, own_motion};
use super::found::Imported;
use crate::blend::axes::{AxisKind, HalfAxis};
use crate::blend::names::words_of;
use crate::blend::space::{
    BlendSettings, MAX_COORDINATE, MAX_NAME_BYTES, MAX_PLAY_RATE, MAX_SAMPLES, MIN_RANGE, Sample,
};
use crate::math::Bounds;
use crate::named::Named as _;

/// Ends the name of a clip that is played backward, which is not the same clip as its twin.
pub const REVERSED: &str = " (reversed)";

const SIDEWAYS_WORDS: [&str; 7] = ["horizontal", "right", "strafe", "side", "sideways", "lateral", "h"];
const FORWARD_WORDS: [&str; 5] = ["vertical", "forward", "fwd", "front", "v"];

#[derive(Default)]
pub struct Draft {
    pub settings: BlendSettings,
    notes: Vec<String>,
    samples: Vec<Sample>,
    /// For each sample, the path or id of its clip, since two clips may share a name.
    identities: Vec<String>,
}

pub fn coordinate(text: &str) -> Result<f64, String> {
    let number = text.trim().parse::<f64>().ok().filter(|number| number.abs() <= MAX_COORDINATE);
    number.map(|number| number + 0.0).ok_or_else(|| {
        format!("“{}” is not a number within ±{MAX_COORDINATE}. Correct it and save again", fit_name(text))
    })
}

/// A name on one line, and short enough for a link with a number after it.
pub fn fit_name(name: &str) -> String {
    let name = name.trim();
    name[..name.floor_char_boundary(MAX_NAME_BYTES - 8)].replace(char::is_control, " ").trim().to_owned()
}

fn clip_going_two_ways(settings: &BlendSettings) -> Option<&str> {
    let samples = settings.samples.as_deref()?;
    let way = |sample: &Sample| settings.axes.velocity(sample.motion)?.try_normalize();
    let differ =
        |a: &Sample, b: &Sample| a.clip == b.clip && way(a).zip(way(b)).is_some_and(|(a, b)| a.dot(b) < 0.9);
    samples.iter().find(|a| samples.iter().any(|b| differ(a, b))).map(|sample| &*sample.clip)
}

impl Draft {
    pub fn note(&mut self, note: &str) {
        if !self.notes.iter().any(|other| other == note) {
            self.notes.push(note.to_owned());
        }
    }

    /// Samples with one `identity` are one clip. Different clips get different names.
    pub fn add(&mut self, identity: &str, name: &str, position: DVec2) -> Result<(), String> {
        if self.samples.len() == MAX_SAMPLES {
            return Err(format!(
                "it has more than the limit of {MAX_SAMPLES} samples. Remove some and save again"
            ));
        }
        let short =
            Some(fit_name(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| "Unnamed".to_owned());
        if short.len() < name.trim().len() {
            self.note("Very long clip names were shortened.");
        }
        let identity = &identity[..identity.floor_char_boundary(1024)];
        let clip = if let Some(twin) = self.identities.iter().position(|other| other == identity) {
            self.samples[twin].clip.clone()
        } else if self.samples.iter().any(|sample| sample.clip == short) {
            format!("{short} ({})", self.samples.len() + 1)
        } else {
            short
        };
        self.identities.push(identity.to_owned());
        self.samples.push(Sample::new(clip, position));
        Ok(())
    }

    /// Says how the sample that was added last is played, and how the file refers to its clip.
    pub fn set_playback(&mut self, play_rate: f64, source: Option<String>) {
        if play_rate.abs() > MAX_PLAY_RATE {
            self.note(&format!("Play rates were limited to ±{MAX_PLAY_RATE}."));
        }
        if let Some(sample) = self.samples.last_mut() {
            sample.play_rate = play_rate.clamp(-MAX_PLAY_RATE, MAX_PLAY_RATE);
            sample.source = source.filter(|source| source.len() <= MAX_NAME_BYTES);
        }
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub fn name_axis(&mut self, axis: usize, name: &str) {
        self.settings.axis_names[axis] =
            Some(fit_name(name)).filter(|name| !name.is_empty() && name != "None");
    }

    /// The range that just holds the samples and the origin, for a file that gives none.
    pub fn extent(&self) -> Bounds {
        let origin = Bounds::new(DVec2::ZERO, DVec2::ZERO);
        let bounds = self.samples.iter().fold(origin, |bounds, sample| bounds.including(sample.position));
        let flat = bounds.size().cmplt(DVec2::splat(MIN_RANGE));
        Bounds::new(
            DVec2::select(flat, DVec2::NEG_ONE, bounds.min),
            DVec2::select(flat, DVec2::ONE, bounds.max),
        )
    }

    /// A file does not say what its axes mean, so they are guessed, and the guess is stated.
    pub fn finish(mut self, is_direction_and_speed: bool) -> Result<Imported, String> {
        let Bounds { min, max } = self.settings.range.unwrap_or_else(|| self.extent());
        if self.samples.is_empty() {
            return Err("it has no samples. Add some in the engine, or pick another blend space".to_owned());
        } else if (max - min).min_element() < MIN_RANGE {
            return Err(
                "one of its axes does not end above its start. Correct the range and save again".to_owned()
            );
        }
        let planar = self.planar_axes().filter(|_| min.max_element() < 0.0);
        let settings = &mut self.settings;
        (settings.range, settings.samples) = (Some(Bounds::new(min, max)), Some(self.samples));
        let is_1d = settings.axes.is_1d;
        let meaning = if is_direction_and_speed || has_direction_across(settings, Bounds::new(min, max)) {
            settings.axis_names = [None, None];
            if is_1d { "direction" } else { "direction and speed" }.to_owned()
        } else if is_speed_line(settings) {
            settings.read_axes_as(AxisKind::Local);
            format!("ground speed, and one unit is {} cm/s", settings.axes.scale)
        } else if is_1d {
            (settings.axes.kind, settings.free_point) = (AxisKind::Free, min.midpoint(max).with_y(0.0));
            format!("“{}”, not velocity, so drag the point in the plot", settings.axis_name(0))
        } else if let Some([right, forward]) = planar {
            settings.read_axes_as(AxisKind::Local);
            (settings.axes.right, settings.axes.forward) = (right, forward);
            format!(
                "local velocity: right is {}, forward is {}, and one unit is {} cm/s",
                right.label(),
                forward.label(),
                settings.axes.scale
            )
        } else {
            (settings.axes.kind, settings.free_point) = (AxisKind::Free, min.midpoint(max));
            format!(
                "“{}” and “{}”, not velocity, so drag the point in the plot",
                settings.axis_name(0),
                settings.axis_name(1)
            )
        };
        // A sample is taken to be right where it sits.
        for sample in settings.samples.iter_mut().flatten() {
            sample.motion = own_motion(&settings.axes, sample.position, sample.play_rate);
        }
        if let Some(clip) = clip_going_two_ways(settings) {
            self.notes.push(format!(
                "“{clip}” is used for several directions. It is taken to suit each, so the foot slide may be too low."
            ));
        }
        let subject = if is_1d { "axis is" } else { "axes are" };
        self.notes.insert(0, format!("The {subject} taken to be {meaning}."));
        Ok(Imported { settings: self.settings, notes: self.notes })
    }

    /// The right and forward axes, unless the axes' names say that they are something else.
    fn planar_axes(&self) -> Option<[HalfAxis; 2]> {
        let [across, up] = [0, 1]
            .map(|axis| words_of(self.settings.axis_names[axis].as_deref().unwrap_or(["x", "y"][axis])));
        let has =
            |words: &[String], wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
        if has(&across, &FORWARD_WORDS) && has(&up, &SIDEWAYS_WORDS) {
            return Some([HalfAxis::PlusY, HalfAxis::PlusX]);
        }
        let is_planar = (has(&across, &SIDEWAYS_WORDS) || has(&across, &["x"]))
            && (has(&up, &FORWARD_WORDS) || has(&up, &["y", "z"]));
        // Clip names settle which way is forward. They must not settle right: a wrong side is what users look for.
        let vote = |sample: &Sample| {
            let words = words_of(&sample.clip);
            let says = f64::from(has(&words, &["forward", "fwd", "front", "up"]))
                - f64::from(has(&words, &["back", "backward", "bwd", "down"]));
            says * sample.position.y
        };
        let forward =
            if self.samples.iter().map(vote).sum::<f64>() < 0.0 { HalfAxis::MinusY } else { HalfAxis::PlusY };
        is_planar.then_some([HalfAxis::PlusX, forward])
    }
}

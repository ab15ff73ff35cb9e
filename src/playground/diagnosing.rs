//! Running Diagnose: taking input, and putting its frames in the arena.

use super::code_trial;
use super::diagnosis::{Diagnosis, Findings};
use super::edits::diagnose::DiagnoseEdit;
use super::mode::Page;
use super::state::Playground;
use crate::diagnose::code::{self, CodeInput};
use crate::diagnose::frame::Frame;
use crate::diagnose::input::{Input, Source};
use crate::diagnose::log;
use crate::diagnose::reading::Reading;
use crate::formats::decode;
use crate::scene::Screen;

impl Playground {
    pub(super) fn edit_diagnosis(&mut self, edit: DiagnoseEdit) -> Result<(), String> {
        let input = &mut self.diagnose_input;
        match edit {
            DiagnoseEdit::Source(source) => input.source = source,
            DiagnoseEdit::Log(text) => {
                input.log = log_lines(&text)?.into();
                (input.source, input.log_reading, input.frame) = (Source::Log, Reading::default(), None);
            }
            DiagnoseEdit::RetypeLog(text) => input.log = log_lines(&text)?.into(),
            DiagnoseEdit::Code(text) => {
                input.code = CodeInput { text: code_lines(&text)?, ..CodeInput::default() };
                input.source = Source::Code;
            }
            DiagnoseEdit::RetypeCode(text) => input.code.text = code_lines(&text)?,
            DiagnoseEdit::Goal(goal) => input.code.choices.goal = goal,
            DiagnoseEdit::Bind(name, meaning) => _ = input.code.choices.bindings.insert(name, meaning),
            DiagnoseEdit::Try(trial) => {
                input.code.trial = trial;
                self.jump_to_frame();
                return Ok(());
            }
            DiagnoseEdit::Form(form) => input.form = form,
            DiagnoseEdit::Reading(reading) => *input.reading_mut() = reading,
            DiagnoseEdit::Scrub(frame) => {
                input.frame = Some(frame);
                self.document_mut().scene.view.paused = true;
                self.jump_to_frame();
                return Ok(());
            }
        }
        self.diagnose();
        Ok(())
    }

    /// On Diagnose a text file is a log, or code. Elsewhere it is a blend space, or failing that a log.
    pub(super) fn take_file(&mut self, bytes: &[u8]) -> Result<(), String> {
        let text = decode(bytes);
        if self.diagnosis.is_some() && !text.contains('\0') {
            let is_code = self.diagnose_input.source == Source::Code;
            return self.edit_diagnosis(if is_code {
                DiagnoseEdit::Code(text)
            } else {
                DiagnoseEdit::Log(text)
            });
        }
        let Err(refusal) = self.import_file(bytes) else { return Ok(()) };
        let engine = self.scene().view.engine;
        let is_log = |text: &String| log::read(text, engine, &Reading::default()).frames.len() > 1;
        let text = Some(text).filter(is_log).ok_or(refusal)?;
        self.go_to(Page::Screen(Screen::Diagnose));
        self.edit_diagnosis(DiagnoseEdit::Log(text))
    }

    /// Reads the input afresh, if Diagnose is open.
    pub(super) fn diagnose(&mut self) {
        if self.screen() != Screen::Diagnose {
            return;
        }
        let (picked, had_enemy) = (self.picked_engine(), self.world.enemy_count() > 0);
        let findings = Findings::of(&self.diagnose_input, picked);
        let diagnosis = Diagnosis::new(findings, &self.world);
        // Code says which engine it is for, and the picture takes that engine's signs.
        let checked = diagnosis.code().and_then(|report| report.checked.as_ref().ok());
        self.document_mut().scene.view.engine = checked.map_or(picked, |checked| checked.engine);
        self.diagnosis = Some(diagnosis);
        if had_enemy != self.is_checking_facing() {
            self.document_mut().scene.setup = code_trial::setup(!had_enemy);
            self.restart_world();
        }
        self.jump_to_frame();
    }

    /// Shows the input's frame at once, as an edit.
    pub(super) fn jump_to_frame(&mut self) {
        self.show_frame();
        self.edit_scene(|stage| stage.world.animator.snap_pose(&stage.world.character));
        if let Some(diagnosis) = &mut self.diagnosis {
            diagnosis.seconds_on_frame = 0.0;
            diagnosis.snap(&self.world);
        }
    }

    /// Moves the replay on, and the walker that shows the game's value.
    pub(super) fn step_diagnosis(&mut self, dt: f64) {
        let Some(diagnosis) = &mut self.diagnosis else { return };
        if let (Findings::Log(replay), Some(frame)) = (&diagnosis.findings, &mut self.diagnose_input.frame) {
            diagnosis.seconds_on_frame += dt;
            while diagnosis.seconds_on_frame >= replay.duration_of(*frame) {
                diagnosis.seconds_on_frame -= replay.duration_of(*frame);
                *frame = (*frame + 1) % replay.frame_count().max(1);
            }
            self.show_frame();
        }
        if let Some(diagnosis) = &mut self.diagnosis {
            diagnosis.walk(&self.world, dt);
        }
    }

    /// The time to the replay's next frame.
    pub(super) fn rest_of_replayed_frame(&self) -> Option<f64> {
        let diagnosis = self.diagnosis.as_ref()?;
        let duration = diagnosis.replay()?.duration_of(self.diagnose_input.frame?);
        // A hair more, so that rounding cannot leave it just short.
        Some(duration - diagnosis.seconds_on_frame + 1e-9)
    }

    fn show_frame(&mut self) {
        let (Some(diagnosis), Some(document)) = (&mut self.diagnosis, &mut self.mode_document) else {
            return;
        };
        let drawn = match &mut diagnosis.findings {
            Findings::Code(report) => {
                report.run_on(self.diagnose_input.code.trial);
                code_trial::pose_enemy(report, &mut document.scene.setup, &mut self.world);
                diagnosis.shown = code_trial::frame_with_result(report);
                code_trial::frame(report)
            }
            Findings::Log(replay) => {
                // A new log starts where it first goes wrong.
                let first_wrong = replay.wrong_stretches.first().map_or(0, |stretch| stretch.start);
                let frame = self.diagnose_input.frame.get_or_insert(first_wrong);
                *frame = replay.frame_count().saturating_sub(1).min(*frame);
                diagnosis.shown = replay.log.frames.get(*frame).copied();
                diagnosis.shown.unwrap_or_default()
            }
            // Whatever can be read so far, so that the picture follows the typing.
            Findings::Frame(fields, judged) => {
                diagnosis.shown = judged.as_ref().map(|(frame, _)| *frame);
                Frame {
                    velocity: fields.velocity.clone().unwrap_or_default(),
                    rotation: fields.rotation.clone().unwrap_or_default(),
                    aim: fields.aim.clone().unwrap_or_default(),
                    ..Frame::default()
                }
            }
        };
        let (scene, Frame { velocity, rotation, aim, .. }) = (&mut document.scene, drawn);
        let settings = &mut scene.setup.character;
        (settings.velocity, settings.aim) = (velocity, aim.unwrap_or_default().yaw);
        (settings.pitch, settings.yaw, settings.roll) = (rotation.pitch, rotation.yaw, rotation.roll);
        (self.world.character.yaw, self.world.character.aim) = (settings.yaw, settings.aim);
        scene.view.aim_arrow = aim.is_some();
        self.world.refresh(&scene.setup);
    }

    /// The open diagnosis as a link holds it.
    pub(super) fn diagnosis_pairs(&self) -> Vec<(&'static str, String)> {
        let (Some(diagnosis), input) = (&self.diagnosis, &self.diagnose_input) else { return Vec::new() };
        match diagnosis.replay().filter(|_| !input.is_blank()) {
            Some(replay) => {
                let (log, frame) = replay.excerpt(input.frame.unwrap_or_default());
                Input { log, frame: Some(frame), ..input.clone() }.to_pairs()
            }
            None => input.to_pairs(),
        }
    }
}

fn log_lines(text: &str) -> Result<String, String> {
    if text.len() > log::MAX_BYTES {
        return Err(format!("The log was not read: it is past the limit of {} MiB.", log::MAX_BYTES >> 20));
    }
    Ok(plain_lines(text))
}

fn code_lines(text: &str) -> Result<String, String> {
    code::check_size(text).map(|()| plain_lines(text))
}

fn plain_lines(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}

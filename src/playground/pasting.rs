//! What is pasted, typed or dropped into Diagnose. Each change is a step of undo.

use super::edits::diagnose::DiagnoseEdit;
use super::history::Typing;
use super::mode::Page;
use super::notice::Notice;
use super::state::Playground;
use crate::diagnose::code::{self, CodeInput};
use crate::diagnose::input::{Input, Source};
use crate::diagnose::log;
use crate::diagnose::reading::Reading;
use crate::formats::decode;
use crate::scene::Screen;

impl Playground {
    pub(super) fn edit_diagnosis(&mut self, edit: DiagnoseEdit) -> Result<(), String> {
        let (mut input, mut typing) = (self.diagnose_input().clone(), None);
        match edit {
            // These three change what is looked at, and discard nothing.
            DiagnoseEdit::Source(source) => {
                self.work.pasted.amend().source = source;
                self.diagnose();
                return Ok(());
            }
            DiagnoseEdit::Try(trial) => {
                self.work.pasted.amend().code.trial = trial;
                self.jump_to_frame();
                return Ok(());
            }
            DiagnoseEdit::Scrub(frame) => {
                self.work.pasted.amend().frame = Some(frame);
                self.document_mut().scene.view.paused = true;
                self.jump_to_frame();
                return Ok(());
            }
            DiagnoseEdit::Log(text) => {
                self.paste_over(Input {
                    source: Source::Log,
                    log: log_lines(&text)?.into(),
                    ..Input::default()
                });
                return Ok(());
            }
            DiagnoseEdit::Code(text) => {
                let code = CodeInput { text: code_lines(&text)?, ..CodeInput::default() };
                self.paste_over(Input { source: Source::Code, code, ..Input::default() });
                return Ok(());
            }
            DiagnoseEdit::RetypeLog(text) => {
                typing = Typing::between(&input.log, &text);
                input.log = log_lines(&text)?.into();
            }
            DiagnoseEdit::RetypeCode(text) => {
                typing = Typing::between(&input.code.text, &text);
                input.code.text = code_lines(&text)?;
            }
            DiagnoseEdit::Form(form) => {
                typing = Typing::between(&input.form.all_text(), &form.all_text());
                input.form = form;
            }
            DiagnoseEdit::Goal(goal) => input.code.choices.goal = goal,
            DiagnoseEdit::Bind(name, meaning) => _ = input.code.choices.bindings.insert(name, meaning),
            DiagnoseEdit::Reading(reading) => *input.reading_mut() = reading,
        }
        self.replace_pasted(input, typing);
        Ok(())
    }

    pub(super) fn replace_pasted(&mut self, input: Input, typing: Option<Typing>) {
        self.work.pasted.retype(input, typing);
        self.diagnose();
    }

    /// Puts the open source of `new` in place of the user's, and says so if that discards anything.
    fn paste_over(&mut self, new: Input) {
        let mut input = Input { source: new.source, ..self.diagnose_input().clone() };
        let discarded = (!input.is_blank() && !new.text().starts_with(input.text().trim_end())).then(|| {
            let what = if new.source == Source::Code { "code" } else { "log" };
            format!("Your {what} was {}.", if new.is_blank() { "cleared" } else { "replaced" })
        });
        input.open(new);
        self.replace_pasted(input, None);
        if let Some(words) = discarded {
            self.notify(Notice::undoable(words));
        }
    }

    /// A link holds one source, and leaves the others as they are.
    pub(super) fn take_linked_input(&mut self, linked: Input) {
        if linked.is_blank() {
            self.work.pasted.amend().source = linked.source;
        } else {
            let mut input = self.diagnose_input().clone();
            input.open(linked);
            self.work.pasted.replace(input);
        }
    }

    /// On Diagnose a text file is a log, or code. Elsewhere it is a blend space, or failing that a log.
    pub(super) fn take_file(&mut self, bytes: &[u8]) -> Result<(), String> {
        let text = decode(bytes);
        if self.diagnosis().is_some() {
            let is_code = self.diagnose_input().source == Source::Code;
            if text.chars().all(|letter| letter.is_whitespace() || letter.is_control()) {
                let missing = if is_code { "No code was" } else { "No frames were" };
                return Err(format!("{missing} found in it: it is empty. Nothing was replaced."));
            } else if !text.contains('\0') {
                return self.edit_diagnosis(if is_code {
                    DiagnoseEdit::Code(text)
                } else {
                    DiagnoseEdit::Log(text)
                });
            }
        }
        let Err(refusal) = self.import_file(bytes) else { return Ok(()) };
        let engine = self.scene().view.engine;
        let is_log = |text: &String| log::read(text, engine, &Reading::default()).frames.len() > 1;
        let text = Some(text).filter(is_log).ok_or(refusal)?;
        self.go_to(Page::Screen(Screen::Diagnose));
        self.edit_diagnosis(DiagnoseEdit::Log(text))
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

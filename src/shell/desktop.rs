//! The `yawlab` command and its window.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use egui::{ColorImage, ViewportBuilder};
use lexopt::Arg;

use crate::formats::refuse_if_too_big;
use crate::playground::{Playground, Saved};
use crate::ui::{App, Request, Surroundings};

const HELP: &str = "\
Yaw Lab: signed angles, blend spaces and turning enemies, in a window.

Usage: yawlab [LINK]

  LINK           A scene link, or only its text. Quote it: yawlab 'vel=0,300,0&yaw=30'
  -h, --help     Print this help
  -V, --version  Print the version";

pub fn run() -> ExitCode {
    match command() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("yawlab: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn command() -> Result<(), Box<dyn Error>> {
    let (mut arguments, mut link) = (lexopt::Parser::from_env(), None);
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Short('h') | Arg::Long("help") => {
                println!("{HELP}");
                return Ok(());
            }
            Arg::Short('V') | Arg::Long("version") => {
                println!("yawlab {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            Arg::Value(text) if link.is_none() => link = Some(text.to_string_lossy().into_owned()),
            other => return Err(format!("{}. See yawlab --help", other.unexpected()).into()),
        }
    }
    let stored = saved_file().and_then(|file| std::fs::read_to_string(file).ok());
    let playground = Playground::new(&link.unwrap_or_default(), Saved::parse(&stored.unwrap_or_default()));
    if let Some(notice) = &playground.notice {
        eprintln!("yawlab: {}", notice.text);
    }
    open_window(App::new(playground, Surroundings::default()))
}

fn open_window(app: App) -> Result<(), Box<dyn Error>> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(
            "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set".into()
        );
    }
    let viewport =
        ViewportBuilder::default().with_inner_size([1280.0, 760.0]).with_min_inner_size([360.0, 360.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator<'_> = Box::new(|context| {
        App::install(&context.egui_ctx, false);
        Ok(Box::new(Window(app)))
    });
    Ok(eframe::run_native("Yaw Lab", options, create)
        .map_err(|cause| format!("could not open a window on this display: {cause}"))?)
}

fn saved_file() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("yawlab").join("saved.txt"))
}

struct Window(App);

impl eframe::App for Window {
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        App::floor_colour(visuals)
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        match ui.input(|input| input.raw.dropped_files.clone()).as_slice() {
            [] => {}
            [file] => import(&mut self.0.playground, file.path()),
            _ => self.0.playground.refuse_import("there are several files. Bring one at a time"),
        }
        self.0.show(ui);
        let playground = &mut self.0.playground;
        for request in self.0.requests.drain(..) {
            match request {
                Request::KeepSaved => {
                    if let Err(cause) = store(&playground.saved) {
                        playground
                            .refuse(format!("The theme and your progress could not be saved: {cause}."));
                    }
                }
                Request::SavePicture(picture) => match save_picture(&picture) {
                    Ok(file) => playground.inform(format!("Saved {}", file.display())),
                    Err(cause) => playground.refuse(format!("The picture could not be saved: {cause}.")),
                },
                Request::PickFile => {
                    if let Some(file) = rfd::FileDialog::new().pick_file() {
                        import(playground, &file);
                    }
                }
                Request::KeepLink | Request::LeaveCanvas { .. } => {}
            }
            ui.request_repaint();
        }
    }

    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        App::release_on_cancel(ctx, input);
    }
}

fn import(playground: &mut Playground, file: &Path) {
    let unreadable = |cause: std::io::Error| format!("the file could not be read ({cause})");
    let size = file.metadata().map(|metadata| metadata.len()).map_err(unreadable);
    match size.and_then(refuse_if_too_big).and_then(|()| std::fs::read(file).map_err(unreadable)) {
        Ok(bytes) => playground.import_file(&bytes),
        Err(cause) => playground.refuse_import(&cause),
    }
}

fn store(saved: &Saved) -> Result<(), Box<dyn Error>> {
    let file = saved_file().ok_or("there is no data folder")?;
    std::fs::create_dir_all(file.with_file_name(""))?;
    Ok(std::fs::write(file, saved.to_text())?)
}

/// Saves as a browser would: in the downloads folder, under a name that is not taken.
fn save_picture(picture: &ColorImage) -> Result<PathBuf, Box<dyn Error>> {
    let folder =
        dirs::download_dir().filter(|folder| folder.is_dir()).map_or_else(std::env::current_dir, Ok)?;
    let mut names = (1..10_000).map(|number| folder.join(format!("yawlab-{number}.png")));
    let file = names.find(|file| !file.exists()).ok_or("every name is taken")?;
    let mut encoder =
        png::Encoder::new(std::fs::File::create_new(&file)?, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(picture.as_raw())?;
    Ok(file)
}

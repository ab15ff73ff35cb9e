//! The link, the embed snippet and the picture.

use egui::Ui;

use super::picture::Picture;
use crate::playground::{Mode, Page, Playground, ViewEdit};
use crate::ui::actions::Actions;
use crate::ui::widgets::{copyable, note};

pub fn show(
    ui: &mut Ui,
    playground: &Playground,
    actions: &mut Actions,
    page: Option<&str>,
    picture: &mut Picture,
) {
    // The link names a frame, so the replay has to stop on one.
    if playground.is_replaying() {
        actions.edit(ViewEdit::Paused(true));
    }
    copyable(ui, actions, "Link", &playground.share_link(page.unwrap_or_default(), false));
    if matches!(playground.mode(), Mode::OwnScene) {
        note(
            ui,
            "The link holds the settings and the starting places, not where things have moved to since.",
        );
    }
    if let Some(diagnosis) = playground.diagnosis().filter(|_| !playground.diagnose_input().is_blank()) {
        note(
            ui,
            "The link holds the text that you pasted, numbers and all. Whoever has the link can read it.",
        );
        if diagnosis.replay().is_some_and(|replay| !replay.fits_in_a_link()) {
            note(
                ui,
                "The log is too long for a link, so it is cut to the part that shows the fault, near this frame.",
            );
        }
    }
    if let Page::Exercises(_) = playground.page() {
        note(
            ui,
            "Students open this link. Keep it: its first page also leads you back to editing, and to their results.",
        );
    }
    match page {
        Some(page) => {
            if ["file:", "http://127.0.0.1", "http://localhost"].iter().any(|local| page.starts_with(local)) {
                note(
                    ui,
                    "This page is on your own machine. Others can put the part from # on after their own copy's address.",
                );
            }
            let source = playground
                .share_link(page, true)
                .replace('&', "&amp;")
                .replace('"', "&quot;")
                .replace('<', "&lt;");
            let frame = format!(
                r#"<iframe src="{source}" title="Yaw Lab" width="860" height="460" style="max-width:100%;border:0"></iframe>"#
            );
            copyable(ui, actions, "Embed", &frame);
        }
        None => note(ui, "Put this after the address of any Yaw Lab page, or pass it to yawlab in quotes."),
    }
    ui.add_space(4.0);
    if ui.button("Save the arena as a PNG").clicked() {
        picture.ask();
    }
}

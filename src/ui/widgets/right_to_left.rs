//! A user's text in Hebrew or Arabic. egui orders the letters of such a word, but sets the words from left to right.

use egui::{Align, FontId, Label, Layout, RichText, Ui, vec2};

fn is_right_to_left(word: &str) -> bool {
    word.chars()
        .find(|letter| letter.is_alphabetic())
        .is_some_and(|first| ('\u{590}'..='\u{8FF}').contains(&first))
}

/// For text on one line: each run of right-to-left words is reversed.
pub fn in_display_order(text: &str) -> String {
    let mut words: Vec<&str> = text.split(' ').collect();
    words.chunk_by_mut(|a, b| is_right_to_left(a) && is_right_to_left(b)).for_each(<[_]>::reverse);
    words.join(" ")
}

/// Wraps from the right if the text starts in such a script.
pub fn users_paragraph(ui: &mut Ui, text: &str, font: &FontId) {
    let label = |text: String| Label::new(RichText::new(text).font(font.clone()));
    if !is_right_to_left(text) {
        ui.add(label(in_display_order(text)).wrap());
        return;
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    let layout = Layout::right_to_left(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
        ui.spacing_mut().item_spacing = vec2(0.3 * font.size, 2.0);
        for run in words.chunk_by(|a, b| !is_right_to_left(a) && !is_right_to_left(b)) {
            ui.add(label(run.join(" ")).extend());
        }
    });
}

#[test]
fn only_right_to_left_words_change_places() {
    assert_eq!(in_display_order("drag אב גד to 90"), "drag גד אב to 90");
}

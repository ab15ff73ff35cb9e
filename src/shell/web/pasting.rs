//! Text that the page read from the clipboard, or that eframe would have spoiled.

use wasm_bindgen::prelude::*;

use super::lab::Lab;
use crate::playground::{Edit, Notice};
use crate::ui::App;

const REFUSED: &str = "The browser refused to let this page read the clipboard. Press Ctrl+V instead. \
    On a phone, tap the box and paste from the keyboard's clipboard.";

#[wasm_bindgen]
impl Lab {
    pub fn paste(&self, text: &str) {
        if text.trim().is_empty() {
            self.refuse_paste("Nothing was pasted: the clipboard holds no text.");
        } else {
            App::paste(&self.shared().ctx, text);
        }
    }

    #[wasm_bindgen(js_name = pasteRefused)]
    pub fn paste_refused(&self) {
        self.refuse_paste(REFUSED);
    }

    fn refuse_paste(&self, why: &str) {
        self.app_mut().apply_or_notify(Edit::Notify(Notice::refusal(why)));
    }
}

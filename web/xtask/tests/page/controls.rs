//! The canvas's controls, found by the names that the UI's own tests use.

use std::time::Instant;

use xtask::browser::PATIENCE;

use crate::lab::{Lab, Point};

/// In CSS pixels from the canvas's corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    /// The point at these shares of the width and the height.
    pub fn at(self, across: f64, down: f64) -> Point {
        [self.left + (self.right - self.left) * across, self.top + (self.bottom - self.top) * down]
    }

    pub fn contains(self, [x, y]: Point) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }
}

struct Widget {
    name: String,
    is_text: bool,
    rect: Rect,
}

impl Lab {
    fn widgets(&mut self) -> Vec<Widget> {
        let rows: Vec<(String, bool, f64, f64, f64, f64)> =
            serde_json::from_value(self.eval("yawlabControls()")).unwrap();
        let widget = |(name, is_text, left, top, right, bottom)| Widget {
            name,
            is_text,
            rect: Rect { left, top, right, bottom },
        };
        rows.into_iter().map(widget).collect()
    }

    /// Every name and piece of text on the canvas, scrolled into view or not.
    pub fn names(&mut self) -> Vec<String> {
        let mut names: Vec<String> = self.widgets().into_iter().map(|widget| widget.name).collect();
        names.sort();
        names
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.names().iter().any(|name| name.contains(words))
    }

    #[track_caller]
    pub fn wait_until_shown(&mut self, words: &str) {
        let started = Instant::now();
        while !self.shows(words) {
            assert!(started.elapsed() < PATIENCE, "{words:?} is not among {:?}", self.names());
        }
    }

    /// Everything of that name, from the top down. Text counts only if no control has the name.
    pub fn controls(&mut self, name: &str) -> Vec<Rect> {
        let mut found = self.widgets();
        found.retain(|widget| widget.name == name);
        if found.iter().any(|widget| !widget.is_text) {
            found.retain(|widget| !widget.is_text);
        }
        found.sort_by(|a, b| a.rect.top.total_cmp(&b.rect.top).then(a.rect.left.total_cmp(&b.rect.left)));
        found.into_iter().map(|widget| widget.rect).collect()
    }

    /// The one control of that name, once it is there and has stopped moving.
    #[track_caller]
    pub fn control(&mut self, name: &str) -> Rect {
        // In frames, so that a wrong name fails soon and a slow machine does not.
        const MOST_FRAMES: u32 = 120;
        let mut before = Vec::new();
        for _ in 0..MOST_FRAMES {
            let found = self.controls(name);
            if !found.is_empty() && found == before {
                assert_eq!(found.len(), 1, "several controls are called {name:?}: {found:?}");
                return found[0];
            }
            before = found;
        }
        panic!("no {name:?} came to rest among {:?}", self.names());
    }

    #[track_caller]
    fn centre_in_view(&mut self, name: &str) -> Point {
        let [x, y] = self.control(name).centre();
        let is_in_view = self.eval(&format!("document.elementFromPoint({x}, {y}) !== null"));
        assert_eq!(is_in_view, true, "{name:?} is out of the window, at {x}, {y}");
        [x, y]
    }

    #[track_caller]
    pub fn click_on(&mut self, name: &str) {
        let centre = self.centre_in_view(name);
        self.click(centre);
    }

    #[track_caller]
    pub fn tap_on(&mut self, name: &str) {
        let centre = self.centre_in_view(name);
        self.tap(centre);
    }
}

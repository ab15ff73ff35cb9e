//! What the user is doing.

use crate::named::named;

named! {
    pub enum Tab {
        Play = "play", "Play";
    }
}

#[derive(Default)]
pub struct Activity;

impl Activity {
    pub fn tab(&self) -> Tab {
        Tab::Play
    }
    pub fn name(&self) -> &'static str {
        "play"
    }
    pub fn follows_engine(&self) -> bool {
        true
    }
}

impl super::Playground {
    pub fn open_tab(&mut self, _tab: Tab) {}
    pub fn own_scene(&self) -> crate::scene::Scene {
        self.scene.clone()
    }
}

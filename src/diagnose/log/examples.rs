use crate::math::Engine;
use crate::named::named;
named! {
    pub enum Example {
        Flicker = "flicker", "Backing up flickers";
    }
}
impl Example {
    pub fn text(self, _engine: Engine) -> String {
        String::new()
    }
}
pub fn print_line(_engine: Engine) -> &'static str {
    ""
}

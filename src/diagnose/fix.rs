use crate::math::Engine;
use crate::sim::mistake::Mistake;
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Angle,
    Pair,
}
pub struct Fix {
    pub words: String,
    pub code: Option<String>,
}
pub fn fix(_mistake: Mistake, _engine: Engine, _value: Value) -> Fix {
    Fix { words: String::new(), code: None }
}

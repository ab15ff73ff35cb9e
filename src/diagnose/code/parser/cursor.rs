//! The parser's place in the tokens, and what it has gathered.

use crate::diagnose::code::syntax::{Script, Site};
use crate::diagnose::code::tokens::{Kind, Token};
use crate::diagnose::code::value::Name;
use crate::math::Engine;

pub const MAX_DEPTH: usize = 32;
/// A chain such as `a + b + c` nests as deep as it is long.
pub const MAX_TERMS: usize = 200;

pub struct Parser<'a> {
    pub tokens: &'a [Token<'a>],
    pub at: usize,
    pub engine: Engine,
    pub script: Script,
    /// The variable that `return` assigns.
    pub returns_to: Name,
    /// How many terms the current statement has so far.
    pub terms: usize,
    pub depth: usize,
    pub passed_limit: Option<String>,
}

impl<'a> Parser<'a> {
    pub fn is_gdscript(&self) -> bool {
        matches!(self.engine, Engine::Godot | Engine::Godot2d)
    }

    pub fn token(&self) -> Option<Token<'a>> {
        self.tokens.get(self.at).copied().filter(|_| self.passed_limit.is_none())
    }

    pub fn text_at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub fn is_word_at(&self, index: usize) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == Kind::Word)
    }

    pub fn peek(&self) -> &'a str {
        self.text_at(self.at)
    }

    pub fn line(&self) -> usize {
        self.tokens.get(self.at).or(self.tokens.last()).map_or(1, |token| token.line)
    }

    pub fn site(&self) -> Site {
        Site { token: self.at, line: self.line() }
    }

    pub fn starts_line(&self) -> bool {
        self.token().is_none_or(|token| token.indent.is_some())
    }

    /// Of the line that the cursor is in.
    pub fn indent(&self) -> usize {
        self.tokens.iter().take(self.at + 1).rev().find_map(|token| token.indent).unwrap_or(0)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let is_there = self.peek() == text;
        self.at += usize::from(is_there);
        is_there
    }

    pub fn expect(&mut self, text: &str) -> Option<()> {
        self.eat(text).then_some(())
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let token = self.token().filter(|token| token.kind == Kind::Word)?;
        self.at += 1;
        Some(token.text)
    }

    pub fn name(&mut self, text: &str) -> Name {
        let names = &mut self.script.names;
        names.iter().position(|name| name == text).unwrap_or_else(|| {
            names.push(text.to_owned());
            names.len() - 1
        })
    }

    /// The index after the bracket that closes the one at `open`.
    pub fn after_group(&self, open: usize) -> usize {
        let mut depth = 0;
        let closes = |token: &Token| {
            match token.text {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            depth <= 0
        };
        self.tokens.iter().skip(open).position(closes).map_or(self.tokens.len(), |length| open + length + 1)
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.depth > MAX_DEPTH {
            let line = self.line();
            self.passed_limit.get_or_insert(format!("Line {line} is nested more than {MAX_DEPTH} deep."));
            return None;
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    pub fn count_term(&mut self) -> Option<()> {
        self.terms += 1;
        if self.terms > MAX_TERMS {
            let line = self.line();
            self.passed_limit
                .get_or_insert(format!("The statement on line {line} has over {MAX_TERMS} parts."));
        }
        self.passed_limit.is_none().then_some(())
    }
}

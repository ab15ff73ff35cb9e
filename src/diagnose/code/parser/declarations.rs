//! Reads the declarations of variables and the headers of methods.

use super::cursor::Parser;
use crate::diagnose::code::functions::lookup::builtin;
use crate::diagnose::code::syntax::{Expression, Method, Sink, Statement, Term};
use crate::diagnose::code::value::Name;

impl<'a> Parser<'a> {
    fn declare(&mut self, word: &str) -> Name {
        let name = self.name(word);
        self.script.declared.push(name);
        name
    }

    /// In C# and C++: if a type and then a name come next, moves to the name and gives the type.
    pub fn type_before_name(&mut self) -> Option<&'a str> {
        let is_part = |index: usize| {
            self.is_word_at(index) || matches!(self.text_at(index), "::" | "*" | "&" | "<" | ">" | "[" | "]")
        };
        let name = (self.at..=self.tokens.len()).find(|&index| !is_part(index))?.checked_sub(1)?;
        let start = if self.text_at(name.checked_sub(1)?) == "::" { name.checked_sub(2)? } else { name };
        let follows_type = start > self.at
            && self.is_word_at(self.at)
            && self.is_word_at(name)
            && !matches!(self.text_at(start - 1), "::" | "<" | "[");
        let type_name =
            (self.at..start).rev().find(|&index| self.is_word_at(index)).filter(|_| follows_type)?;
        self.at = name;
        Some(self.text_at(type_name))
    }

    /// On the name after a type: whether it is a method's, and not a variable's with a constructor.
    pub fn is_header(&self) -> bool {
        let after = self.text_at(self.after_group(self.at + 1));
        self.text_at(self.at + 1) == "(" && !matches!(after, ";" | ",")
    }

    /// One or more names after a type, each with its value if it has one.
    pub fn variables(&mut self, type_name: &str, into: &mut Vec<Statement>) -> Option<()> {
        loop {
            let (line, word) = (self.line(), self.word()?);
            let place = Term::bare(self.declare(word), line);
            if self.is_gdscript() && self.eat(":") {
                while !self.starts_line() && self.peek() != "=" {
                    self.at += 1;
                }
            }
            let is_assigned = self.eat("=") || self.eat(":=") || self.eat("=>");
            if self.peek() == "new" && self.text_at(self.at + 1) == "(" {
                self.at += 1;
            } else if is_assigned && self.peek() != "{" {
                let value = self.expression()?;
                let value = self.converted(type_name, value);
                into.push(Statement::Assign {
                    place: place.clone(),
                    value,
                    sink: Sink::Variable,
                    declares: true,
                });
            }
            if !self.starts_line() && matches!(self.peek(), "(" | "{") {
                let builtin = builtin(self.engine, type_name);
                let mut made = Term { builtin, ..Term::bare(self.name(type_name), line) };
                self.arguments(&mut made, if self.peek() == "(" { ")" } else { "}" })?;
                let value = Expression::Term(made);
                into.push(Statement::Assign { place, value, sink: Sink::Variable, declares: true });
            }
            if !self.eat(",") {
                return Some(());
            }
        }
    }

    /// From a method's name to the end of its parameters.
    pub fn header(&mut self) -> Option<Method> {
        let word = self.word()?;
        let end = self.after_group(self.at);
        self.expect("(")?;
        let (mut parameters, mut changes_arguments) = (Vec::new(), false);
        let tokens = self.tokens.get(self.at..end - 1)?;
        for parameter in tokens.split(|token| token.text == ",") {
            let words: Vec<&str> = parameter
                .iter()
                .map(|token| token.text)
                .take_while(|word| !matches!(*word, "=" | ":" | ":="))
                .collect();
            let has = |word| words.contains(&word);
            changes_arguments |= has("ref") || has("out") || has("&") && !has("const");
            parameters.extend(words.last().map(|word| self.declare(word)));
        }
        self.at = end;
        let name = self.name(word);
        Some(Method { name, parameters, locals: Vec::new(), changes_arguments, body: Vec::new() })
    }
}

//! Reads expressions, and looks each name up in the engine's table as it goes.

use super::cursor::Parser;
use crate::diagnose::code::functions::call::{Builtin, Function};
use crate::diagnose::code::functions::lookup::builtin;
use crate::diagnose::code::functions::operators::{negate, not, operator};
use crate::diagnose::code::syntax::{Expression, Term};
use crate::diagnose::code::tokens::Kind;
use crate::diagnose::code::value::Name;

const CLASSES: [&str; 11] =
    ["Mathf", "Math", "MathF", "math", "Vector2", "Vector3", "Quaternion", "Quat", "Basis", "Input", "Space"];
const CASTS: [&str; 6] = ["float", "double", "int", "int32", "Vector2", "Vector3"];
/// Above `and`, and below comparisons.
const NOT_BINDING: u8 = 3;

impl Parser<'_> {
    pub fn expression(&mut self) -> Option<Expression> {
        self.nested(|parser| {
            let first = parser.binary(0)?;
            let site = parser.site();
            let parts = if parser.eat("?") {
                let then = parser.expression()?;
                parser.expect(":")?;
                [first, then, parser.expression()?]
            } else if parser.is_gdscript() && !parser.starts_line() && parser.eat("if") {
                let test = parser.binary(0)?;
                parser.expect("else")?;
                [test, first, parser.expression()?]
            } else {
                return Some(first);
            };
            Some(Expression::Choice(site, Box::new(parts)))
        })
    }

    /// Only GDScript ends an expression at the end of a line.
    fn continues(&self) -> bool {
        !(self.is_gdscript() && self.starts_line())
    }

    fn binary(&mut self, least_binding: u8) -> Option<Expression> {
        let start = self.at;
        let mut left = self.unary()?;
        while self.continues() {
            let symbol = self.peek();
            let (binding, function) = match (symbol, operator(symbol)) {
                ("||" | "or", _) => (1, None),
                ("&&" | "and", _) => (2, None),
                ("as", _) => {
                    self.at += 2;
                    continue;
                }
                (_, Some((binding, function))) => (binding, Some(function)),
                _ => break,
            };
            if binding < least_binding {
                break;
            }
            self.at += 1;
            let right = self.binary(binding + 1)?;
            let is_whole = |index| self.text_at(index).bytes().all(|byte| byte.is_ascii_digit());
            let divides_whole_numbers =
                symbol == "/" && self.at == start + 3 && is_whole(start) && is_whole(start + 2);
            left = match function {
                Some(function) => self.operation(symbol, function, vec![left, right]),
                None => Expression::Logic(binding == 1, Box::new([left, right])),
            };
            if divides_whole_numbers {
                left = self.converted("int", left);
            }
        }
        Some(left)
    }

    pub fn operation(&mut self, symbol: &str, function: Function, arguments: Vec<Expression>) -> Expression {
        let line = self.tokens.get(self.at.saturating_sub(1)).map_or(1, |token| token.line);
        let builtin = Some(Builtin::Pure(function));
        Expression::Term(Term { builtin, arguments, is_call: true, ..Term::bare(self.name(symbol), line) })
    }

    /// `value` as a variable of this type would hold it.
    pub fn converted(&mut self, type_name: &str, value: Expression) -> Expression {
        match builtin(self.engine, type_name) {
            Some(Builtin::Pure(function)) if matches!(type_name, "int" | "int32" | "Vector2") => {
                self.operation(type_name, function, vec![value])
            }
            _ => value,
        }
    }

    fn unary(&mut self) -> Option<Expression> {
        self.count_term()?;
        let (symbol, inside) = (self.peek(), self.text_at(self.at + 1));
        if symbol == "(" && CASTS.contains(&inside) && self.text_at(self.at + 2) == ")" {
            self.at += 3;
            let value = self.nested(Self::unary)?;
            return Some(self.converted(inside, value));
        }
        if !matches!(symbol, "-" | "!" | "not" | "+" | "*" | "&" | "%") {
            return self.postfix();
        }
        self.at += 1;
        let value =
            self.nested(|parser| if symbol == "not" { parser.binary(NOT_BINDING) } else { parser.unary() })?;
        Some(match symbol {
            "-" => self.operation(symbol, negate, vec![value]),
            "!" | "not" => self.operation(symbol, not, vec![value]),
            _ => value,
        })
    }

    fn postfix(&mut self) -> Option<Expression> {
        let mut value = self.primary()?;
        while self.continues() {
            let line = self.line();
            if self.eat(".") || self.eat("->") || self.eat("?.") {
                let member = self.word()?;
                value = Expression::Term(self.member(value, member, line)?);
            } else if self.peek() == "[" && !self.starts_line() {
                self.at += 1;
                let arguments = vec![value, self.expression()?];
                self.expect("]")?;
                value =
                    Expression::Term(Term { arguments, is_call: true, ..Term::bare(self.name("[]"), line) });
            } else {
                break;
            }
            self.count_term()?;
        }
        Some(value)
    }

    fn member(&mut self, object: Expression, member: &str, line: usize) -> Option<Term> {
        let mut term = self.called(member, builtin(self.engine, member), line)?;
        if term.builtin.is_none() && !term.is_call {
            // Something like `body.velocity` is one name, which the user can rebind.
            let owner = object.term().map_or("", |owner| &self.script.names[owner.name]);
            let path = format!("{owner}.{member}");
            return Some(Term::bare(self.name(&path), line));
        }
        term.has_object = true;
        term.arguments.insert(0, object);
        Some(term)
    }

    fn primary(&mut self) -> Option<Expression> {
        let token = self.token()?;
        self.at += 1;
        match (token.kind, token.text) {
            (Kind::Number, digits) => {
                digits.trim_end_matches(['f', 'F', 'd']).parse().ok().map(Expression::Number)
            }
            (Kind::Text, text) => Some(Expression::Term(Term::bare(self.name(text), token.line))),
            (Kind::Symbol, "(") => self.expression().filter(|_| self.eat(")")),
            (Kind::Symbol, _) => None,
            (Kind::Word, "new") => self.word().and_then(|word| self.named(word, token.line)),
            (Kind::Word, "self" | "this") if self.eat(".") || self.eat("->") => {
                self.word().and_then(|word| self.named(word, token.line))
            }
            (Kind::Word, word) => self.named(word, token.line),
        }
    }

    fn named(&mut self, word: &str, line: usize) -> Option<Expression> {
        if !(self.eat("::") || CLASSES.contains(&word) && self.eat(".")) {
            let mut term = self.called(word, builtin(self.engine, word), line)?;
            let stands_alone = match term.builtin {
                Some(Builtin::Constant(_)) => true,
                Some(Builtin::Reads(_) | Builtin::Property(..)) => self.is_gdscript() || word == "transform",
                _ => false,
            };
            if !term.is_call && (!stands_alone || self.script.declared.contains(&term.name)) {
                term.builtin = None;
            }
            return Some(Expression::Term(term));
        }
        let member = self.word()?;
        let qualified = format!("{word}.{member}");
        // A function of the user's own class may share a name with one of the engine's.
        let is_engines = CLASSES.contains(&word) || word.starts_with("UKismet") || word == "std" || {
            ["FMath", "FVector", "FRotat", "FQuat", "UGameplayStatics"]
                .iter()
                .any(|class| word.starts_with(class))
        };
        let found =
            builtin(self.engine, &qualified).or_else(|| builtin(self.engine, member).filter(|_| is_engines));
        let mut term = self.called(&qualified, found, line)?;
        if word == "Input" && found.is_none() {
            term = Term::bare(term.name, line);
        } else if word == "Vector2" && !self.is_gdscript() {
            for vector in term.arguments.iter_mut().take(if member == "ClampMagnitude" { 1 } else { 2 }) {
                *vector = self.converted(word, vector.clone());
            }
        }
        term.is_call |= found.is_some();
        Some(Expression::Term(term))
    }

    /// A name, with its arguments if any follow.
    pub fn called(&mut self, name: &str, builtin: Option<Builtin>, line: usize) -> Option<Term> {
        let mut term = Term { builtin, ..Term::bare(self.name(name), line) };
        let close = self.at + 2 + usize::from(self.text_at(self.at + 2) == "*");
        if self.peek() == "<" && self.text_at(close) == ">" && self.text_at(close + 1) == "(" {
            self.at = close + 1;
        }
        if self.peek() == "(" && self.continues() {
            self.arguments(&mut term, ")")?;
        } else if self.peek() == "{" && name.starts_with('F') && builtin.is_some() {
            self.arguments(&mut term, "}")?;
        }
        Some(term)
    }

    /// The cursor is on the opening bracket.
    pub fn arguments(&mut self, term: &mut Term, close: &str) -> Option<()> {
        self.at += 1;
        term.is_call = true;
        while !self.eat(close) {
            let is_reference = self.eat("ref") || self.eat("out");
            self.at += usize::from(is_reference && self.is_word_at(self.at + 1));
            let argument = self.expression()?;
            term.may_change.extend(variable(&argument).filter(|_| is_reference));
            term.arguments.push(argument);
            if self.peek() != close {
                self.expect(",")?;
            }
        }
        Some(())
    }
}

pub fn variable(expression: &Expression) -> Option<Name> {
    expression.term().filter(|term| term.is_variable()).map(|term| term.name)
}

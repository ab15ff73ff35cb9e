//! Reads statements and blocks. Braces need not balance, and a last semicolon may be missing.

use super::cursor::Parser;
use super::expressions::variable;
use crate::diagnose::code::functions::operators::operator;
use crate::diagnose::code::syntax::{Expression, Script, Sink, Statement, Term};
use crate::diagnose::code::tokens::{Kind, Token};
use crate::diagnose::code::value::RETURN;
use crate::math::Engine;

/// Lines that start with these compute nothing.
const SKIPPED: &str = "using extends class_name signal pass print prints printt print_debug Debug Gizmos UE_LOG \
    GEngine UPROPERTY UFUNCTION UCLASS GENERATED_BODY Super super check ensure assert";
const MODIFIERS: &str = "onready export tool static";
/// C++ does not show which arguments are references, but functions that start with these take none.
const HARMLESS: [&str; 8] = ["Set", "Add", "Draw", "Print", "Log", "Launch", "Move", "Broadcast"];

pub fn parse(tokens: &[Token], engine: Engine) -> Result<Script, String> {
    let script = Script { names: vec!["self".to_owned(), "return".to_owned()], ..Script::default() };
    let mut parser =
        Parser { tokens, at: 0, engine, script, returns_to: RETURN, terms: 0, depth: 0, passed_limit: None };
    let mut statements = Vec::new();
    while parser.token().is_some() {
        parser.statement(&mut statements);
    }
    parser.passed_limit.map_or(Ok(Script { statements, ..parser.script }), Err)
}

fn lists(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

impl Parser<'_> {
    /// Always moves on.
    fn statement(&mut self, into: &mut Vec<Statement>) {
        let (start, mut read) = (self.at, Vec::new());
        self.terms = 0;
        if self.readable(&mut read).is_some() && self.at > start {
            return into.append(&mut read);
        }
        self.at = start;
        let line = self.line();
        self.skip_statement();
        let (mut mentions, mut assigns) = (Vec::new(), Vec::new());
        for index in start..self.at {
            if self.is_word_at(index) {
                let name = self.name(self.text_at(index));
                mentions.push(name);
                let after = (index + 1..).step_by(2).map(|next| self.text_at(next)).find(|text| *text != ".");
                assigns.extend(after.filter(|text| lists("= := += -= *= /= %= ++ --", text)).map(|_| name));
            }
        }
        into.push(Statement::Unreadable { line, mentions, assigns });
    }

    /// Skips to the end of the statement, and of the block that it opens.
    fn skip_statement(&mut self) {
        let indent = self.indent();
        loop {
            let text = self.peek();
            self.at = if matches!(text, "(" | "[" | "{") { self.after_group(self.at) } else { self.at + 1 };
            let Some(next) = self.token() else { return };
            let is_next_line = next.indent.is_some_and(|next| next <= indent);
            let has_ended = matches!(text, ";" | "{") || next.text == "}" || is_next_line && next.text != "{";
            if if self.is_gdscript() { is_next_line } else { has_ended } {
                return;
            }
        }
    }

    fn readable(&mut self, into: &mut Vec<Statement>) -> Option<()> {
        let word = self.peek();
        match word {
            ";" | "{" | "}" => self.at += 1,
            "[" => self.at = self.after_group(self.at),
            "public" | "private" | "protected" if self.text_at(self.at + 1) == ":" => self.at += 2,
            "if" => into.push(self.conditional()?),
            "while" => {
                let (line, indent) = (self.line(), self.indent());
                let test = self.test()?;
                into.push(Statement::While { line, test, body: self.block(indent)? });
            }
            "return" => {
                self.at += 1;
                self.returned(into)?;
            }
            "else" | "elif" | "for" | "foreach" | "switch" | "match" | "do" | "break" | "continue" => {
                return None;
            }
            _ if lists(SKIPPED, word) => self.skip_statement(),
            _ if self.is_gdscript() => self.gdscript(into)?,
            _ => self.c_like(into)?,
        }
        Some(())
    }

    fn gdscript(&mut self, into: &mut Vec<Statement>) -> Option<()> {
        let indent = self.indent();
        if self.peek().starts_with('@') || lists(MODIFIERS, self.peek()) {
            self.at += 1;
            if self.peek() == "(" {
                self.at = self.after_group(self.at);
            }
            Some(())
        } else if self.eat("func") {
            self.method(indent)
        } else if self.eat("var") || self.eat("const") {
            self.variables("", into)?;
            self.end()
        } else {
            self.simple(into)
        }
    }

    fn c_like(&mut self, into: &mut Vec<Statement>) -> Option<()> {
        let mut words = (self.at..).take_while(|&index| self.is_word_at(index));
        if words.any(|index| lists("class struct namespace", self.text_at(index))) {
            self.at = (self.at..self.tokens.len()).find(|&index| lists("{ ;", self.text_at(index)))?;
            return Some(());
        }
        match self.type_before_name() {
            Some(_) if self.is_header() => self.method(0),
            Some(type_name) => {
                self.variables(type_name, into)?;
                self.end()
            }
            None => self.simple(into),
        }
    }

    fn end(&mut self) -> Option<()> {
        (self.eat(";") || self.starts_line() || self.peek() == "}").then_some(())
    }

    fn method(&mut self, indent: usize) -> Option<()> {
        let mut method = self.header()?;
        while !self.starts_line() && !lists(": { => ;", self.peek()) {
            self.at += 1;
        }
        let (outer, declared) =
            (std::mem::replace(&mut self.returns_to, method.name), self.script.declared.len());
        let body = if self.eat("=>") {
            // A void method's expression may be an assignment.
            let (start, mut body) = (self.at, Vec::new());
            let assigns = self.expression().is_some() && self.peek().ends_with('=');
            self.at = start;
            if assigns { self.simple(&mut body) } else { self.returned(&mut body) }.map(|()| body)
        } else if self.is_gdscript() || lists("{ ;", self.peek()) {
            self.block(indent)
        } else {
            self.nested(|parser| Some(parser.until_brace()))
        };
        self.returns_to = outer;
        method.body = body?;
        method.locals = self.script.declared[declared..].to_vec();
        if !method.body.is_empty() {
            self.script.methods.push(method);
        }
        Some(())
    }

    fn returned(&mut self, into: &mut Vec<Statement>) -> Option<()> {
        if !(lists("; }", self.peek()) || self.token().is_none() || self.is_gdscript() && self.starts_line())
        {
            let place = Term::bare(self.returns_to, self.line());
            into.push(Statement::Assign {
                place,
                value: self.expression()?,
                sink: Sink::Returned,
                declares: true,
            });
        }
        into.push(Statement::Return);
        self.end()
    }

    fn conditional(&mut self) -> Option<Statement> {
        let (site, indent) = (self.site(), self.indent());
        let test = self.test()?;
        let then = self.block(indent)?;
        let is_own = !self.is_gdscript() || self.indent() == indent;
        let otherwise = if is_own && self.peek() == "elif" {
            vec![self.nested(Self::conditional)?]
        } else if is_own && self.eat("else") {
            self.block(indent)?
        } else {
            Vec::new()
        };
        Some(Statement::If { site, test, then, otherwise })
    }

    /// From the keyword to the block. A test that cannot be read is one whose answer is not known.
    fn test(&mut self) -> Option<Expression> {
        self.at += 1;
        let line = self.line();
        let (end, test) = if self.is_gdscript() {
            ((self.at..self.tokens.len()).find(|&index| self.text_at(index) == ":")?, self.expression())
        } else {
            let end = self.after_group(self.at);
            self.expect("(")?;
            (end, self.expression().filter(|_| self.eat(")")))
        };
        let test = test.filter(|_| self.at == end);
        self.at = end;
        Some(test.unwrap_or_else(|| Expression::Term(Term::bare(self.name("null"), line))))
    }

    fn block(&mut self, indent: usize) -> Option<Vec<Statement>> {
        self.nested(|parser| {
            let mut body = Vec::new();
            if parser.is_gdscript() {
                parser.expect(":")?;
                let is_inline = !parser.starts_line();
                while parser
                    .token()
                    .is_some_and(|next| next.indent.is_none_or(|next| next > indent && !is_inline))
                {
                    parser.statement(&mut body);
                }
            } else if parser.eat("{") {
                body = parser.until_brace();
            } else if parser.token().is_some() {
                parser.statement(&mut body);
            }
            Some(body)
        })
    }

    fn until_brace(&mut self) -> Vec<Statement> {
        let (mut body, mut open) = (Vec::new(), 1);
        while open > 0 && self.token().is_some() {
            open += i32::from(self.peek() == "{") - i32::from(self.peek() == "}");
            self.statement(&mut body);
        }
        body
    }

    /// An assignment or a call.
    fn simple(&mut self, into: &mut Vec<Statement>) -> Option<()> {
        let Expression::Term(place) = self.expression()? else { return None };
        let symbol = self.peek();
        let compound = symbol.strip_suffix('=').and_then(operator);
        let statement = if symbol == "=" || compound.is_some() {
            self.at += 1;
            let start = self.at;
            let mut value = self.expression()?;
            if self.peek() == "=" {
                // In `a = b = 0`, the second assignment comes first.
                self.at = start;
                self.nested(|parser| parser.simple(into))?;
                self.at -= usize::from(self.text_at(self.at - 1) == ";");
            }
            if let Some((_, function)) = compound {
                value = self.operation(&symbol[..1], function, vec![Expression::Term(place.clone()), value]);
            }
            match self.parameter(&place, "[]") {
                Some(place) => Statement::Assign { place, value, sink: Sink::Parameter, declares: false },
                None => Statement::Assign { place, value, sink: Sink::Variable, declares: false },
            }
        } else if let Some(parameter) = self.parameter(&place, "SetFloat set set_indexed") {
            let value = place.arguments.get(usize::from(place.has_object) + 1)?.clone();
            Statement::Assign { place: parameter, value, sink: Sink::Parameter, declares: false }
        } else {
            Statement::Call(self.call_alone(place)?)
        };
        into.push(statement);
        self.end()
    }

    /// The parameter that `term` sets, if it is one of `setters`.
    fn parameter(&mut self, term: &Term, setters: &str) -> Option<Term> {
        let setter = &self.script.names[term.name];
        let key = term.arguments.get(usize::from(term.has_object || setter == "[]"))?.term()?;
        // A key such as `StringToHash("Speed")` is named by its text.
        let key = key.arguments.last().and_then(Expression::term).unwrap_or(key);
        let key =
            lists(setters, setter).then(|| self.script.names[key.name].trim_matches(['"', '\'', '&']))?;
        let quoted = format!("“{key}”");
        Some(Term::bare(self.name(&quoted), term.line))
    }

    /// A call whose value is not used is there to change something.
    fn call_alone(&self, mut call: Term) -> Option<Term> {
        let name = self.script.names[call.name].rsplit('.').next()?;
        let count = match self.engine {
            Engine::Unreal if !HARMLESS.iter().any(|start| name.starts_with(start)) => call.arguments.len(),
            _ => usize::from(call.has_object && !self.is_gdscript()),
        };
        call.may_change.extend(call.arguments.iter().take(count).filter_map(variable));
        let is_comment = self.tokens.get(self.at - 1).is_some_and(|token| token.kind == Kind::Text);
        (call.is_call || is_comment).then_some(call)
    }
}

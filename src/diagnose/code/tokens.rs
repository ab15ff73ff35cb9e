//! Splits C#, GDScript or C++ into tokens. Nothing is refused here: a stray character is a symbol.

use winnow::combinator::{alt, opt, repeat};
use winnow::token::{any, none_of, one_of, rest, take_till, take_until, take_while};
use winnow::{Parser as _, error::EmptyError};

const TAB_WIDTH: usize = 4;
const PAIRS: [&str; 18] = [
    "->", "::", ":=", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "*=", "/=", "%=", "=>", "?.", "++",
    "--",
];

type Lexed<T> = Result<T, EmptyError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    Text,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// From 1.
    pub line: usize,
    /// Set on the first token of a line, unless brackets or a backslash continue the line before.
    pub indent: Option<usize>,
}

pub fn tokens(mut input: &str) -> Vec<Token<'_>> {
    let (mut all, mut line, mut indent, mut brackets) = (Vec::new(), 1, Some(0), 0_usize);
    while let Ok((kind, text)) = piece.with_taken().parse_next(&mut input) {
        match (kind, text) {
            (Some(kind), _) => {
                all.push(Token { kind, text, line, indent: indent.take().filter(|_| brackets == 0) });
                match text {
                    "(" | "[" => brackets += 1,
                    ")" | "]" => brackets = brackets.saturating_sub(1),
                    _ => {}
                }
            }
            (None, "\n") => indent = Some(0),
            (None, "\t") => indent = indent.map(|width| width + TAB_WIDTH),
            (None, " " | "\u{a0}") => indent = indent.map(|width| width + 1),
            (None, _) => {}
        }
        line += text.matches('\n').count();
    }
    all
}

/// `None` for what is skipped.
fn piece(input: &mut &str) -> Lexed<Option<Kind>> {
    let kind = alt((
        number.value(Kind::Number),
        text.value(Kind::Text),
        word.value(Kind::Word),
        symbol.value(Kind::Symbol),
    ));
    alt((skipped.value(None), kind.map(Some))).parse_next(input)
}

fn skipped(input: &mut &str) -> Lexed<()> {
    alt((
        one_of(|letter: char| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}')).void(),
        (alt(("//", "#", "```")), take_till(0.., '\n')).void(),
        ("/*", alt(((take_until(0.., "*/"), "*/").void(), rest.void()))).void(),
        ('\\', opt('\r'), '\n').void(),
    ))
    .parse_next(input)
}

fn number(input: &mut &str) -> Lexed<()> {
    let digits = |least: usize| take_while(least.., '0'..='9');
    let mantissa = alt(((digits(1), opt(('.', digits(0)))).void(), ('.', digits(1)).void()));
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digits(1));
    (mantissa, opt(exponent), opt(one_of(['f', 'F', 'd']))).void().parse_next(input)
}

fn text(input: &mut &str) -> Lexed<()> {
    let (_, quote) = (opt(one_of(['$', '&', '^'])), one_of(['"', '\''])).parse_next(input)?;
    let letter = alt((('\\', any).void(), none_of([quote, '\n']).void()));
    (repeat::<_, _, (), _, _>(0.., letter), quote).void().parse_next(input)
}

/// A node path such as `$Rig/Body` is one word.
fn word(input: &mut &str) -> Lexed<()> {
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    let path = ('$', take_while(1.., move |letter| is_letter(letter) || letter == '/'));
    alt((path.void(), (opt('@'), take_while(1.., is_letter)).void())).parse_next(input)
}

fn symbol(input: &mut &str) -> Lexed<()> {
    match PAIRS.into_iter().find(|pair| input.starts_with(pair)) {
        Some(pair) => pair.void().parse_next(input),
        None => any.void().parse_next(input),
    }
}

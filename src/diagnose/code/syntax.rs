//! The few shapes that all three languages are read into.

use super::functions::call::Builtin;
use super::value::Name;

#[derive(Clone, Debug)]
pub enum Expression {
    Number(f64),
    /// A name, a member, a call or an operator.
    Term(Term),
    /// `and` if the flag is false, and `or` if it is true: the flag is the value that settles it.
    Logic(bool, Box<[Expression; 2]>),
    /// The test, then the value if it holds, then the value if not.
    Choice(Site, Box<[Expression; 3]>),
}

#[derive(Clone, Debug)]
pub struct Term {
    pub name: Name,
    pub line: usize,
    pub builtin: Option<Builtin>,
    /// The object first, if there is one.
    pub arguments: Vec<Expression>,
    pub has_object: bool,
    pub is_call: bool,
    /// The variables that the call could change, if it is not a known one.
    pub may_change: Vec<Name>,
}

/// Tells one test from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub token: usize,
    pub line: usize,
}

/// Where an assignment puts its value. A later kind is likelier to be the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sink {
    Variable,
    Returned,
    /// A parameter of the animator or the animation tree.
    Parameter,
}

#[derive(Clone, Debug)]
pub enum Statement {
    Assign { place: Term, value: Expression, sink: Sink, declares: bool },
    Call(Term),
    If { site: Site, test: Expression, then: Vec<Statement>, otherwise: Vec<Statement> },
    While { line: usize, test: Expression, body: Vec<Statement> },
    Return,
    Unreadable { line: usize, mentions: Vec<Name>, assigns: Vec<Name> },
}

#[derive(Clone, Debug)]
pub struct Method {
    /// Also the variable that holds what it returns.
    pub name: Name,
    pub parameters: Vec<Name>,
    pub locals: Vec<Name>,
    /// Some parameter is passed by reference, so a call to it cannot be followed.
    pub changes_arguments: bool,
    pub body: Vec<Statement>,
}

#[derive(Clone, Debug, Default)]
pub struct Script {
    pub names: Vec<String>,
    pub declared: Vec<Name>,
    /// What is outside every method.
    pub statements: Vec<Statement>,
    pub methods: Vec<Method>,
}

impl Term {
    pub fn bare(name: Name, line: usize) -> Self {
        let (arguments, may_change) = (Vec::new(), Vec::new());
        Self { name, line, builtin: None, arguments, has_object: false, is_call: false, may_change }
    }

    pub fn object(&self) -> Option<&Term> {
        self.arguments.first().filter(|_| self.has_object)?.term()
    }

    /// The first name of a chain such as `body.transform.rotation`.
    pub fn root(&self) -> &Term {
        self.object().map_or(self, Term::root)
    }

    pub fn is_variable(&self) -> bool {
        !self.is_call && self.builtin.is_none()
    }

    pub fn visit(&self, visitor: &mut dyn FnMut(&Term)) {
        visitor(self);
        for argument in &self.arguments {
            argument.visit(visitor);
        }
    }

    /// Whether assigning to this, or calling it, may turn an object.
    pub fn turns(&self) -> bool {
        matches!(self.builtin, Some(Builtin::Turns(_) | Builtin::Property(..)))
            || !self.is_call && self.object().is_some_and(Term::turns)
    }
}

impl Expression {
    pub fn term(&self) -> Option<&Term> {
        if let Self::Term(term) = self { Some(term) } else { None }
    }

    pub fn visit(&self, visitor: &mut dyn FnMut(&Term)) {
        let parts: &[Self] = match self {
            Self::Number(_) => return,
            Self::Term(term) => return term.visit(visitor),
            Self::Logic(_, parts) => &**parts,
            Self::Choice(_, parts) => &**parts,
        };
        for part in parts {
            part.visit(visitor);
        }
    }
}

impl Statement {
    /// Visits this statement and those inside it.
    pub fn visit(&self, visitor: &mut dyn FnMut(&Self)) {
        visitor(self);
        let (first, second): (&[Self], &[Self]) = match self {
            Self::If { then, otherwise, .. } => (then, otherwise),
            Self::While { body, .. } => (body, &[]),
            _ => return,
        };
        for statement in first.iter().chain(second) {
            statement.visit(visitor);
        }
    }

    /// Visits its own terms, and not those of the statements inside it.
    pub fn visit_terms(&self, visitor: &mut dyn FnMut(&Term)) {
        match self {
            Self::Assign { place, value, .. } => {
                place.visit(visitor);
                value.visit(visitor);
            }
            Self::Call(call) => call.visit(visitor),
            Self::If { test, .. } | Self::While { test, .. } => test.visit(visitor),
            Self::Return | Self::Unreadable { .. } => {}
        }
    }
}

impl Script {
    pub fn visit(&self, visitor: &mut dyn FnMut(&Statement)) {
        for statement in self.statements.iter().chain(self.methods.iter().flat_map(|method| &method.body)) {
            statement.visit(visitor);
        }
    }

    pub fn visit_terms(&self, visitor: &mut dyn FnMut(&Term)) {
        self.visit(&mut |statement| statement.visit_terms(visitor));
    }

    /// The pasted method that `term` calls.
    pub fn method(&self, term: &Term) -> Option<&Method> {
        self.methods.iter().find(|method| term.is_call && !term.has_object && method.name == term.name)
    }
}

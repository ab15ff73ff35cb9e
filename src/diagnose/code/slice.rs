//! Cuts a script down to what its result depends on.

use super::meaning::Meaning;
use super::names::Binding;
use super::syntax::{Method, Script, Statement};
use super::value::Name;

/// The methods that no other line calls. They are run in turn.
pub fn entry_methods(script: &Script) -> Vec<usize> {
    let mut called = Vec::new();
    script.visit_terms(&mut |term| called.extend(script.method(term).map(|method| method.name)));
    (0..script.methods.len()).filter(|&index| !called.contains(&script.methods[index].name)).collect()
}

/// Drops the first value of each field that changes as the game runs: a method does not start from it.
pub fn forget_field_values(script: &mut Script, bindings: &[Binding]) {
    if entry_methods(script).is_empty() {
        return;
    }
    let mut assigned = Vec::new();
    for statement in script.methods.iter().flat_map(|method| &method.body) {
        statement.visit(&mut |statement| {
            if let Statement::Assign { place, .. } = statement {
                assigned.push(place.root().name);
            }
        });
    }
    let names = &script.names;
    script.statements.retain(|statement| {
        let Statement::Assign { place, value, declares: true, .. } = statement else { return true };
        let is_flag = value.term().is_some_and(|term| matches!(&*names[term.name], "true" | "false"));
        let is_tuning =
            matches!(bindings[place.name].meaning, Meaning::Unknown | Meaning::Positive | Meaning::Small);
        is_tuning && !is_flag && !assigned.contains(&place.name)
    });
}

struct Slicer<'a> {
    script: &'a Script,
    keeps_turns: bool,
    is_needed: Vec<bool>,
}

/// The script without the statements that cannot change `results`, and which names the rest use.
pub fn slice(script: &Script, results: &[Name], keeps_turns: bool) -> (Script, Vec<bool>) {
    let is_needed = (0..script.names.len()).map(|name| results.contains(&name)).collect();
    let mut slicer = Slicer { script, keeps_turns, is_needed };
    loop {
        let before = slicer.is_needed.clone();
        let methods = script
            .methods
            .iter()
            .map(|method| Method { body: slicer.kept(&method.body), ..method.clone() })
            .collect();
        let statements = slicer.kept(&script.statements);
        if before == slicer.is_needed {
            return (Script { statements, methods, ..script.clone() }, before);
        }
    }
}

impl Slicer<'_> {
    /// Works backward, so that one pass follows most chains.
    fn kept(&mut self, statements: &[Statement]) -> Vec<Statement> {
        let mut kept: Vec<_> = statements.iter().rev().filter_map(|statement| self.keep(statement)).collect();
        kept.reverse();
        kept
    }

    fn keep(&mut self, statement: &Statement) -> Option<Statement> {
        let mut kept = statement.clone();
        let mut matters = match &mut kept {
            Statement::Assign { place, .. } | Statement::Call(place) => {
                let turns = place.turns() || place.is_call && may_turn(&self.script.names[place.name]);
                self.is_needed[place.root().name] || self.keeps_turns && turns
            }
            Statement::If { then, otherwise, .. } => {
                (*then, *otherwise) = (self.kept(then), self.kept(otherwise));
                !(then.is_empty() && otherwise.is_empty())
            }
            Statement::While { body, .. } => {
                *body = self.kept(body);
                !body.is_empty()
            }
            Statement::Return | Statement::Unreadable { .. } => true,
        };
        statement.visit_terms(&mut |term| {
            matters |= self.script.method(term).is_some()
                || term.may_change.iter().any(|&name| self.is_needed[name]);
        });
        if matters {
            statement.visit_terms(&mut |term| self.is_needed[term.name] = true);
        }
        matters.then_some(kept)
    }
}

/// Whether an unknown function sounds as if it turns the character.
pub fn may_turn(name: &str) -> bool {
    ["otat", "ook", "Turn", "turn", "Face", "face_"].iter().any(|part| name.contains(part))
}

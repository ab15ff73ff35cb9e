//! `godot3.txt` holds expressions, and what Godot 3.2.3 printed for each.

use std::fmt::Write as _;
use std::process::Command;

use crate::diagnose::code::dialect::Dialect;
use crate::diagnose::code::evaluator::{Evaluator, Mode};
use crate::diagnose::code::inputs::{Inputs, Sizes};
use crate::diagnose::code::meaning::Choices;
use crate::diagnose::code::names::bindings;
use crate::diagnose::code::value::{SELF, Value};
use crate::diagnose::code::{Trial, parser, tokens};
use crate::math::Engine;

/// The node that the expressions run on: the trial below, in Godot's own numbers.
const NODES: [(&str, &str, Engine); 2] = [
    (
        "3d",
        "extends Spatial\nfunc reset():\n\ttranslation = Vector3(-4, 0, -7)\n\trotation_degrees = Vector3(20, -50, 0)",
        Engine::Godot,
    ),
    (
        "2d",
        "extends Node2D\nfunc reset():\n\tposition = Vector2(-400, -700)\n\trotation_degrees = -40",
        Engine::Godot2d,
    ),
];
const TRIAL: Trial = Trial { heading: 0.0, yaw: 50.0, pitch: 20.0, vertical_speed: 0.0 };

/// Lines of GDScript that end by setting `result`, and what it printed as.
fn rows(node: &str) -> Vec<(String, &'static str)> {
    let rows =
        include_str!("godot3.txt").lines().filter_map(|line| line.strip_prefix(node)?.split_once(" => "));
    let code = |code: &str| {
        let (before, last) = code.trim().rsplit_once("; ").unwrap_or(("pass", code.trim()));
        format!("\t{before}\n\tresult = {last}\n")
    };
    rows.map(|(text, printed)| (code(text), printed)).collect()
}

fn assert_printed(actual: &[f64], printed: &str, code: &str) {
    let expected: Vec<f64> =
        printed.trim_matches(['(', ')']).split(", ").map(|it| it.parse().unwrap()).collect();
    let is_near =
        |(actual, expected): (&f64, &f64)| (actual - expected).abs() < 1e-4 * expected.abs().max(1.0);
    assert!(
        actual.len() == expected.len() && actual.iter().zip(&expected).all(is_near),
        "{code}{actual:?} {printed}"
    );
}

fn evaluate(code: &str, engine: Engine) -> Vec<f64> {
    let script = parser::parse(&tokens::tokens(code), engine).unwrap();
    let bindings = bindings(&script, &Choices::default(), true);
    let inputs = Inputs::new(Dialect { engine, is_godot_3: true }, TRIAL, Sizes { speed: 0.0, guesses: 1.0 });
    let mut evaluator =
        Evaluator::new(&script, &bindings, &inputs, Mode::Follow { answers: &[], turned: Some(SELF) });
    evaluator.run(&[]).unwrap();
    match evaluator.events.last().unwrap().value.value {
        Value::Number(number) => vec![number],
        Value::Vector2(vector) => vector.to_array().to_vec(),
        other => other.vector().unwrap_or_else(|| unreachable!("{code}{other:?}")).to_array().to_vec(),
    }
}

#[test]
fn gdscript_functions_give_what_godot_printed() {
    for (node, _, engine) in NODES {
        assert!(rows(node).len() > 15);
        for (code, printed) in rows(node) {
            assert_printed(&evaluate(&code, engine), printed, &code);
        }
    }
}

#[test]
#[ignore = "needs godot3-server on PATH"]
fn godot_still_prints_those_values() {
    let folder = std::path::Path::new(env!("OUT_DIR")).join("gdscript-functions");
    std::fs::create_dir_all(&folder).unwrap();
    let main =
        "extends SceneTree\nfunc _initialize():\n\troot.add_child(load(\"res://node.gd\").new())\n\tquit()\n";
    std::fs::write(folder.join("main.gd"), main).unwrap();
    std::fs::write(folder.join("project.godot"), "").unwrap();
    for (node, header, engine) in NODES {
        let mut script = format!("{header}\nfunc _ready():\n\tvar result\n");
        for (code, _) in rows(node) {
            writeln!(script, "\treset()\n{code}\tprint(\"=> \", result)").unwrap();
        }
        std::fs::write(folder.join("node.gd"), script).unwrap();
        let output = Command::new("godot3-server")
            .args(["--script", "main.gd"])
            .current_dir(&folder)
            .output()
            .unwrap();
        let output = String::from_utf8_lossy(&output.stdout).into_owned();
        let printed: Vec<_> = output.lines().filter_map(|line| line.strip_prefix("=> ")).collect();
        assert_eq!(printed.len(), rows(node).len(), "{output}");
        for ((code, _), printed) in rows(node).iter().zip(printed) {
            assert_printed(&evaluate(code, engine), printed, code);
        }
    }
}

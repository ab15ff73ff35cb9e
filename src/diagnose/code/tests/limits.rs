use super::verdicts::{styles, verdict};
use crate::diagnose::code::Trial;
use crate::diagnose::code::checked::check;
use crate::diagnose::code::meaning::Choices;
use crate::math::Engine::{Godot, Unity};
use crate::testing::mutated;

#[test]
fn code_past_a_limit_is_declined_with_the_limit() {
    let spin = "float a = Mathf.Atan2(velocity.x, velocity.z);\nwhile (a < 999f) a += 0f;";
    for (engine, text, reason) in [
        (Unity, "a = 1;\n".repeat(201), "over 200 lines"),
        (Unity, "x".repeat(20_001), "over 20000 characters"),
        (Unity, format!("a = {}1;", "(".repeat(5000)), "nested more than 32"),
        (Unity, format!("a = {}1;", "- ".repeat(5000)), "nested more than 32"),
        (Unity, "if (a) ".repeat(2000), "nested more than 32"),
        (Unity, "void F() {".repeat(1000), "nested more than 32"),
        (Godot, "if a: ".repeat(2000), "nested more than 32"),
        (Unity, format!("a = 1{};", "+1".repeat(5000)), "over 200 parts"),
        (Unity, format!("a = b{};", ".x".repeat(5000)), "over 200 parts"),
        (Unity, spin.to_owned(), "over 10000 steps"),
        (Unity, "float F(float x) { return F(x) + F(x); }\na = F(1);".to_owned(), "calls go too deep"),
        (Unity, String::new(), "No result was found"),
    ] {
        let verdict = verdict(&text, engine, &Choices::default());
        assert!(verdict.contains(reason), "{reason}: {verdict}");
    }
}

#[test]
fn mutated_code_is_judged_or_declined_without_a_panic() {
    let (styles, mut random) = (styles(), fastrand::Rng::with_seed(16));
    let spice =
        ["(", ")", "{", "}", "\n", "\t", ";", ":", "=", ".", "/ 0", "if ", "else ", "\"", "1e999", "::", ","];
    for _ in 0..400 {
        let (engine, _, text) = styles[random.usize(..styles.len())];
        let text = mutated(text, &spice, &mut random);
        match check(&text, engine, &Choices::default(), &mut Vec::new()) {
            Ok(checked) => {
                let trial = checked.fault.unwrap_or(Trial::level(10.0, 20.0));
                assert!(
                    checked.run(trial).outcome.is_none_or(|outcome| outcome.error(trial).is_finite()),
                    "{text}"
                );
            }
            Err(reason) => assert!(reason.ends_with('.'), "{text}"),
        }
    }
}

use crate::diagnose::code::checked::check;
use crate::diagnose::code::corrected::corrected;
use crate::diagnose::code::meaning::Choices;
use crate::diagnose::code::{Checked, ErrorMap, Goal, Meaning, Outcome, Trial, example};
use crate::math::Engine::{self, Godot, Godot2d, Unity, Unity2d, Unreal};
use crate::named::Named as _;
use crate::snippets::{Part, code};
use crate::testing::{assert_near, playground};

const ENGINES: [Engine; 5] = [Unreal, Unity, Unity2d, Godot, Godot2d];

/// The engine, the expected goal and verdict, and the code of each snippet.
pub fn styles() -> Vec<(Engine, &'static str, &'static str)> {
    let snippet = |text: &'static str| {
        let (header, code) = text.split_once('\n').unwrap();
        let (engine, expected) = header.split_once(' ').unwrap();
        (Engine::from_key(engine).unwrap(), expected, code)
    };
    include_str!("styles.txt")[3..].split("\n== ").map(snippet).collect()
}

fn checked(text: &str, engine: Engine) -> Checked {
    check(text, engine, &Choices::default(), &mut Vec::new()).unwrap()
}

pub fn verdict(text: &str, engine: Engine, choices: &Choices) -> String {
    match check(text, engine, choices, &mut Vec::new()) {
        Ok(checked) if checked.is_right => format!("{} right", checked.goal.key()),
        Ok(checked) => {
            let ids: Vec<_> = checked.causes.iter().map(|cause| cause.id).collect();
            format!(
                "{} {}",
                checked.goal.key(),
                if ids.is_empty() { "wrong".to_owned() } else { ids.join("+") }
            )
        }
        Err(reason) => format!("declined: {reason}"),
    }
}

#[test]
fn snippets_in_many_styles_get_their_verdicts() {
    let mut misses = Vec::new();
    for (engine, expected, text) in styles() {
        let actual = verdict(text, engine, &Choices::default());
        let is_declined = expected.strip_prefix("declined: ").is_some_and(|words| actual.contains(words));
        if actual != expected && !is_declined {
            misses.push(format!("{text}\n>>> {actual}, not {expected}"));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n\n"));
}

#[test]
fn the_reference_cases_get_their_verdicts() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../../tests/reference/code.json")).unwrap();
    assert!(cases.len() > 20);
    for case in cases {
        let [engine, goal, text] = ["engine", "goal", "code"].map(|key| case[key].as_str().unwrap());
        let checked = checked(text, Engine::from_key(engine).unwrap());
        let cause = checked.causes.first().map(|cause| cause.id);
        assert_eq!((checked.goal.key(), cause), (goal, case["cause"].as_str()), "{text}");
        assert_eq!(checked.is_right, case["cause"].is_null(), "{text}");
    }
}

#[test]
fn each_example_has_the_mistake_that_it_was_written_with() {
    let mistakes = [
        (Unreal, ["unwrapped", "wrong-way-rotation", "radians"]),
        (Unity, ["unsigned", "wrong-way-rotation", "atan2-swapped"]),
        (Unity2d, ["unsigned", "wrong-way-rotation", "radians"]),
        (Godot, ["unwrapped", "wrong-way-rotation", "forward-axis"]),
        (Godot2d, ["unwrapped", "wrong-way-rotation", "atan2-swapped"]),
    ];
    for (engine, causes) in mistakes {
        for (&goal, cause) in Goal::ALL.iter().zip(causes) {
            let text = example(engine, goal);
            assert_eq!(
                verdict(text, engine, &Choices::default()),
                format!("{} {cause}", goal.key()),
                "{text}"
            );
        }
    }
}

#[test]
fn the_corrected_code_is_right_with_no_caveat() {
    for (engine, &goal) in
        ENGINES.into_iter().flat_map(|engine| Goal::ALL.iter().map(move |goal| (engine, goal)))
    {
        let text = corrected(engine, goal);
        assert_eq!(verdict(&text, engine, &Choices::default()), format!("{} right", goal.key()), "{text}");
        assert_eq!(
            (checked(&text, engine).engine, checked(&text, engine).caveats),
            (engine, vec![]),
            "{text}"
        );
    }
}

#[test]
fn our_own_direction_snippets_are_right() {
    for engine in ENGINES {
        for scene in ["yaw=0", "at-idle=hold", "base=aim", "axes=local&scale=250"] {
            let text = code(&playground(scene).own_scene().setup, engine, Part::Direction);
            for goal in [None, Some(Goal::Angle)] {
                let verdict = verdict(&text, engine, &Choices { goal, ..Choices::default() });
                assert!(verdict.ends_with(" right"), "{text}\n{verdict}");
            }
        }
    }
}

#[test]
fn a_fault_comes_with_its_simplest_input_a_map_and_each_lines_value() {
    let checked = checked("var own = velocity * basis\n\nvar angle = atan2(own.x, -own.z)", Godot);
    assert_eq!(checked.fault, Some(Trial::level(90.0, 0.0)));
    let run = checked.run(Trial::level(90.0, 0.0));
    assert_eq!(run.lines.into_iter().collect::<Vec<_>>(), [(1, "(3, 0, 0)".into()), (3, "1.57".into())]);
    let Some(Outcome::Direction(observed)) = run.outcome else { unreachable!() };
    assert_near(observed.degrees(), -90.0, 1e-9);
    assert_eq!(ErrorMap::trial(20, 12), Trial::level(25.0, 7.5));
    assert_near(checked.map.error(20, 12), -35.0, 1e-9);
}

#[test]
fn rebinding_a_name_cures_a_decline() {
    let text = "Vector3 l = transform.InverseTransformDirection(drift);\nfloat a = Mathf.Atan2(l.x, l.z) * Mathf.Rad2Deg;";
    let mut choices = Choices::default();
    assert!(verdict(text, Unity, &choices).contains("What drift holds on line 1 is not known"));
    let mut names = Vec::new();
    assert!(check(text, Unity, &choices, &mut names).is_err());
    assert!(names.contains(&("drift".to_owned(), Meaning::Unknown)));
    choices.bindings.insert("drift".to_owned(), Meaning::Velocity);
    assert_eq!(verdict(text, Unity, &choices), "angle right");
    choices.bindings.insert("drift".to_owned(), Meaning::LocalVelocity);
    assert_eq!(verdict(text, Unity, &choices), "angle local-velocity");
}

#[test]
fn code_for_another_engine_is_read_as_that_engine() {
    for (engine, picked) in
        [(Unity, Unreal), (Unreal, Godot), (Godot, Engine::Bevy), (Godot2d, Godot), (Unity2d, Unity)]
    {
        let checked = checked(&corrected(engine, Goal::Facing), picked);
        assert!(checked.is_right && checked.engine == engine && checked.assumed[0].contains(engine.label()));
    }
}

#[test]
fn both_answers_are_given_where_godots_versions_differ() {
    let checked = checked("rotation = global_position.angle_to_point(target.global_position)", Godot2d);
    assert!(checked.is_right);
    assert!(checked.caveats[0].ends_with("In Godot 3, angle_to_point is reversed and this code is wrong."));
}

#[test]
fn a_quarter_turn_names_the_art_that_it_suits() {
    let checked = checked("rotation = (target.position - position).angle() + PI / 2", Godot2d);
    assert!(checked.causes[0].sentence.starts_with("This is right only if your art faces -Y."));
}

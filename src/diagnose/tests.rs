use crate::diagnose::finder::{Order, find};
use crate::diagnose::form::Form;
use crate::diagnose::reading::Reading;
use crate::diagnose::verdict::Verdict;
use crate::math::Engine::{self, Bevy, Blender, Godot, Unity, Unreal};
use crate::testing::assert_near;

fn try_diagnose(engine: Engine, texts: [&str; 4]) -> Result<Verdict, String> {
    let [velocity, rotation, aim, observed] = texts.map(str::to_owned);
    let frame = Form { velocity, rotation, aim, observed }.read(engine, &Reading::default()).frame()?;
    Ok(find(&[frame], engine, Order::InTime))
}

fn causes(engine: Engine, texts: [&str; 4]) -> Vec<&'static str> {
    try_diagnose(engine, texts).unwrap().mistakes().into_iter().map(crate::named::Named::key).collect()
}

#[test]
fn the_worked_examples_are_named_in_order() {
    for (texts, expected) in [
        (["0,300,0", "90", "", "-90"], &["local-velocity", "mesh-offset"][..]),
        (
            ["0,300,0", "180", "", "90"],
            &["local-velocity", "world-velocity", "sign-flipped", "mesh-offset", "unsigned"],
        ),
        (["0,-300,0", "0", "", "0"], &["mesh-offset", "orient-to-movement"]),
        (["300,0,0", "0", "60", "-60"], &["control-rotation"]),
        (["100,20,0", "P=30 Y=0 R=0", "", "31.9"], &["pitch-left-in"]),
        (["0,0,-500", "0", "", "90"], &["vertical-velocity"]),
        (["0.02,-0.03,0", "0", "", "-56.3"], &["idle-jitter"]),
        (["-67.485,292.311,0", "-90", "", "193"], &["unwrapped"]),
        (["0,300,0", "0", "", "1.57"], &["radians"]),
        (["0,300,0", "0", "", "1.59"], &[]),
        (["0,300,0", "0", "", "37"], &[]),
    ] {
        assert_eq!(causes(Unreal, texts), expected, "{texts:?}");
    }
}

#[test]
fn a_right_number_has_no_cause() {
    for (engine, texts) in [
        (Unreal, ["0,300,0", "0", "", "90.5"]),
        (Unreal, ["-300,0,0", "0", "", "-180"]),
        (Unreal, ["0,0,-500", "0", "", "0"]),
        (Unity, ["(3.0, 0.0, 0.0)", "(0, 0, 0)", "", "90"]),
        (Godot, ["(3, 0, 0)", "(0, 0, 0)", "", "-1.571"]),
        (Engine::Godot2d, ["(100, -100)", "0", "", "-0.785"]),
        (Engine::Unity2d, ["(1.00, 1.00)", "(0.00, 0.00, 90.00)", "", "-45"]),
        (Bevy, ["Vec3(0.0, 0.0, -3.0)", "90°", "", "-90 deg"]),
        (
            Blender,
            [
                "<Vector (-3.0000, 0.0000, 0.0000)>",
                "<Euler (x=0.0000, y=0.0000, z=0.0000), order='XYZ'>",
                "",
                "-1.57",
            ],
        ),
    ] {
        let diagnosis = try_diagnose(engine, texts).unwrap();
        assert!(diagnosis.is_right() && diagnosis.causes.is_empty(), "{texts:?}");
    }
    assert_eq!(causes(Godot, ["(3, 0, -1)", "0", "", "-71.57"]), ["radians"]);
    assert_eq!(causes(Godot, ["(3, 0, -1)", "0", "", "1.249"]), ["sign-flipped", "unsigned"]);
}

/// The wrong numbers are worked out here with plain trigonometry, not by the code under test.
#[test]
fn each_numeric_mistake_is_named_from_random_inputs() {
    let wrap = |degrees: f64| (degrees + 540.0).rem_euclid(360.0) - 180.0;
    let (mut random, mut named) = (fastrand::Rng::with_seed(3), std::collections::BTreeSet::new());
    for _ in 0..300 {
        let [heading, yaw, aim, pitch] =
            [360.0, 360.0, 360.0, 120.0].map(|span: f64| (random.f64() - 0.5) * span);
        let right = wrap(heading - yaw);
        let pitched =
            (pitch.to_radians().cos() * right.to_radians().cos()).acos().to_degrees().copysign(right);
        for (id, speed, fall, observed) in [
            ("local-velocity", 400.0, 0, wrap(heading - 2.0 * yaw)),
            ("world-velocity", 400.0, 0, heading),
            ("sign-flipped", 400.0, 0, -right),
            ("mesh-offset", 400.0, 0, wrap(right + [90.0, -90.0, 180.0][random.usize(..3)])),
            ("control-rotation", 400.0, 0, wrap(heading - aim)),
            ("pitch-left-in", 400.0, 0, pitched),
            ("vertical-velocity", 0.0, -500, 90.0),
            ("idle-jitter", 0.05, 0, right),
            ("unsigned", 400.0, 0, right.abs()),
            ("unwrapped", 400.0, 0, heading - yaw),
            ("radians", 400.0, 0, right.to_radians()),
            ("orient-to-movement", 400.0, 0, 0.0),
        ] {
            let (sin, cos) = heading.to_radians().sin_cos();
            let velocity = format!("X={} Y={} Z={fall}", speed * cos, speed * sin);
            let texts =
                [&*velocity, &format!("P={pitch} Y={yaw} R=0"), &aim.to_string(), &format!("{observed:.3}")];
            let expected = if speed > 3.0 { right } else { 0.0 };
            assert_near(
                try_diagnose(Unreal, texts).unwrap().frames[0].expected.unwrap_or_default().degrees(),
                expected,
                1e-4,
            );
            if wrap(observed - expected).abs() > 1.0 || observed.abs() > 181.0 {
                assert!(causes(Unreal, texts).contains(&id), "{id}: {texts:?}");
                named.insert(id);
            }
        }
    }
    assert_eq!(named.len(), 12);
}

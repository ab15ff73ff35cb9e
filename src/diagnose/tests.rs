use glam::dvec3;

use crate::diagnose::form::{Diagnosis, Form};
use crate::diagnose::paste;
use crate::math::Engine::{self, Bevy, Blender, Godot, Unity, Unreal};
use crate::testing::{assert_near, mutated};

fn try_diagnose(engine: Engine, texts: [&str; 4]) -> Result<Diagnosis, String> {
    let [velocity, rotation, aim, observed] = texts.map(str::to_owned);
    Form { velocity, rotation, aim, observed }.read(engine).diagnose()
}

fn causes(engine: Engine, texts: [&str; 4]) -> Vec<&'static str> {
    try_diagnose(engine, texts).unwrap().causes.into_iter().map(crate::named::Named::key).collect()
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
        assert!(diagnosis.is_right && diagnosis.causes.is_empty(), "{texts:?}");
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
                try_diagnose(Unreal, texts).unwrap().expected.unwrap_or_default().degrees(),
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

const VELOCITIES: [&str; 15] = [
    "X=100.500 Y=-20.000 Z=0.000",
    "(X=100.5,Y=-20,Z=0)",
    "x: 100.5  y: −20",
    "X=100,500 Y=-20,000 Z=0,000",
    "(X=100,5,Y=-20,Z=0)",
    "LogBlueprintUserMessages: [BP_Hero_C_0] X=1.005e+2 Y=-2E1 Z=-0.000",
    "[2026.01.02-10.11.12:345][ 67]LogTemp: Warning: Velocity: X=100.5 Y=-20 Z=0",
    "[2026.01.02-10.11.12:345][ 67]LogTemp: Warning: Velocity 100.5 -20 0",
    "(100.5, -20.0, 0.0)\r\nUnityEngine.Debug:Log (object)\r\nHero:Update () (at Assets/Hero.cs:12)",
    "Player2 velocity: Vector3(100.5f, -20f, 0f)",
    "[100.5, -20, 0]",
    "100.5,-20,0",
    "100.5\t-20\t0",
    "100,5; -20; 0",
    "{\"x\": 100.5, \"y\": -20, \"z\": 0}",
];

#[test]
fn what_engines_print_and_people_type_is_read() {
    for text in VELOCITIES {
        assert_eq!(paste::velocity(text, Unreal), Ok(dvec3(100.5, -20.0, 0.0)), "{text}");
    }
    assert_eq!(paste::velocity("X=1,200.5 Y=0 Z=0", Unreal), Ok(dvec3(1200.5, 0.0, 0.0)));
    assert_eq!(paste::velocity("V(Y=300.00)", Unreal), Ok(dvec3(0.0, 300.0, 0.0)));
    assert_eq!(paste::velocity("V(0)", Unreal), Ok(dvec3(0.0, 0.0, 0.0)));
    for (engine, text, pitch, yaw) in [
        (Unreal, "P=10.000000 Y=90.000000 R=0.000000", 10.0, 90.0),
        (Unreal, "(Pitch=10,Yaw=90,Roll=0)", 10.0, 90.0),
        (Unreal, "X=0 Y=10 Z=90", 10.0, 90.0),
        (Unreal, "pitch 10.0°, yaw −90.0°, roll 0.0°", 10.0, -90.0),
        (Unreal, "R(P=10.00)", 10.0, 0.0),
        (Unreal, "(10, 90, 0)", 10.0, 90.0),
        (Unreal, "LogTemp: YAW = −90,5°", 0.0, -90.5),
        (Unreal, "-90,5", 0.0, -90.5),
        (Unreal, "[BP_Hero_C_0] 450 °", 0.0, 90.0),
        (Unity, "(350.0, 270.0, 0.0)", 10.0, -90.0),
        (Godot, "(0.174533, 1.570796, 0)", 10.0, -90.0),
        (Blender, "(-0.174533, 0, 1.570796)", 10.0, 90.0),
    ] {
        let rotation = paste::rotation(text, engine).unwrap();
        assert_near(rotation.pitch.degrees(), pitch, 1e-3);
        assert_near(rotation.yaw.degrees(), yaw, 1e-3);
    }
    for text in [
        "-56.31",
        "Direction: −56,310°",
        "LogTemp: Warning: dir=-5.631e1",
        "(-56.31)",
        "[10:11:12] Direction -56.31 degrees",
    ] {
        assert_eq!(paste::single(text).map(|printed| printed.value), Ok(-56.31), "{text}");
    }
}

#[test]
fn ambiguous_or_unreadable_text_is_refused_with_the_reason() {
    for (engine, texts, reason) in [
        (Unreal, ["(1,5, 0,0, 2,0)", "0", "", "0"], "velocity: in “1,5, 0,0, 2,0” a comma could be"),
        (
            Unreal,
            ["1,5,0,0", "0", "", "0"],
            "velocity: a velocity is three numbers, and this reads as 1 and 5 and 0 and 0",
        ),
        (Unreal, ["X=1,200 Y=0 Z=0", "0", "", "0"], "velocity: “1,200” could mean 1.200 or 1200"),
        (Unreal, ["X=1 Y=2 Z=3 X=4 Y=5 Z=6", "0", "", "0"], "velocity: X= is there twice"),
        (Unreal, ["(1, 2, 3) (4, 5, 6)", "0", "", "0"], "velocity: there is more than one value"),
        (Unreal, ["X=nan Y=0 Z=0", "0", "", "0"], "velocity: “nan” is not a finite number"),
        (Unreal, ["X=1 Z=0", "0", "", "0"], "velocity: there is no Y="),
        (Unreal, ["1e9,0,0", "0", "", "0"], "velocity: that is past the limit"),
        (Unity, ["1,0,0", "(0.0, 0.7, 0.0, 0.7)", "", "0"], "rotation: four numbers look like a quaternion"),
        (Godot, ["1,0,0", "90", "", "0"], "rotation: 90 radians is more than a full turn"),
        (Unreal, ["1,0,0", "0", "left", "0"], "aim: “left” is not a number"),
        (Unreal, ["1,0,0", "0", "", " "], "observed: it is empty"),
        (Unreal, ["1,0,0", "0", "", "dir: 10\ndir: 20"], "observed: there is more than one value"),
        (Unreal, ["1,0,0", "0", "", "dir=10 speed=20"], "observed: there is more than one value"),
        (Unreal, ["1,0,0", "0", "", "Direction: 10 Speed: 20"], "observed: there is more than one value"),
    ] {
        let refusal = try_diagnose(engine, texts).unwrap_err();
        assert!(refusal.starts_with(reason), "{refusal}");
    }
}

#[test]
fn mutated_text_is_read_or_refused_without_a_panic() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..3000 {
        let text = mutated(
            VELOCITIES[random.usize(..VELOCITIES.len())],
            &["=", ":", ",", "(", ")", "°", "\n", "yaw=", "İ"],
            &mut random,
        );
        assert!(paste::velocity(&text, Unreal).ok().is_none_or(glam::DVec3::is_finite));
        assert!(paste::rotation(&text, Blender).ok().is_none_or(|rotation| rotation.forward().is_finite()));
        assert!(paste::single(&text).ok().is_none_or(|printed| printed.value.is_finite()));
    }
}

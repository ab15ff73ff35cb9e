use glam::{DVec3, dvec2, dvec3};

use crate::diagnose::form::{Fields, Form};
use crate::diagnose::frame::Observed;
use crate::diagnose::reading::Reading;
use crate::math::Engine::{self, Bevy, Blender, Godot, Godot2d, Unity, Unity2d, Unreal};
use crate::math::Rotator;
use crate::scene::value::Read;
use crate::testing::{assert_near, mutated};

fn fields(engine: Engine, texts: [&str; 4], reading: &Reading) -> Fields {
    let [velocity, rotation, aim, observed] = texts.map(str::to_owned);
    Form { velocity, rotation, aim, observed }.read(engine, reading)
}

fn velocity(text: &str, engine: Engine) -> Read<DVec3> {
    fields(engine, [text, "", "", ""], &Reading::default()).velocity
}

fn rotation(text: &str, engine: Engine) -> Read<Rotator> {
    fields(engine, ["", text, "", ""], &Reading::default()).rotation
}

fn observed(text: &str, engine: Engine) -> Read<Observed> {
    fields(engine, ["", "", "", text], &Reading::default()).observed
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
        assert_eq!(velocity(text, Unreal), Ok(dvec3(100.5, -20.0, 0.0)), "{text}");
    }
    assert_eq!(velocity("X=1,200.5 Y=0 Z=0", Unreal), Ok(dvec3(1200.5, 0.0, 0.0)));
    assert_eq!(velocity("V(Y=300.00)", Unreal), Ok(dvec3(0.0, 300.0, 0.0)));
    assert_eq!(velocity("V(0)", Unreal), Ok(dvec3(0.0, 0.0, 0.0)));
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
        let rotation = rotation(text, engine).unwrap();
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
        assert_eq!(observed(text, Unreal).map(Observed::degrees), Ok(-56.31), "{text}");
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
        (Unity, ["1,0,0", "(0.0, 7.0, 0.0, 0.7)", "", "0"], "rotation: four numbers look like a quaternion"),
        (Godot, ["1,0,0", "90", "", "0"], "rotation: 90 radians is more than a full turn"),
        (Unreal, ["1,0,0", "0", "left", "0"], "aim: “left” is not a number"),
        (Unreal, ["1,0,0", "0", "", " "], "observed: it is empty"),
        (Unreal, ["1,0,0", "0", "", "dir: 10\ndir: 20"], "observed: there is more than one value"),
        (Unreal, ["1,0,0", "0", "", "dir=10 speed=20"], "observed: there is more than one value"),
        (Unreal, ["1,0,0", "0", "", "Direction: 10 Speed: 20"], "observed: there is more than one value"),
    ] {
        let refusal = fields(engine, texts, &Reading::default()).frame().unwrap_err();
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
        assert!(velocity(&text, Unreal).ok().is_none_or(glam::DVec3::is_finite));
        assert!(rotation(&text, Blender).ok().is_none_or(|rotation| rotation.forward().is_finite()));
        assert!(observed(&text, Godot).ok().is_none_or(|observed| observed.degrees().is_finite()));
    }
}

#[test]
fn quaternions_bases_and_forward_vectors_give_the_yaw() {
    for (engine, text, pitch, yaw) in [
        (Unity, "(0.00000, 0.25882, 0.00000, 0.96593)", 0.0, 30.0),
        (Unity, "(0.25882, 0.00000, 0.00000, 0.96593)", -30.0, 0.0),
        (Unreal, "X=0.000000000 Y=0.000000000 Z=0.258819045 W=0.965925826", 0.0, 30.0),
        (Godot, "(0, 0.258819, 0, 0.965926)", 0.0, -30.0),
        (Bevy, "Quat(0.0, 0.258819, 0.0, 0.965926)", 0.0, -30.0),
        (Blender, "<Quaternion (w=0.9659, x=0.0000, y=0.0000, z=0.2588)>", 0.0, 150.0),
        (Blender, "(0.9659, 0, 0, 0.2588)", 0.0, 150.0),
        (Unity2d, "(0.00000, 0.00000, 0.25882, 0.96593)", 0.0, 60.0),
        (Godot, "[X: (0.866025, 0, -0.5), Y: (0, 1, 0), Z: (0.5, 0, 0.866025)]", 0.0, -30.0),
        (Godot, "((0.866025, 0, 0.5), (0, 1, 0), (-0.5, 0, 0.866025))", 0.0, -30.0),
        (Unity, "(0.500, 0.000, 0.866)", 0.0, 30.0),
        (Unreal, "X=0.866 Y=0.500 Z=0.000", 0.0, 30.0),
        (Godot, "forward: (0.5, 0, -0.866)", 0.0, 30.0),
        (Godot2d, "(0.866, 0.5)", 0.0, 120.0),
        (Godot, "(0, 1, 0)", 0.0, -57.296),
    ] {
        let rotation = rotation(text, engine).unwrap();
        assert_near(rotation.pitch.degrees(), pitch, 0.01);
        assert_near(rotation.yaw.degrees(), yaw, 0.01);
        assert_near(rotation.roll.degrees(), 0.0, 0.01);
    }
}

#[test]
fn two_numbers_lie_on_the_ground_and_a_unit_vector_is_not_idle() {
    assert_eq!(velocity("(1.0, 2.0)", Unity), Ok(dvec3(200.0, 100.0, 0.0)));
    assert_eq!(velocity("X=0.000 Y=1.000 Z=0.000", Unreal), Ok(dvec3(0.0, 300.0, 0.0)));
    assert_eq!(velocity("(0, -1)", Godot2d), Ok(dvec3(300.0, 0.0, 0.0)));
    assert_eq!(velocity("0.02,-0.03,0", Unreal), Ok(dvec3(0.02, -0.03, 0.0)));
}

#[test]
fn a_pair_is_read_in_the_engines_order_unless_its_names_say() {
    for (engine, text) in [
        (Unity, "(0.60, 0.80)"),
        (Unity, "MoveX: 0.6 MoveZ: 0.8"),
        (Unity, "Vertical 0.8 Horizontal 0.6"),
        (Unreal, "X=0.8 Y=0.6"),
        (Unreal, "Right=0.6 Forward=0.8"),
        (Godot, "(0.6, 0.8)"),
        (Godot, "x=0.6 z=-0.8"),
        (Godot, "(0.6, 0, -0.8)"),
    ] {
        assert_eq!(observed(text, engine), Ok(Observed::Pair(dvec2(0.6, 0.8))), "{text}");
    }
}

#[test]
fn a_doubt_offers_the_other_reading() {
    for (engine, texts, words, yaw, result) in [
        (Unreal, ["0,300,0", "0 0 90", "", "0"], "Details panel", 90.0, 0.0),
        (Godot, ["1,0,0", "90", "", "45"], "probably degrees", -90.0, -45.0),
        (Godot, ["1,0,0", "1.5708", "", "45"], "probably degrees", -90.0, -45.0),
        (Godot, ["1,0,0", "90", "", "0.7854"], "probably degrees", -90.0, -45.0),
    ] {
        let doubts = fields(engine, texts, &Reading::default()).doubts;
        assert!(doubts[0].text.contains(words), "{doubts:?}");
        let frame = fields(engine, texts, &doubts[0].offers[0].1).frame().unwrap();
        assert_near(frame.rotation.yaw.degrees(), yaw, 0.01);
        assert_near(frame.observed.degrees(), result, 0.01);
    }
    assert_eq!(rotation("0 0 90", Unreal), Ok(Rotator::from_degrees(0.0, 0.0, 90.0)));
}

#[test]
fn rounding_follows_the_decimals_but_typed_numbers_are_taken_as_exact() {
    let rounding = |engine, texts| fields(engine, texts, &Reading::default()).rounding;
    let unity = rounding(Unity, ["(0.00, 0.00, 0.00)", "217", "", "-131.42"]);
    assert_near(unity.velocity, 0.5, 1e-9);
    assert_near(unity.observed, 0.005, 1e-9);
    let blender = rounding(Blender, ["(3, 0, 0)", "0.5", "", "1"]);
    assert!(
        unity.rotation <= 0.5
            && blender.rotation <= 0.5
            && blender.observed <= 0.01
            && blender.velocity == 0.0
    );
}

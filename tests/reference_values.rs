//! The library against the values in `reference/`.

#![allow(clippy::unwrap_used, clippy::panic, reason = "test helpers")]

use yawlab::blend::{Method, Options, WeightMap};
use yawlab::glam::{DVec2, Vec3Swizzles as _, dvec2, dvec3};
use yawlab::math::{Angle, Engine, Rotator, TurnLaw, calculate_direction};

fn rows<const N: usize>(csv: &str, count: usize) -> Vec<[&str; N]> {
    let rows: Vec<_> =
        csv.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>().try_into().unwrap()).collect();
    assert_eq!(rows.len(), count);
    rows
}

fn number(text: &str) -> f64 {
    text.parse().unwrap()
}

#[track_caller]
fn assert_angle(actual: Angle, expected: f64, tolerance: f64, row: &[&str]) {
    let gap = (actual.degrees() - expected + 540.0).rem_euclid(360.0) - 180.0;
    assert!(gap.abs() <= tolerance, "{row:?} gave {actual:?}");
}

#[test]
fn calculate_direction_matches() {
    for row in rows::<7>(include_str!("reference/direction.csv"), 29) {
        let [x, y, z, pitch, yaw, roll, expected] = row.map(number);
        assert_angle(
            calculate_direction(dvec3(x, y, z), Rotator::from_degrees(pitch, yaw, roll)),
            expected,
            0.001,
            &row,
        );
    }
}

#[test]
fn the_five_turn_laws_match() {
    for row in rows::<6>(include_str!("reference/turn_laws.csv"), 80) {
        let [name, numbers @ ..] = row;
        let [speed, fps, frames, start, expected] = numbers.map(number);
        let law = match name {
            "node" => TurnLaw::Node,
            "exponential" => TurnLaw::Exponential,
            "linear" => TurnLaw::Linear,
            "rate" => TurnLaw::Rate,
            "spring" => TurnLaw::Spring,
            other => panic!("no law {other}"),
        };
        let (mut error, mut spin) = (Angle::from_degrees(start), 0.0);
        for _ in 0..frames as u32 {
            error = error - Angle::from_degrees(law.frame(speed, 1.0 / fps).turn_degrees(error, &mut spin));
        }
        assert_angle(error, expected, 0.01, &row);
    }
}

fn yaw_shown(engine: Engine, toward: [f64; 3]) -> Angle {
    let yaw = Angle::of(engine.vector_to_world(toward.into()).xy()).unwrap();
    engine.convert_rotation(Rotator::from_yaw(yaw)).yaw
}

#[test]
fn facing_matches_blender() {
    for row in rows::<4>(include_str!("reference/blender_facing.csv"), 16) {
        let [x, y, z, expected] = row.map(number);
        assert_angle(yaw_shown(Engine::Blender, [x, y, z]), expected, 0.02, &row);
    }
}

#[test]
fn facing_matches_godot() {
    for row in rows::<3>(include_str!("reference/godot_facing.csv"), 11) {
        let [x, z, expected] = row.map(number);
        for engine in [Engine::Godot, Engine::Bevy] {
            assert_angle(yaw_shown(engine, [x, 0.0, z]), expected, 0.001, &row);
        }
    }
}

#[test]
fn triangle_weights_match_godot() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("reference/godot_blend.json")).unwrap();
    assert_eq!(cases.len(), 7);
    for case in cases {
        let table = |key: &str| serde_json::from_value::<Vec<Vec<f64>>>(case[key].clone()).unwrap();
        let points = |key: &str| table(key).iter().map(|pair| DVec2::from_slice(pair)).collect::<Vec<_>>();
        // Unreal's method agrees where nothing is clamped; Godot's ignores the range.
        for (method, reach) in
            [(Method::Triangles, dvec2(2.0, 2.0)), (Method::UnscaledTriangles, dvec2(0.1, 5.0))]
        {
            let mut options = Options::default();
            (options.method, options.min, options.max) = (method, -reach, reach);
            let map = WeightMap::new(&points("samples"), options).unwrap();
            for (point, expected) in points("points").into_iter().zip(table("weights")) {
                let actual = map.weights(point);
                assert_eq!(actual.len(), expected.len());
                let close = actual.iter().zip(&expected).all(|(a, b)| (a - b).abs() <= 1e-4);
                assert!(close, "{method:?} at {point}: {actual:?}, not {expected:?}");
            }
        }
    }
}

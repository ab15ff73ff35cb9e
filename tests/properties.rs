//! What must hold for any input.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use yawlab::blend::{Method, Options, WeightMap};
use yawlab::glam::{DVec2, dvec2, dvec3};
use yawlab::math::{Angle, Engine, Rotator, TurnLaw, calculate_direction};

const LAWS: &[TurnLaw] =
    &[TurnLaw::Exponential, TurnLaw::Node, TurnLaw::Linear, TurnLaw::Rate, TurnLaw::Spring];
const ENGINES: &[Engine] = &[
    Engine::Unreal,
    Engine::Unity,
    Engine::Godot,
    Engine::Bevy,
    Engine::Blender,
    Engine::Range,
    Engine::Godot2d,
    Engine::Unity2d,
];
const METHODS: &[Method] = &[
    Method::Triangles,
    Method::Grid,
    Method::UnscaledTriangles,
    Method::Godot4Triangles,
    Method::Nearest,
    Method::CartesianBands,
    Method::PolarBands,
    Method::SimpleDirectional,
];

fn direction(velocity: DVec2, yaw: f64) -> Angle {
    calculate_direction(velocity.extend(0.0), Rotator::from_degrees(0.0, yaw, 0.0))
}

fn velocity() -> impl Strategy<Value = DVec2> {
    (-180.0..180.0, 0.01..1e6).prop_map(|(yaw, speed): (f64, f64)| Angle::from_degrees(yaw).unit() * speed)
}

/// On a coarse lattice, so that coincident, collinear and cocircular layouts are common.
fn layout() -> impl Strategy<Value = Vec<DVec2>> {
    let sample =
        (-2..=2, 0..=3).prop_map(|(x, y): (i32, i32)| dvec2(f64::from(x) * 90.0, f64::from(y) * 200.0));
    prop::collection::vec(sample, 1..14)
}

fn left_after(law: TurnLaw, speed: f64, dt: f64, frames: u32, start: f64) -> Vec<f64> {
    let (mut error, mut spin) = (start, 0.0);
    let mut frame = || {
        error -= law.frame(speed, dt).turn_degrees(Angle::from_degrees(error), &mut spin);
        error
    };
    (0..frames).map(|_| frame()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn mirroring_the_velocity_flips_the_sign(velocity in velocity()) {
        prop_assert!((direction(velocity, 0.0) + direction(velocity * dvec2(1.0, -1.0), 0.0)).degrees().abs() < 1e-5);
    }

    #[test]
    fn turning_both_inputs_together_changes_nothing(velocity in velocity(), yaw in -720.0..720.0, turn in -720.0..720.0) {
        let turned = direction(Angle::from_degrees(turn).unit().rotate(velocity), yaw + turn);
        prop_assert!((turned - direction(velocity, yaw)).degrees().abs() < 1e-5);
    }

    #[test]
    fn any_input_gives_an_angle_in_range(numbers in prop::array::uniform6(prop::num::f64::ANY)) {
        let [x, y, z, pitch, yaw, roll] = numbers;
        let result = calculate_direction(dvec3(x, y, z), Rotator::from_degrees(pitch, yaw, roll));
        prop_assert!(result.degrees().abs() <= 180.0);
        prop_assert!(dvec3(x, y, z).is_finite() || result == Angle::ZERO);
    }

    #[test]
    fn no_law_overshoots_or_goes_the_long_way(
        law in select(LAWS), speed in 0.1..1000.0, dt in prop_oneof![0.0..0.05, 0.0..10.0, Just(0.0), Just(f64::MAX)], start in -179.9..180.0f64,
    ) {
        let mut before = start.abs();
        for left in left_after(law, speed, dt, 30, start) {
            prop_assert!((-1e-9..=before + 1e-9).contains(&(left * start.signum())), "{before} became {left}");
            before = left.abs();
        }
    }

    #[test]
    fn three_laws_give_one_heading_at_every_frame_rate(
        law in select(&[TurnLaw::Exponential, TurnLaw::Rate, TurnLaw::Spring][..]), speed in 0.1..20.0, frames in 2..200u32, start in -179.0..179.0,
    ) {
        let in_one_frame = left_after(law, speed, 0.25, 1, start)[0];
        let in_many = left_after(law, speed, 0.25 / f64::from(frames), frames, start)[frames as usize - 1];
        prop_assert!(!law.depends_on_frame_rate() && (in_one_frame - in_many).abs() < 1e-7);
    }

    #[test]
    fn weights_are_never_negative_and_sum_to_one(
        samples in layout(), method in select(METHODS), x in prop_oneof![-400.0..400.0, Just(0.0), prop::num::f64::ANY], y in prop_oneof![-100.0..900.0, Just(0.0)],
    ) {
        let mut options = Options::default();
        options.method = method;
        let weights = WeightMap::new(&samples, options)?.weights(dvec2(x, y));
        prop_assert!(weights.iter().all(|weight| *weight >= 0.0), "{weights:?}");
        prop_assert!((weights.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{weights:?}");
    }

    #[test]
    fn a_sample_plays_alone_at_its_own_place(samples in layout(), method in select(&[Method::Triangles, Method::UnscaledTriangles, Method::Nearest, Method::CartesianBands][..])) {
        let mut options = Options::default();
        options.method = method;
        let map = WeightMap::new(&samples, options)?;
        for &place in &samples {
            let there: f64 = samples.iter().zip(map.weights(place)).filter(|(other, _)| **other == place).map(|(_, weight)| weight).sum();
            prop_assert!((there - 1.0).abs() < 1e-9);
        }
    }

    #[test]
    fn conversions_come_back_and_keep_the_forward_axis(engine in select(ENGINES), velocity in velocity(), angles in prop::array::uniform3(-179.0..179.0)) {
        let world = velocity.extend(7.0);
        prop_assert!(engine.vector_to_world(engine.vector_from_world(world)).abs_diff_eq(world, 1e-6));
        let rotation = Rotator::from_degrees(angles[0], angles[1], angles[2]);
        prop_assert!(engine.rotation_to_world(engine.convert_rotation(rotation)).forward().abs_diff_eq(rotation.forward(), 1e-9));
    }
}

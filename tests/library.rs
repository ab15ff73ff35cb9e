//! The crate as a game uses it: equal angles, fitted ranges, turners and arcs.

#![cfg(test)]

use yawlab::blend::{LayoutError, Method, Options, WeightMap};
use yawlab::glam::{DVec2, dvec2, dvec3};
use yawlab::math::{Angle, Rotator, TurnArc, TurnLaw, Turner, calculate_direction};

fn back_by_the_left() -> Angle {
    calculate_direction(dvec3(-300.0, -1e-9, 0.0), Rotator::default())
}

#[test]
fn both_half_turns_are_one_angle_and_keep_their_signs() {
    let back = back_by_the_left();
    assert_eq!((back.degrees(), Angle::HALF_TURN.degrees()), (-180.0, 180.0));
    assert_eq!(back, Angle::HALF_TURN);
    assert_eq!(Rotator::from_yaw(back), Rotator::from_yaw(Angle::HALF_TURN));
    assert_eq!(format!("{back:?}"), "Angle(-180.0)");
}

#[test]
fn the_default_and_minus_zero_are_zero() {
    assert_eq!([Angle::default(), Angle::from_degrees(-0.0)], [Angle::ZERO; 2]);
    assert!(Angle::from_degrees(-0.0).degrees().is_sign_positive());
}

#[test]
fn other_angles_are_exact_and_distinct() {
    let sizes = [5e-324, 1e-300, 0.02, 1.0, 90.0, 180.0_f64.next_down()];
    let all: Vec<f64> = sizes.into_iter().flat_map(|size| [size, -size]).chain([0.0, 180.0]).collect();
    for &one in &all {
        assert_eq!(Angle::from_degrees(one).degrees(), one);
        for &other in &all {
            assert_eq!(Angle::from_degrees(one) == Angle::from_degrees(other), one == other);
        }
    }
}

#[test]
fn a_range_fits_a_line_a_point_and_the_largest_coordinates() {
    let weights =
        |samples: &[_], at| WeightMap::new(samples, Options::fitting(samples)).map(|map| map.weights(at));
    assert_eq!(weights(&[dvec2(0.0, -1.0), dvec2(0.0, 1.0)], dvec2(0.0, -0.5)), Ok(vec![0.75, 0.25]));
    assert_eq!(weights(&[dvec2(1e12, -1e12)], dvec2(0.0, 0.0)), Ok(vec![1.0]));
    assert_eq!(weights(&[], dvec2(0.0, 0.0)), Err(LayoutError::NoSamples));
    assert_eq!(weights(&[dvec2(f64::NAN, 0.0)], dvec2(0.0, 0.0)), Err(LayoutError::BadCoordinate));
}

const DIAMOND: [DVec2; 4] = [DVec2::Y, DVec2::X, DVec2::NEG_Y, DVec2::NEG_X];

#[test]
fn the_default_options_play_each_sample_alone_at_its_place_on_any_scale() {
    for method in [Method::Triangles, Method::Grid] {
        for (scale, centre) in [(1.0, 0.0), (1e-3, 0.0), (900.0, 0.0), (5.0, -4000.0)] {
            let samples = DIAMOND.map(|corner| corner * scale + centre);
            let mut options = Options::default();
            options.method = method;
            let map = WeightMap::new(&samples, options).unwrap();
            for (index, &sample) in samples.iter().enumerate() {
                assert_eq!(map.weights(sample)[index], 1.0, "{method:?} at {sample}");
            }
        }
    }
}

#[test]
fn an_end_of_the_range_that_is_set_clamps_and_the_others_fit() {
    let line = [dvec2(-2.0, 0.0), dvec2(2.0, 0.0)];
    let mut options = Options::default();
    options.max.x = 1.0;
    let map = WeightMap::new(&line, options.clone()).unwrap();
    let second_at = |x: f64| map.weights(dvec2(x, 0.0))[1];
    assert!((second_at(2.0) - 0.75).abs() < 1e-9);
    assert_eq!(second_at(-2.0), 0.0);

    options.max.x = -3.0;
    assert_eq!(WeightMap::new(&line, options).unwrap().weights(dvec2(2.0, 0.0)), [1.0, 0.0]);
}

#[test]
fn a_spring_follows_its_closed_form_through_pauses() {
    let (mut turner, mut heading) = (Turner::new(TurnLaw::Spring, 3.0), Angle::ZERO);
    for dt in [0.1, 0.0, 0.15, f64::NAN, -1.0, 0.25] {
        heading = turner.turn(heading, Angle::from_degrees(90.0), dt);
    }
    // After t = 0.5 s at ω = 6, (1 + ωt)·exp(−ωt) of the turn is left.
    assert!((90.0 - heading.degrees() - 90.0 * 4.0 * (-3.0_f64).exp()).abs() < 1e-9);
}

#[test]
fn a_limit_stops_a_spring_dead() {
    let (wide, narrow) = (TurnArc::new(-150.0, 150.0).unwrap(), TurnArc::new(-10.0, 10.0).unwrap());
    let (mut turner, bearing) = (Turner::new(TurnLaw::Spring, 3.0), Angle::from_degrees(140.0));
    let degrees = turner.turn_within(wide, 0.0, bearing, 0.05);
    assert!(degrees < 10.0);
    assert_eq!(turner.turn_within(narrow, degrees, bearing, 0.1), 10.0);
    assert_eq!(turner, Turner::new(TurnLaw::Spring, 3.0));
    assert_eq!(turner.turn_within(narrow, f64::NAN, Angle::ZERO, 0.1), 0.0);
}

#[test]
fn straight_behind_an_arc_goes_right_and_bad_limits_make_none() {
    for limit in [60.0, 180.0] {
        let arc = TurnArc::new(-limit, limit).unwrap();
        assert_eq!([back_by_the_left(), Angle::HALF_TURN].map(|back| arc.goal_degrees(back)), [limit; 2]);
    }
    for (min, max) in [(f64::NAN, 0.0), (0.0, f64::NAN), (-181.0, 0.0), (0.0, 181.0)] {
        assert_eq!(TurnArc::new(min, max), None);
    }
}

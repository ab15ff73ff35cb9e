//! Worked numbers for each way of weighing samples, and layouts that are barely layouts.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use yawlab::blend::{LayoutError, Method, Options, WeightMap};
use yawlab::glam::{DVec2, UVec2, dvec2};

/// Idle, forward, right, back, left.
const CROSS: [[f64; 2]; 5] = [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [0.0, -1.0], [-1.0, 0.0]];

fn options(method: Method) -> Options {
    let mut options = Options::default();
    (options.method, options.min, options.max) = (method, DVec2::NEG_ONE, DVec2::ONE);
    options
}

#[track_caller]
fn check(options: Options, samples: &[[f64; 2]], point: [f64; 2], expected: &[f64]) {
    let samples: Vec<DVec2> = samples.iter().map(|&sample| sample.into()).collect();
    let actual = WeightMap::new(&samples, options).unwrap().weights(point.into());
    assert_eq!(actual.len(), expected.len());
    assert!(actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4), "{actual:?}, not {expected:?}");
}

#[test]
fn gradient_bands_give_the_published_numbers() {
    check(options(Method::CartesianBands), &CROSS, [0.5, 0.5], &[0.3333, 0.3333, 0.3333, 0.0, 0.0]);
    check(options(Method::PolarBands), &CROSS, [0.5, 0.5], &[0.2792, 0.3604, 0.3604, 0.0, 0.0]);
    check(options(Method::PolarBands), &CROSS, [0.0, 0.0], &[1.0, 0.0, 0.0, 0.0, 0.0]);
    check(options(Method::PolarBands), &CROSS, [-1.0, 0.0], &[0.0, 0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn simple_directional_gives_the_rest_to_the_centre_or_to_all() {
    let simple = || options(Method::SimpleDirectional);
    check(simple(), &CROSS, [0.2, 0.3], &[0.5, 0.3, 0.2, 0.0, 0.0]);
    check(simple(), &CROSS, [-1.0, -3.0], &[0.0, 0.0, 0.0, 0.75, 0.25]);
    check(simple(), &CROSS, [0.0, 0.5], &[0.5, 0.5, 0.0, 0.0, 0.0]);
    check(simple(), &CROSS[1..], [0.2, 0.4], &[0.5, 0.3, 0.1, 0.1]);
    check(simple(), &CROSS[1..], [0.0, 0.0], &[0.25; 4]);
}

#[test]
fn the_grid_mixes_its_four_nodes() {
    let mut grid = options(Method::Grid);
    grid.grid_cells = UVec2::ONE;
    check(
        grid,
        &[[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]],
        [0.5, 0.0],
        &[0.125, 0.375, 0.125, 0.375],
    );
}

#[test]
fn nearest_plays_one_sample() {
    check(options(Method::Nearest), &CROSS, [0.7, 0.6], &[0.0, 0.0, 1.0, 0.0, 0.0]);
}

#[test]
fn stored_triangles_replace_delaunay() {
    let square = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    for (triangles, expected) in
        [([[0, 1, 2], [0, 2, 3]], [0.5, 0.0, 0.5, 0.0]), ([[0, 1, 3], [1, 2, 3]], [0.0, 0.5, 0.0, 0.5])]
    {
        let mut stored = options(Method::UnscaledTriangles);
        stored.triangles = triangles.to_vec();
        check(stored, &square, [0.5, 0.5], &expected);
    }
}

#[test]
fn one_two_coincident_and_collinear_samples_blend_sensibly() {
    let triangles = || options(Method::Triangles);
    check(triangles(), &[[0.3, 0.3]], [-1.0, 0.0], &[1.0]);
    check(triangles(), &[[0.0, 0.0], [1.0, 0.0]], [0.25, 0.9], &[0.75, 0.25]);
    check(triangles(), &[[0.0, 0.0], [0.0, 0.0], [1.0, 0.0]], [0.5, 0.0], &[0.25, 0.25, 0.5]);
    check(triangles(), &[[0.3, 0.9], [0.1, 0.3], [0.2, 0.6]], [0.25, 0.75], &[0.5, 0.0, 0.5]);
}

#[test]
fn a_layout_that_cannot_work_is_refused_with_its_cause() {
    let refusal = |samples: &[DVec2], change: fn(&mut Options)| {
        let mut options = Options::default();
        change(&mut options);
        WeightMap::new(samples, options).unwrap_err()
    };
    assert_eq!(refusal(&[], |_| {}), LayoutError::NoSamples);
    assert_eq!(refusal(&[dvec2(f64::NAN, 0.0)], |_| {}), LayoutError::BadCoordinate);
    assert_eq!(refusal(&[DVec2::X], |options| options.max = options.min), LayoutError::EmptyRange);
    assert_eq!(refusal(&[DVec2::X], |options| options.triangles = vec![[0, 0, 1]]), LayoutError::BadTriangle);
}

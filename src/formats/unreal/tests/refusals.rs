use glam::DVec2;

use super::examples::{
    BY_ROW, RISING, USE_GRID, axis, grid, link, opened, rectangle, sample, triangles, with,
};
use super::writer::{UE4, UE5, VERSIONS, Value, asset, version};
use crate::blend::space::BlendSpace;

#[track_caller]
fn assert_refused(bytes: &[u8], words: &str) {
    let cause = opened(bytes).err().unwrap();
    assert!(cause.contains(words), "{cause}");
}

#[test]
fn an_asset_that_cannot_be_used_names_the_cause() {
    let space = rectangle(false);
    assert_refused(&asset(version(-7, 0, 0), "BlendSpace", &space), "cooked");
    let mut stripped = asset(UE4, "BlendSpace", &space);
    let flags = stripped.windows(5).position(|bytes| bytes == b"None\0").unwrap() + 5;
    stripped[flags + 3] = 0x80;
    assert_refused(&stripped, "cooked");
    assert_refused(&asset(UE5, "AnimSequence", &[]), "“AnimSequence”, with no blend space");
    assert_refused(&asset(UE5, "ObjectRedirector", &[]), "moved or renamed");
    assert_refused(&asset(UE5, "BlendSpace", &[]), "no samples");
    assert_refused(
        &asset(UE5, "BlendSpace", &with(vec![axis(0, "X", 0.0, 1.0, -3)], &space)),
        "GridNum is -3",
    );
    let of = |samples| asset(UE5, "BlendSpace", &[("SampleData", 0, Value::Array(samples))]);
    assert_refused(&of(vec![sample("A", f32::NAN, 0.0, 1.0)]), "“NaN” is not a number");
    assert_refused(&of(vec![sample("A", 0.0, 0.0, 500.0)]), "Rate Scale of 500");
    assert_refused(&of(vec![Vec::new(); 257]), "limit of 256 samples");
}

#[test]
fn an_unknown_version_is_tried_and_is_blamed_only_if_that_fails() {
    let newer = version(-9, 522, 1030);
    assert!(opened(&asset(newer, "BlendSpace", &rectangle(false))).is_ok());
    let false_count = [("SampleData", 0, Value::Int(i32::MAX))];
    assert_refused(&asset(newer, "BlendSpace", &false_count), "newer than 5.7");
    assert_refused(&asset(version(-3, 400, 0), "BlendSpace", &false_count), "older than 4.8");
    assert_refused(&asset(UE5, "BlendSpace", &false_count), "damaged");
}

#[test]
fn an_asset_cut_anywhere_before_the_end_of_its_data_is_called_cut_off() {
    for version in VERSIONS {
        let bytes = asset(version, "BlendSpace", &rectangle(false));
        for length in 5..bytes.len() - 4 {
            assert_refused(&bytes[..length], "cut off");
        }
    }
}

/// `FUZZ_ROUNDS` makes it as long as you like.
#[test]
fn mutated_assets_are_refused_or_give_sound_weights() {
    let spaces = [
        ("BlendSpace", with(rectangle(false), &[triangles(&RISING)])),
        ("BlendSpace", with(rectangle(true), &[grid(&BY_ROW), USE_GRID])),
        ("BlendSpace1D", with(rectangle(false), &[grid(&BY_ROW[..3])])),
    ];
    let assets = VERSIONS.map(|version| spaces.each_ref().map(|(class, space)| asset(version, class, space)));
    let spice = [0, 1, 2, -1, -2, 255, 1011, 1 << 20, i32::MAX, i32::MIN, 0x7F80_0000];
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(4000, |rounds| rounds.parse().unwrap());
    let (mut random, mut loaded) = (fastrand::Rng::with_seed(14), 0);
    for original in assets.as_flattened().iter().cycle().take(rounds) {
        let mut bytes = original.clone();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..bytes.len() - 4);
            match random.u8(..8) {
                0 => _ = bytes.remove(at),
                1..4 => bytes[at..at + 4].copy_from_slice(&random.choice(spice).unwrap().to_le_bytes()),
                4..6 => bytes[at] ^= 1 << random.u8(..8),
                _ => bytes[at] = random.u8(..),
            }
        }
        let Ok(imported) = opened(&bytes) else { continue };
        loaded += 1;
        link(&imported.settings);
        let range = imported.settings.range();
        let point = range.min + range.size() * DVec2::new(random.f64(), random.f64());
        let weights = BlendSpace::new(imported.settings).weights(point);
        assert!(
            weights.iter().all(|&weight| weight >= 0.0) && (weights.iter().sum::<f64>() - 1.0).abs() < 1e-9
        );
    }
    assert!(loaded > rounds / 20, "only {loaded} loaded");
}

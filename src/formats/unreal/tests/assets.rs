use glam::dvec2;

use super::examples::{
    BY_COLUMN, BY_ROW, RISING, USE_GRID, assert_at, axis, grid, link, notes_say, opened, rectangle, sample,
    triangles, with,
};
use super::writer::{UE4, UE5, VERSIONS, Value, asset};
use crate::blend::Method;
use crate::blend::axes::AxisKind;
use crate::formats::unreal::{is_asset, read_asset};
use crate::math::Bounds;
use crate::playground::{BlendEdit, SampleEdit};
use crate::scene::Scene;
use crate::testing::{assert_sound, playground};

#[test]
fn every_layout_gives_its_samples_axes_and_play_rates() {
    for (version, class) in VERSIONS.into_iter().zip(["BlendSpace", "AimOffsetBlendSpace"].iter().cycle()) {
        let bytes = asset(version, class, &rectangle(false));
        assert!(is_asset(&bytes));
        assert_eq!(read_asset(&bytes).unwrap()[0].name, "BS_Test");
        let blend = opened(&bytes).unwrap().settings;
        assert_eq!(blend.range(), Bounds::new(dvec2(-180.0, 0.0), dvec2(180.0, 440.0)));
        assert_eq!((blend.axes.kind, blend.wrap), (AxisKind::Direction, true));
        assert_eq!(blend.method, if version.ue5 == 0 { Method::Grid } else { Method::Triangles });
        let samples = blend.samples_in_use();
        assert_eq!(samples.iter().map(|sample| &sample.clip).collect::<Vec<_>>(), ["A", "B_2", "走る", "D"]);
        assert_eq!(samples[1].source.as_deref(), Some("/Game/Clips/B_2.B_2"));
        assert_eq!((samples[2].position, samples[2].play_rate), (dvec2(180.0, 440.0), 1.1));
        assert!(samples[2].motion.abs_diff_eq(dvec2(180.0, 400.0), 1e-9));
    }
}

#[test]
fn the_stored_grid_gives_the_weights_in_every_layout_and_either_way_round() {
    for version in VERSIONS {
        for is_swapped in [false, true] {
            let is_ue4 = version.ue5 == 0;
            let mut properties = rectangle(is_swapped);
            properties.push(grid(if is_ue4 == is_swapped { &BY_ROW } else { &BY_COLUMN }));
            properties.extend((!is_ue4).then_some(USE_GRID));
            let blend = opened(&asset(version, "BlendSpace", &properties)).unwrap().settings;
            assert_at(&blend, 0.0, 0.0, &[("A", 0.25), ("B_2", 0.75)]);
            assert_at(&blend, -90.0, 440.0, &[("D", 0.625), ("走る", 0.375)]);
            assert_at(&blend, 180.0, 110.0, &[("B_2", 0.75), ("走る", 0.25)]);
        }
    }
}

#[test]
fn the_stored_triangles_give_the_weights_and_a_grid_that_is_switched_off_does_not() {
    for version in VERSIONS.into_iter().filter(|version| version.ue5 > 0) {
        for is_swapped in [false, true] {
            let properties = with(rectangle(is_swapped), &[triangles(&RISING), grid(&BY_ROW)]);
            let blend = opened(&asset(version, "BlendSpace", &properties)).unwrap().settings;
            assert_at(&blend, 0.0, 220.0, &[("A", 0.5), ("走る", 0.5)]);
        }
    }
}

#[test]
fn stale_weights_are_worked_out_afresh_and_a_note_says_so() {
    for stale in [grid(&BY_COLUMN[..4]), grid(&[[0, 4]; 6])] {
        let imported = opened(&asset(UE4, "BlendSpace", &with(rectangle(false), &[stale]))).unwrap();
        assert!(notes_say(&imported, "out of date"));
        assert_at(&imported.settings, 0.0, 0.0, &[("A", 0.5), ("B_2", 0.5)]);
    }
    let imported =
        opened(&asset(UE5, "BlendSpace", &with(rectangle(false), &[triangles(&[[0, 2, 4]])]))).unwrap();
    assert!(notes_say(&imported, "do not fit"));
    assert_at(&imported.settings, 0.0, 220.0, &[("B_2", 0.5), ("D", 0.5)]);
}

#[test]
fn stored_weights_last_until_the_layout_is_edited() {
    let properties = with(rectangle(false), &[grid(&BY_COLUMN)]);
    let text = link(&opened(&asset(UE4, "BlendSpace", &properties)).unwrap().settings);
    for (edit, keeps) in [
        (BlendEdit::Sample(0, SampleEdit::Rename("Stand".to_owned())), true),
        (BlendEdit::Sample(2, SampleEdit::MatchMotionToPosition), true),
        (BlendEdit::WrapInput(false), true),
        (BlendEdit::Method(Method::Grid), true),
        (BlendEdit::Sample(0, SampleEdit::Position(dvec2(-170.0, 0.0))), false),
        (BlendEdit::AddSample(dvec2(0.0, 100.0)), false),
        (BlendEdit::DeleteSample(3), false),
        (BlendEdit::IdleRow(true), false),
        (BlendEdit::RangeEnd { axis: 1, value: 500.0 }, false),
        (BlendEdit::GridCells { axis: 0, cells: 3 }, false),
        (BlendEdit::Axes(AxisKind::Free), false),
        (BlendEdit::Method(Method::Triangles), false),
    ] {
        let mut playground = playground(&text);
        playground.edit(edit);
        assert_sound(&playground);
        assert_eq!(playground.link_text().contains("stored-grid"), keeps, "{}", playground.link_text());
    }
}

#[test]
fn links_refuse_stored_weights_that_do_not_fit_and_still_ignore_godots_triangles() {
    for text in
        ["stored-triangles=0,1,15", "stored-grid=0_1", "grid=1,1&stored-grid=0_1_2_15", "stored-grid=0,1,2"]
    {
        assert!(Scene::parse(text).unwrap_err().starts_with("stored-"), "{text}");
    }
    let text =
        "sample=A,-180,0&sample=B,180,0&sample=C,180,600&sample=D,-180,600&triangle=0,1,2&triangle=0,2,3";
    assert_at(&Scene::parse(text).unwrap().scene.setup.blend, 0.0, 300.0, &[("B", 0.5), ("D", 0.5)]);
}

#[test]
fn a_1d_space_blends_along_its_line_or_its_stored_grid() {
    let samples = Value::Array(vec![sample("Run", 600.0, 0.0, 1.5), sample("Idle", 0.0, 0.0, 1.0)]);
    let line = vec![("SampleData", 0, samples), axis(0, "Speed", 0.0, 600.0, 2)];
    for class in ["BlendSpace1D", "AimOffsetBlendSpace1D"] {
        let blend = opened(&asset(UE5, class, &line)).unwrap().settings;
        assert!(blend.axes.is_1d);
        assert_at(&blend, 300.0, 0.0, &[("Run", 0.5), ("Idle", 0.5)]);
        assert_eq!(blend.samples_in_use()[0].velocity(&blend.axes), Some(dvec2(600.0, 0.0)));
    }
    let baked = with(line, &[grid(&[[1, 1], [1, 0], [0, 0]])]);
    let blend = opened(&asset(UE4, "BlendSpace1D", &baked)).unwrap().settings;
    assert_at(&blend, 300.0, 0.0, &[("Run", 0.75), ("Idle", 0.25)]);
}

#[test]
fn reversed_mirrored_and_missing_clips_are_kept_apart() {
    let samples = vec![
        sample("Walk", 0.0, 200.0, 1.0),
        sample("Walk", 180.0, 200.0, -2.0),
        with(sample("Walk", 90.0, 200.0, 0.0), &[("bMirror", 0, Value::Switch(true))]),
        Vec::new(),
    ];
    let properties = [("SampleData", 0, Value::Array(samples)), axis(0, "Direction", -180.0, 180.0, 4)];
    let blend = opened(&asset(UE5, "BlendSpace", &properties)).unwrap().settings;
    let samples = blend.samples_in_use();
    let clips: Vec<&str> = samples.iter().map(|sample| sample.clip.as_str()).collect();
    assert_eq!(clips, ["Walk", "Walk (reversed)", "Walk (mirrored)", "No clip"]);
    assert!(samples[1].velocity(&blend.axes).unwrap().abs_diff_eq(dvec2(-200.0, 0.0), 1e-9));
    assert_eq!(blend.range().max.y, 100.0);
    link(&blend);
}

#[test]
fn the_largest_asset_still_makes_a_link_that_loads() {
    for letters in [18, 63] {
        let name = |index: u16| format!("{}{index}", "走".repeat(letters));
        let samples =
            (0..256).map(|index| sample(&name(index), f32::from(index) / -7.0, 1e5 / 7.0, 1.0 / 7.0));
        let node = (0..3).flat_map(|index| {
            [("Indices", index, Value::Int(250 + index)), ("Weights", index, Value::Float(1.0 / 3.0))]
        });
        let properties = [
            ("SampleData", 0, Value::Array(samples.collect())),
            ("GridSamples", 0, Value::Array(vec![node.collect(); 1500])),
            axis(0, "Direction", -180.0, 180.0, 49),
            axis(1, "Speed", 0.0, 600.0, 29),
        ];
        assert!(
            link(&opened(&asset(UE4, "BlendSpace", &properties)).unwrap().settings).contains("stored-grid")
        );
    }
}

//! What an import takes the axes to mean, and when it asks.

use glam::{DVec2, dvec2};

use super::tests::{GODOT_4, assert_at, imported};
use crate::blend::axes::{AxisKind, HalfAxis};
use crate::playground::{BlendEdit, Edit, Playground};
use crate::testing::{assert_near, assert_sound, playground};

type Points<'a> = &'a [(&'a str, f64, f64)];

const DIAMOND: Points<'_> = &[("a", -1.0, 0.0), ("b", 1.0, 0.0), ("c", 0.0, -1.0), ("d", 0.0, 1.0)];
const WALK: Points<'_> =
    &[("idle", 0.0, 0.0), ("walk_l", -1.0, 0.0), ("walk_r", 1.0, 0.0), ("walk_f", 0.0, 1.0)];

fn unity_tree(id: u32, name: &str, [across, up]: [&str; 2], points: Points<'_>) -> String {
    let child = |(clip, x, y): &(&str, f64, f64)| {
        format!("  - m_Position: {{x: {x}, y: {y}}}\n    m_DirectBlendParameter: 'Clip name: {clip}'\n")
    };
    let children = points.iter().map(child).collect::<Vec<_>>().concat();
    format!(
        "--- !u!206 &{id}\nBlendTree:\n  m_Name: {name}\n  m_Childs:\n{children}  m_BlendParameter: {across}\n  m_BlendParameterY: {up}\n  m_BlendType: 3\n"
    )
}

fn tree(names: [&str; 2], points: Points<'_>) -> Playground {
    imported(&unity_tree(1, "Blend Tree", names, points), 0)
}

fn foot_slide(playground: &Playground) -> Option<f64> {
    playground.world().animator.foot_slide(&playground.world().character)
}

#[test]
fn axes_are_sure_only_where_names_and_numbers_agree() {
    let metres: Points<'_> = &[("a", 0.0, 0.0), ("b", -3.4, 0.0), ("c", 3.4, 0.0), ("d", 0.0, 4.7)];
    let degrees: Points<'_> = &[("a", 0.0, 0.0), ("b", -180.0, 6.0), ("c", 180.0, 6.0)];
    for (names, points, expected) in [
        (["Speed X", "Speed Z"], metres, Some(AxisKind::Local)),
        (["x", "y"], WALK, Some(AxisKind::Local)),
        (["Heading", "Pace"], degrees, Some(AxisKind::Direction)),
        (["Aim X", "Aim Y"], DIAMOND, Some(AxisKind::Free)),
        (["moveX", "moveY"], DIAMOND, None),
        (["x", "y"], DIAMOND, None),
        (["Richtung", "Tempo"], degrees, None),
    ] {
        let playground = tree(names, points);
        let blend = &playground.scene().setup.blend;
        assert_eq!((!blend.are_axes_in_doubt).then_some(blend.axes.kind), expected, "{names:?}");
        assert_eq!(foot_slide(&playground).is_some(), expected.is_some_and(|kind| kind != AxisKind::Free));
    }
    assert_eq!(tree(["Speed X", "Speed Z"], metres).scene().setup.blend.axes.scale, 100.0);

    let mut answered = tree(["Richtung", "Tempo"], degrees);
    answered.edit(BlendEdit::Axes(AxisKind::Direction));
    assert_sound(&answered);
    assert_eq!(answered.world().animator.space.samples[2].position, dvec2(180.0, 600.0));
    assert_eq!(foot_slide(&answered), Some(0.0));
}

#[test]
fn north_is_forward() {
    let compass: Points<'_> = &[("RunSouth", 0.0, 1.0), ("RunNorth", 0.0, -1.0), ("RunEast", 1.0, 0.0)];
    assert_eq!(tree(["x", "y"], compass).scene().setup.blend.axes.forward, HalfAxis::MinusY);
}

#[test]
fn a_walk_opens_before_an_attack() {
    let file =
        unity_tree(1, "attacking", ["x", "y"], DIAMOND) + &unity_tree(2, "Walking", ["x", "y"], DIAMOND);
    let mut playground = playground("v=1");
    playground.edit(Edit::ImportFile(file.into_bytes()));
    assert_eq!(playground.scene().setup.blend.origin.name.as_deref(), Some("Walking"));
}

#[test]
fn a_clip_on_two_rows_has_one_speed_so_it_slides_at_rest() {
    let rows: Points<'_> =
        &[("Jog_Lt", -180.0, 0.0), ("Jog_Lt", -90.0, 0.0), ("Jog_Lt", -90.0, 270.0), ("Jog_Rt", 90.0, 270.0)];
    let playground = tree(["Direction", "Speed"], rows);
    let space = &playground.world().animator.space;
    for sample in &space.samples[..3] {
        assert!(sample.velocity(&space.settings.axes).unwrap().abs_diff_eq(dvec2(0.0, -270.0), 1e-9));
    }
    assert_near(space.foot_slide_at(dvec2(-90.0, 0.0)).unwrap(), 270.0, 1e-9);
}

#[test]
fn godot_plays_nothing_with_auto_triangles_off_and_none_stored() {
    let mut playground = imported(&format!("{GODOT_4}auto_triangles = false\n"), 0);
    assert_at(&playground, 0.25, 0.5, &[]);
    let warning = playground.world().animator.space.warnings[0].clone();
    assert_eq!(warning.title, "Godot plays nothing");
    playground.edit(BlendEdit::Fix(warning.fix.unwrap()));
    assert_at(&playground, 1.0, 0.0, &[("moves/step_left", 1.0)]);
}

#[test]
fn a_sample_added_to_stored_triangles_plays_at_once_and_the_others_stay() {
    let square = "axes=free&method=godot4&sample=A,0,0&sample=B,1,0&sample=C,1,1&sample=D,0,1&triangle=0,1,2&triangle=0,2,3";
    for DVec2 { x, y } in [dvec2(0.8, 0.2), dvec2(0.5, 0.0), dvec2(2.0, 0.5)] {
        let mut playground = playground(square);
        playground.edit(BlendEdit::AddSample(dvec2(x, y)));
        assert_sound(&playground);
        assert_at(&playground, x, y, &[("Clip 1", 1.0)]);
        assert_at(&playground, 0.25, 0.5, &[("A", 0.5), ("C", 0.25), ("D", 0.25)]);
    }
}

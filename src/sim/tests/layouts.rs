//! Changing the axes, the engines' usual layouts, and sprites.

use glam::dvec2;

use crate::blend::axes::AxisKind;
use crate::blend::space::{EngineLayout, Sample};
use crate::math::Angle;
use crate::playground::{BlendEdit, CharacterEdit, Edit, Playground};
use crate::testing::{FRAME, assert_near, assert_playing, assert_sound, playground};

const OWN: &str = "range=-180,0,180,400&sample=Idle,-180,0&sample=Idle,90,0&sample=Idle,180,0\
    &sample=Back,-180,400&sample=Back,180,400&sample=Side,90,200,-90,400";

fn samples(playground: &Playground) -> &[Sample] {
    &playground.world().animator.space.samples
}

fn with_layout(text: &str, layout: EngineLayout) -> Playground {
    let mut playground = playground(text);
    playground.edit(BlendEdit::EngineLayout(layout));
    assert_sound(&playground);
    assert!(playground.world().animator.space.warnings.is_empty());
    playground
}

#[test]
fn changing_the_axes_converts_the_samples_there_and_back() {
    let mut playground = playground(&format!("{OWN}&triangle=0,1,3"));
    playground.edit(BlendEdit::Axes(AxisKind::Local));
    let side = Sample { motion: dvec2(-1.0, 0.0), ..Sample::new("Side", dvec2(0.5, 0.0)) };
    assert_eq!(
        samples(&playground),
        [Sample::new("Idle", dvec2(0.0, 0.0)), Sample::new("Back", dvec2(0.0, -1.0)), side]
    );
    assert_eq!(playground.scene().setup.blend.axes.scale, 400.0);
    assert_sound(&playground);
    playground.edit(BlendEdit::Axes(AxisKind::Direction));
    assert_eq!(playground.link_text(), format!("v=1&{OWN}"));
}

#[test]
fn each_clip_plays_for_the_same_movement_on_the_new_axes() {
    for (text, kind, clip) in [
        ("blend=8way&vel=0,-300,0", AxisKind::Local, "Walk left"),
        ("axes=local&scale=200&vel=-200,0,0", AxisKind::Direction, "Run back"),
        (
            "axes=local&forward=-y&method=polar&sample=A,0,0&sample=B,1,-1&sample=C,1,1&vel=600,600,0",
            AxisKind::Direction,
            "B",
        ),
    ] {
        let mut playground = playground(text);
        assert_playing(&playground.world().animator.playing(), &[(clip, 1.0)]);
        playground.edit(BlendEdit::Axes(kind));
        assert_near(
            playground.world().animator.space.clip_weight(&playground.world().animator.weights, clip),
            1.0,
            1e-4,
        );
        assert_sound(&playground);
    }
}

#[test]
fn free_axes_are_given_a_meaning_without_moving_the_samples() {
    for kind in [AxisKind::Local, AxisKind::Direction] {
        let mut playground = playground("axes=free&sample=A,90,300");
        playground.edit(BlendEdit::Axes(kind));
        assert_eq!(samples(&playground), [Sample::new("A", dvec2(90.0, 300.0))]);
    }
}

#[test]
fn a_conversion_past_the_limit_of_samples_is_refused() {
    let ring: Vec<_> = (0..200).map(|step| format!("sample=C,{step},100")).collect();
    let mut playground = playground(&format!("axes=local&sample=Idle,0,0&{}", ring.join("&")));
    let before = playground.link_text();
    assert!(playground.apply(BlendEdit::Axes(AxisKind::Direction)).unwrap_err().contains("256"));
    assert_eq!(playground.link_text(), before);
}

#[test]
fn the_usual_layouts_play_the_clip_of_the_movement_and_undo_takes_them_back() {
    for (text, layout, clip) in [
        ("v=1&vel=0,300,0&engine=unity", EngineLayout::FreeformDirectional, "Walk right"),
        ("v=1&vel=-600,0,0&engine=godot", EngineLayout::BlendSpace2d, "Run back"),
        ("v=1&vel=400,100,0&yaw=70&engine=godot-2d", EngineLayout::FourSprites, "Walk up"),
        ("v=1&vel=-300,-280,0&yaw=70&engine=unity-2d", EngineLayout::EightSprites, "Walk down-left"),
    ] {
        let mut playground = with_layout(text, layout);
        assert_playing(&playground.world().animator.playing(), &[(clip, 1.0)]);
        playground.edit(Edit::Undo);
        assert_eq!(playground.link_text(), text);
    }
}

#[test]
fn up_is_minus_y_in_godot_2d_and_plus_y_in_unity_2d() {
    for (engine, y) in [("godot-2d", -1.0), ("unity-2d", 1.0)] {
        let playground = with_layout(&format!("engine={engine}"), EngineLayout::FourSprites);
        assert!(samples(&playground).contains(&Sample::new("Walk up", dvec2(0.0, y))));
    }
}

#[test]
fn four_sprites_meet_on_the_diagonals() {
    let playground = playground("method=nearest&vel=600,0,0");
    let sectors = playground.world().animator.sectors();
    assert_eq!(sectors.len(), 4);
    let expected = [("Run left", -135.0), ("Run forward", -45.0), ("Run right", 45.0), ("Run back", 135.0)];
    for (sector, (clip, from)) in sectors.iter().zip(expected) {
        assert_eq!(sector.clip, clip);
        assert_near(sector.from, from, 0.001);
        assert_near(sector.to, from + 90.0, 0.001);
    }
}

#[test]
fn a_wobble_on_a_diagonal_flickers_until_the_margin_is_wider_than_it() {
    for (margin, flickers) in [(0.0, true), (0.5, true), (0.7, false), (5.0, false)] {
        let text = format!("engine=godot-2d&vel=300,300,0&wobble=1&margin={margin}");
        let mut playground = with_layout(&text, EngineLayout::FourSprites);
        let mut shown = Vec::new();
        for _ in 0..240 {
            playground.run(FRAME, 1);
            let world = playground.world();
            assert_near((world.direction.degrees - 45.0).abs(), 0.6, 1e-6);
            shown.push(world.animator.playing()[0].0.to_owned());
        }
        shown.dedup();
        assert!(if flickers { shown.len() >= 8 } else { shown.len() == 1 }, "{margin}: {shown:?}");
    }
}

#[test]
fn the_margin_holds_on_both_sides_and_across_the_seam_and_the_pose_snaps() {
    for axes in ["direction", "local"] {
        let mut playground = playground(&format!("method=nearest&axes={axes}&margin=10&vel=300,0,0"));
        for (degrees, clip, hips) in [
            (54.0, "Walk forward", 0.0),
            (56.0, "Walk right", 54.0),
            (36.0, "Walk right", 54.0),
            (170.0, "Walk back", 0.0),
            (-126.0, "Walk back", 0.0),
            (-124.0, "Walk left", -54.0),
        ] {
            playground.edit(CharacterEdit::Heading(Angle::from_degrees(degrees)));
            playground.run(FRAME, 1);
            assert_playing(&playground.world().animator.playing(), &[(clip, 1.0)]);
            assert_near(playground.world().animator.gait.posture.hips_degrees, hips, 1e-6);
        }
    }
}

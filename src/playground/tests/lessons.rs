//! Lessons in each engine, and the symptoms that they act out.

use glam::Vec3Swizzles as _;

use crate::learn::lessons::Lesson;
use crate::math::{Angle, Engine};
use crate::named::Named as _;
use crate::playground::{BlendEdit, CharacterEdit, Edit, Playground, ViewEdit};
use crate::sim::character::StickSpace;
use crate::testing::{FRAME, after, assert_near, playground};
use crate::text::Quantity;

#[test]
fn released_lessons_keep_their_ids_and_titles() {
    for line in include_str!("../../../tests/links/version-1-lessons.txt").lines() {
        let (id, title) = line.split_once(' ').unwrap();
        assert_eq!(Lesson::find(id).unwrap().title_in(Engine::Unreal), title);
    }
}

#[test]
fn a_released_link_opens_in_unreal_and_a_lesson_that_is_not_listed_still_opens() {
    let mut playground = playground("engine=godot-2d");
    playground.edit(Edit::Load("lesson=tilt".to_owned()));
    assert_eq!((playground.page().name(), playground.scene().view.engine), ("tilt", Engine::Godot2d));
    assert!(!Lesson::find("tilt").unwrap().is_listed_in(Engine::Godot2d));
    assert_eq!(playground.share_link("", false), "#v=1&engine=godot-2d&lesson=tilt");
    playground.edit(Edit::Load("v=1&lesson=seam".to_owned()));
    assert_eq!((playground.page().name(), playground.scene().view.engine), ("seam", Engine::Unreal));
}

#[test]
fn faulty_code_goes_wrong_in_the_picked_engines_own_numbers() {
    for &engine in Engine::ALL {
        let open = |id: &str| {
            let mut playground = playground(&format!("lesson={id}"));
            playground.edit(ViewEdit::Engine(engine));
            playground
        };
        let shown = |playground: &Playground| playground.world().direction.degrees * engine.right_sign();
        assert_near(shown(&open("unsigned")), 90.0, 1e-3);
        assert_near(shown(&open("unwrapped")), 270.0, 1e-3);
        for id in ["local-velocity", "world-velocity", "wrong-way-rotation", "quaternion-part"] {
            let mut playground = open(id);
            assert!(playground.world().direction.is_misleading(), "{id} in {engine:?}");
            let unrotated = playground.units().world(Quantity::Yaw, 0.0);
            playground.edit(CharacterEdit::BodyYaw(Angle::from_degrees(unrotated)));
            assert!(!playground.world().direction.is_misleading(), "{id} in {engine:?}");
        }
    }
}

#[test]
fn the_legs_cross_at_125_and_two_close_samples_narrow_the_band() {
    let tangled_degrees = |playground: &Playground| -> Vec<i32> {
        let space = &playground.world().animator.space;
        let gap = |degrees: i32| space.foot_gap(&space.weights(space.input(degrees.into(), 300.0))).unwrap();
        (0..=180).filter(|&degrees| gap(degrees) < 5.0).collect()
    };
    let mut playground = playground("lesson=legs-cross");
    assert_near(playground.world().direction.degrees, 125.0, 1e-3);
    assert!(tangled_degrees(&playground).contains(&125));
    playground.edit(BlendEdit::BackpedalsBehindStrafes);
    assert!(tangled_degrees(&playground).iter().all(|degrees| (90..95).contains(degrees)));
}

#[test]
fn forward_goes_along_x_until_the_stick_is_rotated_by_the_camera() {
    for (space, heading) in
        [(StickSpace::World, 0.0), (StickSpace::Camera, 45.0), (StickSpace::InverseCamera, -45.0)]
    {
        let mut playground = playground("lesson=camera-input");
        playground.edit(CharacterEdit::StickSpace(space));
        playground.run(FRAME, 60);
        assert_near(Angle::of(playground.world().character.velocity.xy()).unwrap().degrees(), heading, 1e-6);
    }
}

#[test]
fn going_up_the_screen_plays_the_down_sprite_until_the_samples_are_swapped() {
    let mut playground = after("lesson=y-down&engine=godot-2d", 10);
    assert_eq!(playground.units().vector(playground.world().character.velocity), "(0, −300)");
    assert_eq!(playground.world().animator.sprite(), Some("Walk down"));
    playground.edit(BlendEdit::MirrorSamples { axis: 1 });
    assert_eq!(playground.world().animator.sprite(), Some("Walk up"));
}

#[test]
fn two_sprites_take_turns_on_the_diagonal_until_there_is_a_margin() {
    for (margin, count) in [(0.0, 2), (0.5, 2), (0.7, 1)] {
        let (mut playground, mut seen) =
            (playground("lesson=diagonal-flicker"), std::collections::BTreeSet::new());
        playground.edit(BlendEdit::SpriteMargin(margin));
        for _ in 0..120 {
            playground.run(FRAME, 1);
            seen.insert(playground.world().animator.sprite().unwrap().to_owned());
        }
        assert_eq!(seen.len(), count, "{margin}");
    }
}

use std::fmt::Write as _;

use glam::dvec2;

use crate::math::Angle;
use crate::playground::CharacterEdit;
use crate::testing::{FRAME, after, assert_near, assert_playing, playground};

const OPEN_SEAM: &str = "sample=Left,-90,300&sample=Forward,0,300&sample=Right,90,300&sample=Back,180,300";

#[track_caller]
fn assert_at(text: &str, x: f64, y: f64, expected: &[(&str, f64)]) {
    let space = playground(text).world().animator.space.clone();
    assert_playing(&space.playing(&space.weights(dvec2(x, y))), expected);
}

#[test]
fn the_presets_give_the_worked_weights_and_left_mirrors_right() {
    let third = 1.0 / 3.0;
    assert_at("v=1", 60.0, 500.0, &[("Run forward", third), ("Run right", third), ("Walk right", third)]);
    assert_at("v=1", -60.0, 500.0, &[("Run forward", third), ("Run left", third), ("Walk left", third)]);
    assert_at("v=1", 33.0, 0.0, &[("Idle", 1.0)]);
    assert_at("blend=8way", -135.0, 900.0, &[("Run back-left", 1.0)]);
    let space = playground("blend=8way").world().animator.space.clone();
    for point in
        (0..180).step_by(7).flat_map(|x| (0..600).step_by(70).map(move |y| dvec2(x.into(), y.into())))
    {
        let (right, left) = (space.weights(point), space.weights(point * dvec2(-1.0, 1.0)));
        for (clip, weight) in space.playing(&right) {
            assert_near(space.clip_weight(&left, &clip.replace("right", "left")), weight, 1e-9);
        }
    }
}

#[test]
fn wrap_input_wraps_the_input_but_does_not_join_the_seam() {
    let text = format!("{OPEN_SEAM}&wrap=1");
    assert_at(&text, -170.0, 300.0, &[("Left", 1.0)]);
    assert_at(&text, 170.0, 300.0, &[("Back", 0.89), ("Right", 0.11)]);
    assert_at(&text, 270.0, 300.0, &[("Left", 1.0)]);
    assert_at(OPEN_SEAM, 270.0, 300.0, &[("Back", 1.0)]);
}

#[test]
fn smoothing_covers_97_percent_in_its_time() {
    let mut playground = playground("vel=300,0,0&dir-smooth=0.5&speed-smooth=0.5");
    playground.edit(CharacterEdit::GroundVelocity(dvec2(0.0, 400.0)));
    playground.run(FRAME, 30);
    let input = playground.world().animator.input();
    assert_near(input.x / 90.0, 0.97, 0.005);
    assert_near((input.y - 300.0) / 100.0, 0.97, 0.005);
}

#[test]
fn crossing_the_seam_travels_358_degrees_without_wrap_and_2_with() {
    for (wrap, expected) in [(0, 358.0), (1, 2.0)] {
        let mut playground = playground(&format!("vel=-299.9543,5.2357,0&dir-smooth=0.3&wrap={wrap}"));
        playground.edit(CharacterEdit::GroundVelocity(Angle::from_degrees(-179.0).unit() * 300.0));
        let mut travelled = 0.0;
        for _ in 0..120 {
            let before = playground.world().animator.input().x;
            playground.run(FRAME, 1);
            travelled += Angle::from_degrees(playground.world().animator.input().x - before).degrees().abs();
        }
        assert_near(travelled, expected, 0.01);
    }
}

#[test]
fn backing_up_wobbles_between_the_two_ends() {
    let trace = after("vel=-300,0,0&wobble=1", 120).world().animator.trace.clone();
    assert!(trace.iter().all(|point| (point.raw.abs() - 179.4).abs() < 1e-6));
    assert!(trace.iter().any(|point| point.raw > 0.0) && trace.iter().any(|point| point.raw < 0.0));
}

#[test]
fn weight_smoothing_crosses_over_without_the_clips_between() {
    let mut playground = playground("vel=0,300,0&weight-rate=2");
    playground.edit(CharacterEdit::GroundVelocity(dvec2(0.0, -300.0)));
    playground.run(0.025, 5);
    assert_playing(&playground.world().animator.playing(), &[("Walk right", 0.75), ("Walk left", 0.25)]);
}

#[test]
fn the_pose_moves_as_its_clips_do() {
    for (text, seems, slide) in [
        ("vel=424.264,424.264,0", 424.3, 175.7),
        ("vel=424.264,424.264,0&blend=8way", 600.0, 0.0),
        ("vel=0,300,0&sample=Left,90,300,-90,300", 300.0, 600.0),
        ("vel=300,0,0&no-velocity=1", 0.0, 300.0),
        ("vel=0,300,0&yaw=90&axes=local&right=-y&forward=x&method=godot", 300.0, 0.0),
    ] {
        let world = playground(text).world().clone();
        assert_near(world.animator.pose_velocity().unwrap().length(), seems, 0.1);
        assert_near(world.animator.foot_slide(&world.character).unwrap(), slide, 0.1);
    }
}

#[test]
fn right_weights_leave_clean_footprints_and_wrong_ones_smear() {
    let longest = |text: &str| {
        after(text, 90)
            .world()
            .animator
            .footprints
            .iter()
            .map(|print| print.from.distance(print.to))
            .reduce(f64::max)
            .unwrap()
    };
    assert!(longest("vel=0,300,0&yaw=180") < 1e-3);
    assert!(longest("vel=0,300,0&bug=sign-flipped") > 100.0);
}

#[test]
fn faults_in_a_layout_are_named() {
    let found = |text: &str| {
        let warnings = playground(text).world().animator.space.warnings.clone();
        warnings.into_iter().map(|warning| warning.text).collect::<Vec<_>>().join("\n")
    };
    for clean in ["v=1", "blend=8way", "axes=local", "axes=local&blend=8way&method=polar"] {
        assert_eq!(found(clean), "");
    }
    for (text, expected) in [
        (OPEN_SEAM, "“Back” has no twin at the left end"),
        ("sample=A,0,300", "No moving sample is on the seam"),
        ("sample=A,-180,300&sample=B,180,300", "“A” at one end and “B” at the other"),
        ("sample=Idle,0,0&sample=A,-180,300&sample=A,180,300", "idle row does not span"),
        ("sample=A,0,300&sample=B,0,300", "“A” and “B” are at the same place"),
        ("range=-180,0,180,400", "“Run forward” is outside the range"),
        ("sample=none", "no samples"),
    ] {
        assert!(found(text).contains(expected), "{text} gave {}", found(text));
    }
    let mut names = String::from("axes=local");
    for name in [
        "strafe_left",
        "RunL",
        "Walk_Lt",
        "JOG LEFT",
        "walkleft",
        "Upright",
        "Cleft",
        "LeftToRight",
        "RunRight",
        "Roll",
    ] {
        write!(names, "&sample={name},1,0").unwrap();
    }
    assert_eq!(found(&names).matches("says left but sits on the right").count(), 5);
    assert_eq!(found(&format!("{names}&right=-x")).matches("says right but sits on the left").count(), 1);
}

#[test]
fn a_play_rate_scales_a_clips_velocity_and_a_line_blends_its_two_neighbours() {
    let pose = |text: &str| playground(text).world().animator.pose_velocity().unwrap().x;
    assert_near(pose("play-rate=0,-1.5&vel=300,0,0&sample=Walk,0,300"), -450.0, 1e-9);
    let line =
        "axes=local&one-axis=1&scale=100&range=0,-1,6,1&sample=Idle,0,0&sample=Walk,2,0&sample=Run,6,0";
    assert_playing(
        &playground(&format!("{line}&vel=0,-300,0")).world().animator.playing(),
        &[("Walk", 0.75), ("Run", 0.25)],
    );
    assert_near(pose(&format!("{line}&vel=900,0,0")), 600.0, 1e-9);
}

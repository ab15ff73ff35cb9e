use glam::{DVec2, dvec2};

use crate::playground::CharacterEdit;
use crate::playground::Edit;
use crate::sim::Controls;
use crate::testing::{FRAME, after, assert_near, playground};

fn direction(text: &str) -> f64 {
    playground(text).world().direction.degrees
}

#[test]
fn each_mistake_gives_its_worked_number() {
    for (text, expected) in [
        ("yaw=90&vel=0,300,0&bug=local-velocity", -90.0),
        ("yaw=180&vel=0,300,0&bug=world-velocity", 90.0),
        ("vel=0,-300,0&bug=sign-flipped", 90.0),
        ("vel=0,-300,0&base=mesh&mesh=-90", 0.0),
        ("vel=300,0,0&aim=60&base=aim", -60.0),
        ("vel=100,20,0&pitch=30&flat-base=0", 31.9),
        ("vel=0,0,-500&flat-vel=0&gate=0", 90.0),
        ("vel=0.02,-0.03,0&gate=0", -56.3),
        ("vel=100,-100,0&bug=unsigned", 45.0),
        ("vel=-67.485,292.311,0&yaw=-90&bug=unwrapped", 193.0),
        ("vel=0,300,0&bug=radians", 1.57),
        ("vel=259.808,150,0&bug=atan2-swapped", 60.0),
        ("yaw=90&vel=300,0,0&bug=quaternion-part", -0.707),
        ("yaw=30&vel=192.836,229.813,0&bug=wrong-way-rotation", 80.0),
    ] {
        assert_near(direction(text), expected, 0.05);
    }
}

#[test]
fn the_ground_pattern_mends_pitch_falling_and_jitter() {
    let tilted = playground("vel=100,20,0&pitch=30").world().direction;
    assert_near(tilted.degrees, 11.3, 0.05);
    assert_near(tilted.raw.degrees(), 31.9, 0.05);
    let falling = playground("vel=0,0,-500").world().direction;
    assert_eq!((falling.degrees, falling.raw.degrees(), falling.idle), (0.0, 90.0, true));
    assert_eq!(direction("vel=0,0,-500&gate=0"), 0.0, "zeroing z is enough");
    assert_eq!((direction("vel=0,3,0"), direction("vel=0,3.01,0")), (0.0, 90.0));
}

#[test]
fn idle_can_hold_the_last_direction() {
    for (at_idle, expected) in [("hold", -90.0), ("zero", 0.0)] {
        let mut playground = playground(&format!("vel=0,-300,0&at-idle={at_idle}"));
        playground.edit(CharacterEdit::GroundVelocity(DVec2::ZERO));
        playground.run(FRAME, 3);
        assert_eq!(playground.world().direction.degrees, expected);
    }
}

#[test]
fn orienting_to_movement_drains_90_degrees_in_018_seconds() {
    let mut playground = playground("vel=0,300,0&body=movement");
    playground.run(0.01, 9);
    assert_near(playground.world().direction.degrees, 45.0, 1e-6);
    playground.run(0.01, 9);
    assert_near(playground.world().direction.degrees, 0.0, 1e-4);
}

#[test]
fn a_body_that_faces_the_aim_follows_the_pointer() {
    let mut playground = playground("drive=1&body=aim");
    playground.edit(Edit::Steer(Controls { aim_at: Some(dvec2(0.0, -500.0)), ..Controls::default() }));
    playground.run(FRAME, 1);
    assert_eq!(playground.world().character.yaw.degrees(), -90.0);
}

#[test]
fn a_wall_parts_input_from_velocity_however_long_the_frame() {
    for (dt, frames) in [(FRAME, 120), (10.0, 1)] {
        let mut playground = playground("drive=1&wall=200,-100000,200,100000");
        playground.edit(Edit::Steer(Controls { input: DVec2::ONE.normalize(), ..Controls::default() }));
        playground.run(dt, frames);
        assert!(playground.world().character.position.x < 200.0);
        assert_near(playground.world().direction.degrees, 90.0, 1e-6);
    }
}

#[test]
fn a_jump_rises_and_lands() {
    let mut playground = playground("drive=1");
    playground.edit(Edit::Steer(Controls { jump: true, ..Controls::default() }));
    playground.run(FRAME, 20);
    assert!(playground.world().character.height > 50.0);
    assert_eq!(playground.world().direction.raw.degrees(), 90.0);
    playground.run(FRAME, 60);
    assert!(playground.world().character.is_on_ground());
}

#[test]
fn disturbances_replay_from_their_seed() {
    let raw = |seed: u32| after(&format!("jitter=1&seed={seed}"), 40).world().direction.raw;
    assert_eq!(raw(7), raw(7));
    assert_ne!(raw(7), raw(8));
    assert_eq!(after("jitter=1", 40).world().direction.degrees, 0.0);
}

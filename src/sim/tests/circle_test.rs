//! The circle test against closed forms, and the character that locks on.

use glam::DVec2;

use crate::math::TurnLaw;
use crate::named::Named as _;
use crate::playground::{Edit, TurnEdit, TurnView};
use crate::sim::Controls;
use crate::sim::circle_test::{Circle, CircleAnswer, CircleTest};
use crate::sim::gun::GunArc;
use crate::sim::rotation::Turning;
use crate::testing::{FRAME, assert_near, playground};

/// 5 m/s at 3 m, in degrees a second.
const OMEGA: f64 = 95.492_965_855_137_2;

fn test(law: TurnLaw, speed: f64) -> CircleTest {
    let turning = Turning { law, speed, ..Turning::default() };
    CircleTest { circle: Circle { radius: 300.0, speed: 500.0 }, turning, arc: None, fps: 60.0 }
}

#[track_caller]
fn lag(test: CircleTest) -> f64 {
    let CircleAnswer::Never { lag, .. } = test.answer() else { panic!("the player got behind {test:?}") };
    lag
}

#[test]
fn a_constant_rate_is_outflanked_in_the_frame_in_which_it_has_lost_120_degrees() {
    assert_eq!(test(TurnLaw::Rate, 50_f64.to_radians()).answer(), CircleAnswer::BehindAfter(2.65));
    assert_near(test(TurnLaw::Rate, 1.5).answer().behind_after().unwrap(), 12.6, 0.05);
    for (degrees, fps) in [(10.0, 60.0), (70.0, 30.0), (90.0, 144.0)] {
        let answer = CircleTest { fps, ..test(TurnLaw::Rate, f64::to_radians(degrees)) }.answer();
        assert_near(answer.behind_after().unwrap(), (120.0 / (OMEGA - degrees) * fps).ceil() / fps, 1e-9);
    }
    assert_near(lag(test(TurnLaw::Rate, 2.0)), 0.0, 1e-9);
}

#[test]
fn a_rate_that_loses_ground_too_slowly_for_the_test_is_not_called_settled() {
    let CircleAnswer::Never { lag, has_settled } = test(TurnLaw::Rate, 94_f64.to_radians()).answer() else {
        panic!("it takes 80 s")
    };
    assert_near(lag, 60.0 * (OMEGA - 94.0), 1e-6);
    assert!(!has_settled);
}

#[test]
fn a_law_that_turns_a_share_settles_at_the_sum_of_its_geometric_series() {
    let step = OMEGA * FRAME;
    for speed in [0.85, 4.0, 15.0] {
        assert_near(lag(test(TurnLaw::Exponential, speed)), step / (speed * FRAME).exp_m1(), 1e-5);
        assert_near(lag(test(TurnLaw::Linear, speed)), step * (1.0 / (speed * FRAME) - 1.0), 1e-5);
        // In continuous time it is ω/s. Measuring after the turn takes half a frame's step off.
        assert_near(lag(test(TurnLaw::Spring, speed)), OMEGA / speed - step / 2.0, 0.1);
    }
    let (speed, limit) = (0.5, step / (0.5 * FRAME).exp_m1());
    let seconds = -(1.0 - 120.0 / limit).ln() / speed;
    assert_near(
        test(TurnLaw::Exponential, speed).answer().behind_after().unwrap(),
        seconds + FRAME / 2.0,
        FRAME / 2.0,
    );
}

#[test]
fn a_gun_is_outflanked_120_degrees_past_its_limit_however_fast_it_turns() {
    let gun =
        CircleTest { arc: Some(GunArc { min: -60.0, max: 45.0, start: -10.0 }), ..test(TurnLaw::Rate, 50.0) };
    assert_near(gun.leaves_arc_after().unwrap(), 55.0 / OMEGA, 1e-9);
    assert_near(gun.answer().behind_after().unwrap(), (175.0 / OMEGA * 60.0).ceil() / 60.0, 1e-9);
    assert_eq!((gun.keeps_up_from(), gun.speed_for(5.0)), (None, None));
}

#[test]
fn the_mark_on_the_slider_is_where_it_starts_to_keep_up() {
    assert_near(test(TurnLaw::Rate, 1.0).keeps_up_from().unwrap().to_degrees(), OMEGA, 1e-6);
    assert_near(
        test(TurnLaw::Exponential, 1.0).keeps_up_from().unwrap(),
        60.0 * (OMEGA / 7200.0).ln_1p(),
        1e-6,
    );
}

#[test]
fn a_typed_time_gives_a_speed_that_has_that_time() {
    assert_near(test(TurnLaw::Rate, 1.0).speed_for(4.0).unwrap().to_degrees(), OMEGA - 30.0, 0.15);
    for &law in TurnLaw::ALL.iter().filter(|law| **law != TurnLaw::Node) {
        for wanted in [1.5, 2.65, 6.0] {
            let speed = test(law, 8.0).speed_for(wanted).unwrap();
            assert_near(test(law, speed).answer().behind_after().unwrap(), wanted, 1e-9);
        }
        // The player needs 1.26 s to walk 120°.
        assert_eq!(test(law, 8.0).speed_for(1.0), None);
    }
}

#[test]
fn locked_on_the_character_strafes_round_the_enemy_and_the_scene_stays_as_it_was() {
    let link = "v=1&enemy=400,400,0,0.8727,rate&move=1&wall=0,0,9,9&screen=turn";
    let mut user = playground(link);
    user.edit(TurnEdit::View(TurnView::LockOn));
    for (input, direction) in [(DVec2::Y, 90.0), (DVec2::NEG_Y, -90.0)] {
        user.edit(Edit::Restart);
        user.edit(Edit::Steer(Controls { input, ..Controls::default() }));
        user.run(FRAME, 200);
        let world = user.world();
        assert_near(world.direction.degrees, direction, 1e-6);
        assert_near(world.direction.ground_speed, 500.0, 1e-6);
        assert_near(world.character.position.distance(world.enemies[0].agent.position), 300.0, 1e-6);
        assert!(user.lock_on().unwrap().error(world).degrees().abs() > 120.0);
    }
    user.edit(Edit::Steer(Controls { input: DVec2::X, ..Controls::default() }));
    user.run(FRAME, 120);
    assert_near(user.world().character.position.length(), 120.0, 1e-6);
    user.edit(TurnEdit::LetGo);
    assert_eq!((user.address_text().as_str(), user.can_undo()), (link, false));
}

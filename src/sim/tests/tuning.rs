use crate::math::TurnLaw;
use crate::named::Named as _;
use crate::sim::rotation::Turning;
use crate::sim::tuning::{NoSpeed, TurnResponse};
use crate::testing::{after, assert_near};

fn response_of(law: TurnLaw, speed: f64, fps: f64) -> TurnResponse {
    TurnResponse { turning: Turning { law, speed, ..Turning::default() }, fps }
}

#[test]
fn the_presets_take_their_documented_times() {
    for (speed, seconds) in [(4.0, 1.30), (8.0, 0.65), (15.0, 0.35)] {
        assert_near(response_of(TurnLaw::Exponential, speed, 60.0).half_turn_seconds(), seconds, 0.005);
    }
}

#[test]
fn the_node_saturates_for_every_preset_up_to_240_fps() {
    for (speed, fps) in [(4.0, 60.0), (4.0, 240.0), (15.0, 144.0), (1.0, 60.0)] {
        assert_near(response_of(TurnLaw::Node, speed, fps).saturation().unwrap(), speed * 60.0 / fps, 1e-9);
    }
    assert_eq!(response_of(TurnLaw::Node, 0.99, 60.0).saturation(), None);
    assert_eq!(response_of(TurnLaw::Exponential, 1000.0, 60.0).saturation(), None);
}

#[test]
fn the_speed_for_a_wanted_time_really_takes_that_time() {
    for (&law, fps) in TurnLaw::ALL.iter().flat_map(|law| [(law, 30.0), (law, 60.0), (law, 120.0)]) {
        let tuned = response_of(law, response_of(law, 8.0, fps).speed_for(0.4).unwrap(), fps);
        assert_near(tuned.errors().position(|left| left <= 1.0).unwrap() as f64 / fps, 0.4, 1e-9);
        assert_near(tuned.half_turn_seconds(), 0.4, 1e-3);
    }
}

#[test]
fn an_impossible_time_has_a_reason() {
    let mut response = response_of(TurnLaw::Node, 8.0, 60.0);
    assert_eq!(response.speed_for(0.01), Err(NoSpeed::ShorterThanAFrame));
    assert!(matches!(response.speed_for(5.0), Err(NoSpeed::OutOfRange(speed)) if speed < 0.1));
    response.turning.smooth = false;
    assert_eq!(response.speed_for(0.4), Err(NoSpeed::SmoothIsOff));
}

#[test]
fn the_lag_shown_is_the_lag_of_a_running_enemy() {
    for &law in TurnLaw::ALL {
        let playground =
            after(&format!("enemy=0,0,0&target=500,0&motion=orbit&turn=4&law={}", law.key()), 600);
        let lag = playground.world().enemies[0].agent.to_go.unwrap().degrees();
        assert_near(playground.turn_response().lag_degrees(60.0).unwrap(), lag, 1e-6);
        if matches!(law, TurnLaw::Exponential | TurnLaw::Spring) {
            assert_near(lag, 60.0 / 4.0, 0.6);
        }
    }
    assert_eq!(response_of(TurnLaw::Rate, 1.0, 60.0).lag_degrees(60.0), None);
}

#[test]
fn a_long_curve_takes_few_steps_and_stays_on_the_frame_by_frame_one() {
    for law in [TurnLaw::Exponential, TurnLaw::Node, TurnLaw::Linear, TurnLaw::Rate, TurnLaw::Spring] {
        let response = response_of(law, 0.1, 1000.0);
        let every_frame: Vec<f64> = response.errors().take(60_100).collect();
        assert!((1000..=2002).contains(&response.curve(60.0).count()));
        for point in response.curve(60.0) {
            assert_near(point.y, every_frame[(point.x * 1000.0).round() as usize], 0.01);
        }
    }
}

use glam::dvec2;

use crate::math::TurnLaw;
use crate::named::Named as _;
use crate::playground::{Edit, TargetEdit};
use crate::scene::Scene;
use crate::sim::Controls;
use crate::sim::World;
use crate::sim::enemy::Agent;
use crate::sim::target::Motion;
use crate::testing::{FRAME, after, assert_near, playground};

fn first(text: &str, frames: u32) -> Agent {
    after(text, frames).world().enemies[0].agent
}

fn yaw(text: &str, frames: u32) -> f64 {
    first(text, frames).heading().degrees()
}

#[test]
fn with_no_target_or_at_zero_distance_it_holds_its_heading() {
    for law in TurnLaw::ALL.iter().map(|law| law.key()) {
        assert_eq!(yaw(&format!("enemy=0,0,40&law={law}"), 30), 40.0);
        assert_eq!(yaw(&format!("enemy=5,5,40&target=5,5&law={law}"), 30), 40.0);
    }
}

#[test]
fn exactly_behind_it_turns_right() {
    for (start, target) in
        [(0, "-500,0"), (90, "0,-500"), (180, "500,0"), (45, "-500,-500"), (-135, "500,500"), (-90, "0,500")]
    {
        let setup = Scene::built_in(&format!("enemy=0,0,{start}&target={target}")).setup;
        let turn = World::new(&setup).next_turn(&setup, 0, FRAME).unwrap().0;
        assert!(turn.step_degrees > 0.0, "from {start}");
    }
}

#[test]
fn a_frame_of_no_time_changes_nothing_and_a_huge_one_lands_on_the_answer() {
    for law in TurnLaw::ALL.iter().map(|law| law.key()) {
        let mut playground = playground(&format!("enemy=0,0,0&target=0,900&move=1&law={law}"));
        playground.run(0.0, 5);
        let agent = playground.world().enemies[0].agent;
        assert_eq!((agent.position, agent.heading().degrees()), (dvec2(0.0, 0.0), 0.0));
        playground.run(10.0, 1);
        let agent = playground.world().enemies[0].agent;
        assert_near(agent.heading().degrees(), 90.0, 1e-6);
        assert_near(agent.position.y, 800.0, 1e-6);
    }
}

#[test]
fn smooth_off_turns_all_at_once_and_an_enemy_may_have_its_own_settings() {
    assert_eq!(yaw("enemy=0,0,0&target=0,500&smooth=0", 1), 90.0);
    assert_eq!(yaw("enemy=0,0,0,,,0&target=0,500", 1), 90.0);
    assert_near(yaw("enemy=0,0,0,4,linear&target=0,500&turn=15", 10), 90.0 - 45.14506, 0.01);
}

#[test]
fn a_raised_target_tilts_no_one() {
    let playground = after("enemy=0,0,0&target=0,500&height=900", 120);
    let agent = playground.world().enemies[0].agent;
    assert_near(agent.heading().degrees(), 90.0, 1e-3);
    assert_eq!(playground.world().lean_of(&playground.scene().setup, &agent).degrees(), 0.0);
}

#[test]
fn sight_has_inclusive_limits_and_aggro_ignores_the_cone_and_walls() {
    for (extra, sees) in [
        ("target=1200,0", true),
        ("target=1200.1,0", false),
        ("target=500,500", true),
        ("target=500,-501", false),
        ("target=-250,0", true),
        ("target=-251,0", false),
        ("target=500,0&wall=100,-50,100,50", false),
        ("target=500,0&wall=600,-50,600,50", true),
        ("target=250,0&wall=100,-50,100,50", true),
        ("target=1200,0&height=5000", true),
    ] {
        assert_eq!(first(&format!("enemy=0,0,0&sight=cone&{extra}"), 0).sees_target, sees, "{extra}");
    }
}

#[test]
fn perception_comes_first_then_movement_then_rotation() {
    // Rotation reads this frame's position: after a second's walk along +Y the target is straight ahead.
    let mut walker = playground("enemy=0,0,0&target=400,300&goal=0,5000&move=1&smooth=0");
    walker.run(1.0, 1);
    assert_near(walker.world().enemies[0].agent.heading().degrees(), 0.0, 0.01);
    // Perception reads the position before the walk, so coming into range shows a frame later.
    let mut seeker = playground("enemy=0,0,0&target=1300,0&goal=5000,0&move=1&sight=cone");
    seeker.run(1.0, 1);
    assert!(!seeker.world().enemies[0].agent.sees_target);
    seeker.run(0.0, 1);
    assert!(seeker.world().enemies[0].agent.sees_target);
    // And movement acts on what perception found in the same frame: a fifth of 300 cm/s.
    assert_near(first("enemy=0,0,0&target=900,0&move=1&sight=cone", 1).velocity.x, 60.0, 1e-9);
}

#[test]
fn losing_sight_holds_the_heading_and_the_place_is_remembered_for_three_seconds() {
    for (search, moves) in [(0, false), (1, true)] {
        let mut playground =
            playground(&format!("enemy=0,0,0&target=800,300&sight=cone&move=1&search={search}"));
        playground.edit(TargetEdit::Start(dvec2(-5000.0, 0.0)));
        playground.run(FRAME, 179);
        let agent = playground.world().enemies[0].agent;
        assert_eq!((agent.heading().degrees(), agent.remembered()), (0.0, Some(dvec2(800.0, 300.0))));
        assert_eq!(agent.position.x > 500.0, moves);
        playground.run(FRAME, 2);
        assert_eq!(playground.world().enemies[0].agent.remembered(), None);
    }
}

#[test]
fn an_enemy_that_faces_the_target_strafes_and_one_that_faces_its_goal_does_not() {
    let direction = |face: &str| {
        after(&format!("enemy=0,0,0&target=900000,0&goal=0,5000&move=1&face={face}"), 120).world().enemies[0]
            .direction()
            .unwrap()
            .degrees()
    };
    assert_near(direction("target"), 90.0, 0.1);
    assert_near(direction("goal"), 0.0, 0.1);
}

#[test]
fn each_bug_shows_its_symptom() {
    assert!(yaw("enemy=0,0,330&target=500,0&turn-bug=long-way", 1) < -31.0);
    assert!(yaw("enemy=0,0,330&target=500,0", 1) > -30.0);
    let shake = |frames| yaw("enemy=0,0,3&target=500,0&turn-bug=overshoot", frames);
    assert!(shake(61) * shake(62) < 0.0);
    assert_near(yaw("enemy=0,0,120&target=0,0&turn-bug=zero-distance", 200), 0.0, 1e-3);
    assert_eq!(yaw("enemy=0,0,0&target=-500,0&turn-bug=behind-stall", 600), 0.0);
}

#[test]
fn every_hop_of_the_opening_scene_is_a_turn_of_60_degrees_or_more() {
    let mut playground = after("", 55);
    for _ in 0..3 {
        let before = playground.world().enemies.clone();
        playground.run(FRAME, 120);
        for (before, now) in before.iter().zip(&playground.world().enemies) {
            assert!((now.agent.heading() - before.agent.heading()).degrees().abs() >= 60.0);
        }
    }
}

#[test]
fn the_target_waits_under_the_pointer() {
    for motion in [Motion::Hop, Motion::Orbit] {
        let mut playground = playground(&format!("target=0,500&motion={}", motion.key()));
        playground.edit(Edit::Steer(Controls { target_waits: true, ..Controls::default() }));
        (0..200).for_each(|_| playground.advance(FRAME));
        assert_eq!(playground.world().target_position(), Some(dvec2(0.0, 500.0)));
        playground.edit(Edit::Steer(Controls { target_waits: false, ..Controls::default() }));
        (0..60).for_each(|_| playground.advance(FRAME));
        assert_ne!(playground.world().target_position(), Some(dvec2(0.0, 500.0)));
    }
}

#[test]
fn frame_rate_copies_spread_only_under_a_law_that_depends_on_frame_rate() {
    let spread = |law: &str, frames| {
        after(&format!("enemy=0,0,0&target=0,500&motion=hop&compare=1&{law}"), frames)
            .world()
            .frame_rate_copies
            .clone()
            .unwrap()
            .spread
    };
    assert_near(spread("law=node&turn=0.1", 30), 4.31 - 3.17, 0.01);
    for law in ["law=exponential", "law=rate&turn=2", "law=spring"] {
        assert!(spread(law, 10).max(spread(law, 70)) < 1e-6, "{law}");
    }
}

#[test]
fn the_crowd_follows_the_same_rules_and_allocates_nothing() {
    let rules = "target=0,500&motion=orbit&sight=cone&cone=300&move=1&law=spring&wall=0,0,300,300";
    let member = playground("crowd=1").world().crowd.agents[0];
    let text = format!(
        "{rules}&crowd=1&enemy={},{},{}",
        member.position.x,
        member.position.y,
        member.heading().degrees()
    );
    let world = after(&text, 100).world().clone();
    assert_ne!(world.crowd.agents[0].position, member.position);
    assert_eq!(world.crowd.agents[0].position, world.enemies[0].agent.position);
    assert_eq!(world.crowd.agents[0].heading(), world.enemies[0].agent.heading());

    let allocations = |crowd: u32| {
        let mut playground = after(&format!("{rules}&crowd={crowd}"), 1);
        allocation_counter::measure(|| playground.run(FRAME, 3)).count_total
    };
    assert_eq!(allocations(5000), allocations(1));
}

use glam::{DVec3, dvec2, dvec3};

use crate::scene::Scene;
use crate::sim::{Controls, Setup, World};
use crate::testing::{FRAME, assert_near};

const THREE_ENEMIES: &str = "target=0,900&move=1&enemy=0,0,0&enemy=0,0,0,2&enemy=300,0,-90";

fn running(text: &str) -> (Setup, World) {
    let setup = Scene::parse(text).unwrap().scene.setup;
    let mut world = World::new(&setup);
    for _ in 0..10 {
        world.step(&setup, FRAME, &Controls::default());
    }
    (setup, world)
}

fn poses(world: &World) -> Vec<[f64; 3]> {
    let agents = world.enemies.iter().map(|enemy| enemy.agent);
    agents.map(|agent| [agent.position.x, agent.position.y, agent.heading().degrees()]).collect()
}

#[test]
fn a_second_refresh_changes_nothing() {
    let (mut setup, mut world) =
        running(&format!("{THREE_ENEMIES}&motion=hop&crowd=3&dir-smooth=1&weight-rate=2"));
    setup.character.velocity = dvec3(0.0, 300.0, 0.0);
    world.refresh(&setup);
    let once = format!("{world:?}");
    world.refresh(&setup);
    assert_eq!(format!("{world:?}"), once);
}

#[test]
fn enemies_that_an_edit_leaves_alone_keep_running() {
    let (mut setup, mut world) = running(THREE_ENEMIES);
    let before = poses(&world);
    setup.enemies.placed.remove(0);
    world.refresh(&setup);
    assert_eq!(poses(&world), before[1..]);
    setup.enemies.placed[1].position = dvec2(5.0, 6.0);
    world.refresh(&setup);
    assert_eq!(poses(&world), [before[1], [5.0, 6.0, before[2][2]]]);
}

#[test]
fn the_frame_rate_copies_last_until_an_enemy_is_moved() {
    let (mut setup, mut world) = running(THREE_ENEMIES);
    world.compare(Some(0));
    setup.enemies.placed[0].speed = Some(3.0);
    world.refresh(&setup);
    assert!(world.frame_rate_copies.is_some());
    setup.enemies.placed[0].position.x = 10.0;
    world.refresh(&setup);
    assert!(world.frame_rate_copies.is_none());
}

#[test]
fn the_heading_is_kept_while_the_speed_is_zero() {
    let (mut setup, mut world) = running("vel=0,-300,0");
    setup.character.velocity = DVec3::ZERO;
    world.refresh(&setup);
    world.step(&setup, FRAME, &Controls::default());
    assert_eq!(world.character.heading.degrees(), -90.0);
}

#[test]
fn the_next_turn_follows_an_edit_with_no_frame_run() {
    let mut setup = Scene::parse("enemy=0,0,0&target=0,500&law=linear&turn=5").unwrap().scene.setup;
    let mut world = World::new(&setup);
    assert_near(world.next_turn(&setup, 0, 0.1).unwrap().0.step_degrees, 45.0, 1e-9);
    setup.target.start = Some(dvec2(0.0, -500.0));
    world.refresh(&setup);
    assert_near(world.next_turn(&setup, 0, 0.1).unwrap().0.step_degrees, -45.0, 1e-9);
    assert_eq!(poses(&world), [[0.0; 3]]);
}

//! What stored links and quiz seeds gave when they were released. The files hold that release's own output.

use crate::learn::quiz;
use crate::testing::after;
use crate::text::trimmed;

const LINKS: &str = include_str!("../../../tests/links/version-1.txt");
/// These hang on the random sequence: the crowd's places, idle jitter and the wobble.
const SEEDED_LINKS: [&str; 3] =
    ["crowd=3&seed=9&target=0,500", "jitter=1&gate=0&seed=4", "vel=-300,0,0&wobble=1&dir-smooth=0.4&seed=2"];

fn readout(link: &str, frames: u32) -> String {
    let playground = after(link, frames);
    let world = playground.world();
    let numbers =
        |values: &[f64]| values.iter().map(|&value| trimmed(value, 4)).collect::<Vec<_>>().join(",");
    let sample = &world.direction;
    let mut parts = vec![numbers(&[sample.degrees, sample.raw.degrees(), sample.ground_speed])];
    parts.extend(
        world.animator.playing().iter().map(|&(clip, weight)| format!("{clip} {}", numbers(&[weight]))),
    );
    parts.extend(world.target_position().map(|target| format!("target {}", numbers(&target.to_array()))));
    for agent in world.enemies.iter().map(|enemy| &enemy.agent).chain(world.crowd.agents.iter().take(3)) {
        let pose = numbers(&[agent.position.x, agent.position.y, agent.heading().degrees()]);
        parts.push(format!("enemy {pose} {}", if agent.sees_target { "sees" } else { "blind" }));
    }
    parts.join(" | ")
}

#[test]
fn stored_links_give_the_readouts_that_they_were_released_with() {
    let links = LINKS.lines().chain(SEEDED_LINKS);
    let readouts: Vec<String> =
        links.flat_map(|link| [0, 20, 150].map(|frames| readout(link, frames))).collect();
    let released: Vec<&str> = include_str!("../../../tests/links/version-1-readouts.txt").lines().collect();
    assert_eq!(readouts, released);
}

#[test]
fn quiz_seeds_give_the_questions_that_they_were_released_with() {
    let describe = |seed: u32, number: u32| {
        let question = quiz::question(seed, number);
        let setup = &question.scene.setup;
        let yaw = setup.enemies.placed.first().map_or(setup.character.yaw, |enemy| enemy.yaw).degrees();
        let choices: Vec<f64> = question.choices.iter().map(|choice| choice.degrees()).collect();
        let truth = question.truth.to_text();
        format!(
            "seed {seed}, question {number}: {:?}, yaw {yaw}, answer {truth}, of {choices:?}",
            question.kind
        )
    };
    let seeds = [0, 1, 7, 12, u32::MAX].into_iter();
    let questions: Vec<String> =
        seeds.flat_map(|seed| (0..12).map(move |number| describe(seed, number))).collect();
    let released: Vec<&str> = include_str!("../../../tests/links/version-1-quiz.txt").lines().collect();
    assert_eq!(questions, released);
}

//! Runs a scene's project in Godot, and holds each of its frames against the page's.

use std::collections::BTreeMap;

use glam::DVec3;
use serde_json::Value;

use crate::math::{Angle, Engine};
use crate::playground::Playground;
use crate::take_home::bundle;
use crate::testing::godot::{empty_folder, run_godot};
use crate::text::{Quantity, Units};

const SECONDS: f64 = 4.0;
const YAW_DEGREES: f64 = 0.5;
const POSITION_CM: f64 = 1.0;
const WEIGHT: f64 = 0.01;

pub struct Comparison<'a> {
    /// Of the folder that the project is left in.
    pub name: &'a str,
    pub engine: Engine,
    /// The page's name and Godot's, for the clips where they differ.
    pub renamed: &'a [(&'a str, &'a str)],
    /// A 2D character that picks sprites has no rotation, whatever the page's yaw.
    pub is_unrotated: bool,
}

impl Comparison<'_> {
    /// Returns the last frame that the probe printed.
    pub fn check(&self, mut page: Playground) -> Value {
        let fps = page.scene().fps();
        let folder = empty_folder(&format!("{}-{:?}", self.name, self.engine));
        for file in bundle(page.scene(), self.engine) {
            let path = folder.join(file.path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, file.text).unwrap();
        }
        std::fs::write(folder.join("probe.gd"), include_str!("probe.gd")).unwrap();
        std::fs::write(folder.join("override.cfg"), "[autoload]\nProbe=\"*res://probe.gd\"\n").unwrap();
        let count = (SECONDS * fps) as usize;
        let printed =
            run_godot(&folder, &["--fixed-fps", &fps.to_string(), "--quit-after", &count.to_string()]);
        let lines = printed.lines().filter_map(|line| line.strip_prefix("frame "));
        let mut frames: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(frames.len(), count, "{}", folder.display());
        for (frame, number) in frames.iter().zip(1..) {
            page.run(1.0 / fps, 1);
            let place = format!("{}, frame {number}", folder.display());
            assert_eq!(frame["frames"], number, "{place}");
            self.check_nodes(frame, &page, &place);
            self.check_weights(frame, &page, &place);
        }
        frames.pop().unwrap()
    }

    fn check_nodes(&self, frame: &Value, page: &Playground, place: &str) {
        let check_yaw = |radians: &Value, expected: Angle, what: &str| {
            let expected = Units(self.engine).shown(Quantity::Yaw, expected.degrees());
            let gap = Angle::from_radians(radians.as_f64().unwrap() - expected).degrees().abs();
            assert!(gap <= YAW_DEGREES, "{place}: {what} is {radians}, not {expected}");
        };
        let world = page.world();
        if self.is_unrotated {
            assert_eq!(frame["character"], 0.0, "{place}");
        } else {
            check_yaw(&frame["character"], world.character.yaw, "the character");
        }
        let nodes = frame["enemies"].as_array().unwrap();
        assert_eq!(nodes.len(), world.enemies.len(), "{place}");
        for ((node, enemy), placed) in
            nodes.iter().zip(&world.enemies).zip(&page.scene().setup.enemies.placed)
        {
            let (name, heading) = (&node["name"], enemy.agent.heading());
            check_yaw(&node["heading"], heading, &format!("{name}'s heading"));
            check_yaw(&node["body"], enemy.body_yaw(), &format!("{name}'s body"));
            check_yaw(&node["art"], heading + placed.model_facing(), &format!("{name}'s art"));
            let position = DVec3::from_array([0, 1, 2].map(|axis| node["position"][axis].as_f64().unwrap()));
            let (position, expected) =
                (self.engine.vector_to_world(position), enemy.agent.position.extend(0.0));
            assert!(
                position.distance(expected) <= POSITION_CM,
                "{place}: {name} is at {position}, not {expected}"
            );
        }
    }

    fn check_weights(&self, frame: &Value, page: &Playground, place: &str) {
        let mut expected: BTreeMap<&str, f64> = BTreeMap::new();
        for (clip, weight) in page.world().animator.playing() {
            let renamed = self.renamed.iter().find(|(old, _)| *old == clip);
            *expected.entry(renamed.map_or(clip, |(_, new)| new)).or_default() += weight;
        }
        let played = frame["weights"].as_object().unwrap();
        for clip in played.keys().map(String::as_str).chain(expected.keys().copied()) {
            let weight = played.get(clip).and_then(Value::as_f64);
            let is_near = |weight: f64| (weight - expected.get(clip).unwrap_or(&0.0)).abs() <= WEIGHT;
            assert!(weight.is_some_and(is_near), "{place}: {clip} in {played:?}, not {expected:?}");
        }
    }
}

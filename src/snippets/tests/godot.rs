//! The scripts, saved as they are and put under a parent that is moved, turned and scaled.

use std::fmt::Write as _;

use super::cases::{Case, cases, check_angles};
use crate::math::Engine;
use crate::testing::godot::{empty_folder, run_godot};

const MAIN: &str = r#"extends SceneTree

func _process(_delta):
CASES
	return true

func run(index, parent_yaw, origin, base_yaw, aim_yaw, velocity, enemy_yaw, points):
	var parent = NodeND.new()
	root.add_child(parent)
	parent.YAW = parent_yaw
	parent.scale *= 2.0
	parent.position = origin
	var body = CharacterBodyND.new()
	parent.add_child(body)
	body.YAW = base_yaw
	body.velocity = velocity
	var aim = NodeND.new()
	root.add_child(aim)
	aim.YAW = aim_yaw
	var tree = load("res://direction_%d.gd" % index).new()
	tree.body = body
	tree.set("aim", aim)
	body.add_child(tree)
	tree._physics_process(1.0 / 60.0)
	var line = "angles %.8f" % tree.direction

	var enemy = load("res://turning_%d.gd" % index).new()
	parent.add_child(enemy)
	enemy.YAW = enemy_yaw
	enemy.target = aim
	for point in points:
		aim.position = point
		enemy._physics_process(1.0 / 60.0)
		line += " %.8f" % enemy.global_YAW
	print(line)
	parent.free()
	aim.free()
"#;

fn check(engine: Engine) {
    let (suffix, vector, yaw) =
        if engine.is_2d() { ("2D", "Vector2", "rotation") } else { ("3D", "Vector3", "rotation.y") };
    let (cases, folder, mut calls) =
        (cases(engine), empty_folder(&format!("scripts-{suffix}")), String::new());
    for (index, case) in cases.iter().enumerate() {
        let Case { code, velocity, position, parent_yaw, base_yaw, enemy_yaw, .. } = case;
        let (direction, turning) = code.split_at(code.rfind("extends ").unwrap());
        std::fs::write(folder.join(format!("direction_{index}.gd")), direction).unwrap();
        std::fs::write(folder.join(format!("turning_{index}.gd")), turning).unwrap();
        let (aim_yaw, targets) = (case.aim_yaw.unwrap_or(0.0), case.target_list(vector));
        writeln!(
            calls,
            "\trun({index}, {parent_yaw:?}, {vector}({position}), {base_yaw:?}, {aim_yaw:?}, \
             {vector}({velocity}), {enemy_yaw:?}, [{targets}])"
        )
        .unwrap();
    }
    let main = MAIN.replace("ND", suffix).replace("YAW", yaw).replace("CASES", &calls);
    std::fs::write(folder.join("main.gd"), main).unwrap();
    std::fs::write(folder.join("project.godot"), "").unwrap();
    check_angles(&cases, &run_godot(&folder, &["--script", "main.gd", "--quit-after", "2"]));
}

#[test]
#[ignore = "needs Godot 4: cargo xtask test --engines"]
fn gdscript_in_3d_gives_the_playgrounds_numbers() {
    check(Engine::Godot);
}

#[test]
#[ignore = "needs Godot 4: cargo xtask test --engines"]
fn gdscript_in_2d_gives_the_playgrounds_numbers() {
    check(Engine::Godot2d);
}

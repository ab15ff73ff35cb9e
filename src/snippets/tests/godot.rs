use std::process::Command;

use super::cases::{Case, cases, check_angles, check_pairs, folder, run};
use crate::math::Engine;

/// Gives each case's node a parent, and a real tree to set its pair on.
const MAIN: &str = r#"extends SceneTree
func _initialize():
	quit()
	for index in range(COUNT):
		var node = load("res://case_%d.gd" % index).new()
		var tree = AnimationTree.new()
		tree.name = "AnimationTree"
		tree.tree_root = AnimationNodeBlendTree.new()
		tree.tree_root.add_node("Move", AnimationNodeBlendSpace2D.new())
		node.add_child(tree)
		var parent = NODE.new()
		parent.add_child(node)
		root.add_child(parent)
"#;

fn script(case: &Case, class: &str, is_2d: bool) -> String {
    let Case { code, velocity, position, parent_yaw, base_yaw, enemy_yaw, .. } = case;
    let (vector, rotation, world_yaw) = if is_2d {
        ("Vector2", "rotation", "global_rotation")
    } else {
        ("Vector3", "rotation.y", "global_transform.basis.orthonormalized().get_euler().y")
    };
    let aim = case.aim_yaw.map_or_else(String::new, |yaw| format!(", {yaw:?}"));
    let (targets, delta) = (case.target_list(vector), case.dt_argument());
    // SPEED is in the script that Godot gives a new character.
    format!(
        r#"extends {class}
const SPEED = 5.0
{code}

func _ready():
	get_parent().{rotation} = {parent_yaw:?}
	get_parent().scale *= 2.0
	get_parent().transform.origin = {vector}({position})
	{rotation} = {base_yaw:?}
	update_direction({vector}({velocity}){aim})
	var pair = $AnimationTree.get("parameters/Move/blend_position")
	print("pair ", pair.x, " ", pair.y)
	var line = "angles " + str(direction)
	{rotation} = {enemy_yaw:?}
	for point in [{targets}]:
		face(point{delta})
		line += " " + str({world_yaw})
	print(line)
"#
    )
}

fn check(engine: Engine) {
    let godot = std::env::var("GODOT").unwrap_or_else(|_| "godot3-server".to_owned());
    let is_godot_3 = run(Command::new(&godot).arg("--version")).starts_with('3');
    let class = match (engine.is_2d(), is_godot_3) {
        (true, _) => "Node2D",
        (false, true) => "Spatial",
        (false, false) => "Node3D",
    };
    let (cases, folder) = (cases(engine), folder(class));
    for (index, case) in cases.iter().enumerate() {
        std::fs::write(folder.join(format!("case_{index}.gd")), script(case, class, engine.is_2d())).unwrap();
    }
    let main = MAIN.replace("COUNT", &cases.len().to_string()).replace("NODE", class);
    std::fs::write(folder.join("main.gd"), main).unwrap();
    std::fs::write(folder.join("project.godot"), "").unwrap();
    let printed = run(Command::new(&godot).args(["--headless", "--script", "main.gd"]).current_dir(folder));
    check_angles(&cases, &printed);
    check_pairs(&cases, &printed);
}

#[test]
#[ignore = "needs Godot: godot3-server on PATH, or GODOT"]
fn gdscript_in_3d_gives_the_playgrounds_numbers() {
    check(Engine::Godot);
}

#[test]
#[ignore = "needs Godot: godot3-server on PATH, or GODOT"]
fn gdscript_in_2d_gives_the_playgrounds_numbers() {
    check(Engine::Godot2d);
}

//! The snippets, run in the engines themselves. `docs/engines.md` says how to set these tests up.

use std::fmt::Write as _;
use std::process::Command;

use glam::{DVec3, dvec3};

use crate::math::{Angle, Engine, TurnLaw};
use crate::named::Named as _;
use crate::playground::Playground;
use crate::sim::character::{AtIdle, Base};
use crate::snippets::snippets;
use crate::testing::{after, playground};
use crate::text::Quantity;

const FRAMES: u32 = 10;

/// One scene in an engine's own numbers, with the calls that its snippets take.
struct Case {
    code: String,
    velocity: String,
    target: String,
    base_yaw: f64,
    enemy_yaw: f64,
    from_aim: bool,
    holds: bool,
    /// `None` with Smooth off.
    law: Option<TurnLaw>,
    /// The playground's direction, and its enemy's yaw after [`FRAMES`].
    expected: [f64; 2],
}

fn cases(engine: Engine) -> Vec<Case> {
    let characters = [
        "vel=300,400,90&yaw=-20",
        "vel=-300,-50,0&yaw=100&base=mesh&mesh=-90",
        "vel=10,-500,0&aim=170&base=aim&at-idle=hold",
        "vel=0,20,-500&idle=25",
    ];
    let turnings = [
        "smooth=0",
        "law=exponential",
        "law=node&turn=0.1",
        "law=linear&turn=4",
        "law=rate&turn=4",
        "law=spring",
    ];
    let enemies = [
        "enemy=0,0,150&target=-300,-500&height=200",
        "enemy=0,0,10&target=200,-500",
        "enemy=0,0,30&target=0,0",
    ];
    let texts = turnings.iter().flat_map(|turning| enemies.map(|enemy| format!("{turning}&{enemy}")));
    let case = |(text, character): (String, &&str)| {
        let playground: Playground = after(&format!("{text}&{character}&engine={}", engine.key()), FRAMES);
        let (setup, units) = (&playground.scene().setup, playground.units());
        let vector = |world: DVec3| {
            engine.vector_from_world(world).to_array().map(|value| format!("{value:?}")).join(", ")
        };
        let yaw = |angle: Angle| units.shown(Quantity::Yaw, angle.degrees());
        let (from_aim, target) = (setup.character.base == Base::Aim, setup.target.start.unwrap());
        Case {
            code: snippets(setup, engine)
                .iter()
                .map(|snippet| format!("{}\n", snippet.code))
                .collect::<Vec<_>>()
                .join("\n"),
            velocity: vector(setup.character.velocity),
            target: vector(dvec3(target.x, target.y, setup.target.height)),
            base_yaw: yaw(if from_aim { setup.character.aim } else { setup.character.yaw }),
            enemy_yaw: yaw(setup.enemies.placed[0].yaw),
            from_aim,
            holds: setup.character.at_idle == AtIdle::Hold,
            law: setup.enemies.turning.smooth.then_some(setup.enemies.turning.law),
            expected: [
                units.shown(Quantity::Turn, playground.world().direction.degrees),
                yaw(playground.world().enemies[0].agent.heading()),
            ],
        }
    };
    texts.zip(characters.iter().cycle()).map(case).collect()
}

fn only_if(condition: bool, text: &str) -> &str {
    if condition { text } else { "" }
}

fn folder(name: &str) -> std::path::PathBuf {
    let folder = std::path::Path::new(env!("OUT_DIR")).join(name);
    std::fs::create_dir_all(folder.join("src")).unwrap();
    folder
}

/// Runs a program that prints `result DIRECTION YAW` for each case.
fn check(cases: &[Case], command: &mut Command) {
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    let results: Vec<&str> = printed.lines().filter_map(|line| line.strip_prefix("result ")).collect();
    assert_eq!(results.len(), cases.len(), "{printed}{}", String::from_utf8_lossy(&output.stderr));
    for (case, result) in cases.iter().zip(results) {
        for (actual, expected) in result.split(' ').zip(case.expected) {
            let gap = Angle::from_radians(actual.parse::<f64>().unwrap() - expected).degrees().abs();
            assert!(gap < 0.01, "{actual}, not {expected}:\n{}", case.code);
        }
    }
}

#[test]
#[ignore = "needs Godot: godot3-server on PATH, or GODOT"]
fn gdscript_gives_the_playgrounds_numbers() {
    let godot = std::env::var("GODOT").unwrap_or_else(|_| "godot3-server".to_owned());
    let is_godot_3 = Command::new(&godot).arg("--version").output().unwrap().stdout.starts_with(b"3");
    for case in cases(Engine::Godot) {
        let Case { code, velocity, target, base_yaw, enemy_yaw, .. } = &case;
        let (aim, delta) = (format!(", {base_yaw:?}"), only_if(case.law.is_some(), ", 1.0 / 60.0"));
        let node = format!(
            "extends {}\n{code}\nfunc _ready():\n\trotation.y = {base_yaw:?}\n\tupdate_direction(Vector3({velocity}){})\n\
             \trotation.y = {enemy_yaw:?}\n\tfor _i in range({FRAMES}):\n\t\tface(Vector3({target}){delta})\n\
             \tprint(\"result \", direction, \" \", rotation.y)\n\tget_tree().quit()\n",
            if is_godot_3 { "Spatial" } else { "Node3D" },
            only_if(case.from_aim, &aim),
        );
        let folder = folder("godot");
        let main = "extends SceneTree\nfunc _initialize():\n\tquit()\n\troot.add_child(load(\"res://node.gd\").new())\n";
        for (name, text) in [("node.gd", &*node), ("main.gd", main), ("project.godot", "")] {
            std::fs::write(folder.join(name), text).unwrap();
        }
        check(&[case], Command::new(&godot).args(["--headless", "--script", "main.gd"]).current_dir(folder));
    }
}

#[test]
#[ignore = "needs a Python with bpy: python3 on PATH, or PYTHON"]
fn blender_python_gives_the_playgrounds_numbers() {
    let (cases, mut script) =
        (cases(Engine::Blender), "import bpy\nfrom mathutils import Vector\n".to_owned());
    for case in &cases {
        let Case { code, velocity, target, base_yaw, enemy_yaw, .. } = case;
        let (last, dt) = (only_if(case.holds, ", 0.0"), only_if(case.law.is_some(), ", 1 / 60"));
        write!(
            script,
            "{code}\nobj = bpy.data.objects.new('it', None)\nobj.rotation_euler.z = {base_yaw}\n\
             angle = direction(obj, Vector(({velocity})){last})\nobj.rotation_euler.z = {enemy_yaw}\n\
             for _ in range({FRAMES}): face(obj, Vector(({target})){dt})\nprint('result', angle, obj.rotation_euler.z, flush=True)\n"
        )
        .unwrap();
    }
    check(
        &cases,
        Command::new(std::env::var("PYTHON").unwrap_or_else(|_| "python3".to_owned())).args(["-c", &script]),
    );
}

#[test]
#[ignore = "downloads and builds bevy_math"]
fn bevy_rust_gives_the_playgrounds_numbers() {
    let (cases, mut program) = (cases(Engine::Bevy), "use bevy_math::prelude::*;\nfn main() {\n".to_owned());
    for case in &cases {
        let Case { code, velocity, target, base_yaw, enemy_yaw, .. } = case;
        let (last, dt) = (only_if(case.holds, ", 0.0"), only_if(case.law.is_some(), ", 1.0 / 60.0"));
        let spin = only_if(case.law == Some(TurnLaw::Spring), ", &mut spin");
        write!(
            program,
            "{{ {code} let angle = direction(vec3({velocity}), Quat::from_rotation_y({base_yaw:?}){last});\n\
             let (mut rotation, mut spin) = (Quat::from_rotation_y({enemy_yaw:?}), 0f32);\n\
             for _ in 0..{FRAMES} {{ face(&mut rotation, vec3({target}){dt}{spin}); }}\n\
             println!(\"result {{angle}} {{}}\", rotation.to_euler(EulerRot::YXZ).0); }}\n"
        )
        .unwrap();
    }
    let folder = folder("bevy");
    let manifest = "[package]\nname = \"snippets\"\nedition = \"2024\"\n[dependencies]\nbevy_math = \"0.18\"\n[workspace]\n";
    std::fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    std::fs::write(folder.join("src/main.rs"), program + "}").unwrap();
    check(&cases, Command::new(env!("CARGO")).args(["run", "--target-dir", "target"]).current_dir(folder));
}

#[test]
fn every_snippet_carries_the_scenes_settings_in_its_engines_units() {
    let setup = playground("idle=25&base=mesh&mesh=-90&turn=6.5&law=rate").scene().setup.clone();
    for (engine, idle, offset) in [
        (Engine::Unreal, "25.0", "- 90.0"),
        (Engine::Unity, "0.25f", "- 90.0f"),
        (Engine::Godot, "0.25", "+ 1.570796"),
        (Engine::Bevy, "0.25", "+ 1.570796"),
        (Engine::Blender, "0.25", "+ 1.570796"),
    ] {
        for pair in snippets(&setup, engine).chunks(2) {
            assert!(pair[0].code.contains(idle) && pair[0].code.contains(offset), "{}", pair[0].code);
            assert!(pair[1].code.contains("6.5"), "{}", pair[1].code);
        }
    }
}

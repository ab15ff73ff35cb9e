use std::fmt::Write as _;
use std::process::Command;

use super::cases::{Case, cases, check_angles, folder, only_if, run};
use crate::math::{Engine, TurnLaw};

const MANIFEST: &str = r#"[package]
name = "snippets"
edition = "2024"
[dependencies]
bevy_math = { version = "0.18", default-features = false, features = ["std"] }
[profile.dev]
debug = false
[workspace]
"#;

#[test]
#[ignore = "downloads and builds bevy_math: cargo xtask test --engines"]
fn bevy_rust_gives_the_playgrounds_numbers() {
    let (cases, mut program) = (cases(Engine::Bevy), "use bevy_math::prelude::*;\nfn main() {\n".to_owned());
    for case in &cases {
        let Case { code, velocity, position, parent_yaw, base_yaw, enemy_yaw, .. } = case;
        let (last, dt, targets) =
            (only_if(case.holds, ", 0.0"), case.dt_argument(), case.target_list("vec3"));
        let (start, angle) =
            (case.gun_start.unwrap_or(0.0), only_if(case.gun_start.is_some(), ", &mut angle"));
        let spin = only_if(case.law == Some(TurnLaw::Spring), ", &mut spin");
        write!(
            program,
            r#"{{
{code}
let parent = Quat::from_rotation_y({parent_yaw:?});
print!("angles {{}}", direction(vec3({velocity}), parent * Quat::from_rotation_y({base_yaw:?}){last}));
let (mut rotation, mut angle, mut spin) = (Quat::from_rotation_y({enemy_yaw:?}), {start:?}f32, 0f32);
for target in [{targets}] {{
    face(&mut rotation, parent, target - vec3({position}){dt}{angle}{spin});
    print!(" {{}}", (parent * rotation).to_euler(EulerRot::YXZ).0);
}}
println!();
}}
"#
        )
        .unwrap();
    }
    let folder = folder("bevy");
    std::fs::write(folder.join("Cargo.toml"), MANIFEST).unwrap();
    std::fs::write(folder.join("src/main.rs"), format!("#![allow(unused)]\n{program}}}")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    // `cargo xtask test` lints through this variable, and the test's own program is not to be linted.
    cargo.env_remove("RUSTC_WORKSPACE_WRAPPER");
    let printed = run(cargo.args(["run", "--target-dir", "target"]).current_dir(folder));
    check_angles(&cases, &printed);
}

//! Puts the project's files together.

use super::literals::Literals;
use super::scene_file::SceneFile;
use super::{character, enemies, readme, stage, target};
use crate::math::Engine;
use crate::scene::Scene;
use crate::take_home::file::File;

pub fn files(scene: &Scene, engine: Engine) -> Vec<File> {
    let (setup, godot) = (&scene.setup, Literals(engine));
    let mut main = SceneFile::new(&godot.class("Node"));
    stage::add(&mut main, setup, godot);
    let blend_limits = character::add(&mut main, setup, godot);
    let target = target::add(&mut main, setup, godot);
    enemies::add(&mut main, setup, godot, target);

    let mut files = vec![
        File::new("README.md", readme::text(setup, &blend_limits)),
        File::new("project.godot", settings(scene.fps())),
    ];
    files.extend(main.into_files("main.tscn"));
    files
}

/// The scripts run in physics frames, so those take the page's frame rate, on which two of the laws depend.
fn settings(fps: f64) -> String {
    let ticks = fps.round();
    format!(
        r#"config_version=5

[application]

config/name="Yaw Lab scene"
run/main_scene="res://main.tscn"

[display]

window/size/viewport_width={}
window/size/viewport_height={}
window/stretch/mode="canvas_items"
window/stretch/aspect="expand"

[layer_names]

2d_physics/layer_2="Walls"
3d_physics/layer_2="Walls"

[physics]

common/physics_ticks_per_second={ticks}
common/max_physics_steps_per_frame={}

[rendering]

renderer/rendering_method="gl_compatibility"
renderer/rendering_method.mobile="gl_compatibility"
anti_aliasing/quality/msaa_3d=2
"#,
        stage::WINDOW.x,
        stage::WINDOW.y,
        (ticks / 8.0).ceil().max(8.0),
    )
}

//! Each scene's project runs in 3D and 2D with no error or warning, and does what the page does.

use super::run::Comparison;
use crate::blend::space::EngineLayout;
use crate::math::Engine;
use crate::playground::{Edit, Playground};
use crate::testing::playground;

const ENGINES: [Engine; 2] = [Engine::Godot, Engine::Godot2d];
/// Every law and Smooth off, slow enough to be still turning when the target moves on. Some have turned art.
const LAWS: &str = "enemy=300,-500,170,1.5,exponential&enemy=-400,-300,-60,0.1,node,,x&enemy=-450,200,100,2,linear,,y,25\
    &enemy=100,650,20,0.9,rate&enemy=520,300,-30,1.2,spring&enemy=-100,-700,0,,,0&enemy=600,-100,45,5,exponential\
    &enemy-shape=3,tank&enemy-shape=4,drone&enemy-shape=5,turret";
/// For [`LAWS`]: wide, narrow, lopsided and full arcs, and hulls that turn.
const GUNS: &str = "arc=0,-150,150,-140&arc=1,-60,60,0&arc=2,20,170,40&arc=3,-180,180,-180&arc=4,-100,30,10\
    &arc=5,-20,35,0&hull-rate=1,40&hull-rate=4,-75";
/// A body that turns through more than a quarter of the circle in the run, so that the weights keep changing.
const TURNING_BODY: &str = "body=movement&body-rate=41&yaw=-100&vel=170,400,0";

fn comparison(name: &str, engine: Engine) -> Comparison<'_> {
    Comparison { name, engine, renamed: &[], is_unrotated: false }
}

fn check(name: &str, scenes: &[&str]) {
    for engine in ENGINES {
        for (scene, number) in scenes.iter().zip(1..) {
            comparison(&format!("{name}-{number}"), engine).check(playground(scene));
        }
    }
}

#[test]
#[ignore = "needs Godot 4: cargo xtask test --engines"]
fn every_law_turns_and_both_presets_play_as_on_the_page() {
    check(
        "laws",
        &[
            &format!("{LAWS}&target=250,120&motion=hop&height=150&vel=250,433,0"),
            &format!("{LAWS}&target=200,0&motion=orbit&orbit=-130&centre=40,30&blend=8way&{TURNING_BODY}"),
            &format!("{LAWS}&target=200,0&motion=orbit&fps=24&vel=-900,-300,200&yaw=35&base=mesh&mesh=-90"),
        ],
    );
}

#[test]
#[ignore = "needs Godot 4: cargo xtask test --engines"]
fn guns_keep_to_their_arcs_and_turn_with_their_hulls() {
    check(
        "guns",
        &[&format!("{LAWS}&{GUNS}&target=900,100&motion=orbit&orbit=97&base=aim&aim=70&vel=100,-350,0")],
    );
}

#[test]
#[ignore = "needs Godot 4: cargo xtask test --engines"]
fn a_target_exactly_behind_on_top_or_missing_is_treated_as_on_the_page() {
    let enemies = "turn=0.5&enemy=0,0,0&enemy=200,0,0&arc=1,-60,60,0&enemy=-500,0,30&enemy=-500,300,90,,rate";
    check("edges", &[&format!("{enemies}&target=-500,0&vel=-450,0,0"), &format!("{enemies}&sample=none")]);
}

#[test]
#[ignore = "needs Godot 4: cargo xtask test --engines"]
fn enemies_see_search_walk_and_drive_as_on_the_page() {
    let (drivers, walls) =
        ("enemy-drives=1,1&enemy-drives=3,1&enemy-drives=6,1", "wall=150,-330,260,90&wall=-210,-90,-160,310");
    check(
        "ai",
        &[
            &format!("{LAWS}&target=310,170&motion=orbit&orbit=83&sight=cone&cone=140&view=900&{walls}"),
            &format!(
                "{LAWS}&{drivers}&arc=3,-90,120,0&hull-rate=3,30&target=310,170&motion=orbit&orbit=83\
                 &sight=cone&cone=200&aggro=120&{walls}&move=1&move-speed=170&search=1&memory=0.77"
            ),
            &format!("{LAWS}&{GUNS}&{drivers}&target=0,100&move=1&goal=-130,90&face=goal&stop=140"),
            &format!(
                "{LAWS}&motion=character&drive=1&stick=0.3,-0.5&stick-space=camera&aim=25&accel=130&move=1"
            ),
        ],
    );
}

#[test]
#[ignore = "needs Godot 4: cargo xtask test --engines"]
fn the_tree_is_fed_on_any_axes_and_with_the_pages_smoothing() {
    let line = "one-axis=1&sample=Idle,0,0&sample=Walk,1.5,0&sample=Run,5,0&range=0,-1,5,1";
    check(
        "feeds",
        &[
            &format!("{TURNING_BODY}&axes=local&right=-y&forward=x&dir-smooth=1.5"),
            "body=movement&body-rate=41&yaw=160&vel=-400,-100,0&base=mesh&mesh=-160&wrap=1&dir-smooth=2",
            &format!("axes=local&scale=100&{line}&drive=1&stick=1,0&accel=200&speed-smooth=0.8"),
            &format!("{TURNING_BODY}&one-axis=1&sample=Left,-90,0&sample=Ahead,0,0&sample=Right,90,0"),
            "axes=free&point=0.3,-0.45&vel=300,0,0",
            "axes=local&idle=250&vel=0,200,0&use-speed=0",
        ],
    );
}

#[test]
#[ignore = "needs Godot 4: cargo xtask test --engines"]
fn the_margin_also_holds_on_a_direction_axis() {
    let (held, line) = (
        format!("{TURNING_BODY}&method=nearest&margin=15"),
        "sample=Ahead,0,0&sample=Right,90,0&sample=Back,180,0",
    );
    check("held", &[&held, &format!("{held}&one-axis=1&{line}&dir-smooth=0.5")]);
}

fn with_sprites(scene: &str, layout: EngineLayout, engine: Engine) -> Playground {
    let mut scene = playground(scene).own_scene();
    scene.setup.blend = layout.applied_to(&scene.setup.blend, engine);
    playground(&scene.to_text())
}

#[test]
#[ignore = "needs Godot 4: cargo xtask test --engines"]
fn sprites_follow_the_velocity_and_keep_their_margin() {
    for engine in ENGINES {
        let walking_right = with_sprites("vel=40,300,0", EngineLayout::FourSprites, engine);
        let last =
            Comparison { is_unrotated: engine.is_2d(), ..comparison("sprites", engine) }.check(walking_right);
        assert_eq!(last["weights"]["Walk right"], 1.0);
        let turning = with_sprites(&format!("{TURNING_BODY}&margin=12"), EngineLayout::EightSprites, engine);
        comparison("margin", engine).check(turning);
    }
}

#[test]
#[ignore = "needs Godot 4: cargo xtask test --engines"]
fn imported_spaces_play_their_own_clips() {
    let files = [
        ("imported-godot", include_str!("../../../../tests/blend_spaces/godot4.tres")),
        ("imported-unreal", include_str!("../../../../tests/blend_spaces/unreal.t3d")),
    ];
    for engine in ENGINES {
        for (name, file) in files {
            let mut page = playground(TURNING_BODY);
            page.edit(Edit::ImportFile(file.as_bytes().to_vec()));
            // Godot allows no comma in a clip's name.
            let renamed = &[("Бег, \"быстрый\"", "Бег \"быстрый\"")];
            Comparison { renamed, ..comparison(name, engine) }.check(playground(&page.own_scene().to_text()));
        }
    }
}

#[test]
#[ignore = "needs Godot 4: cargo xtask test --engines"]
fn a_nested_space_plays_its_own_clips_unless_it_is_in_another_file() {
    let nested = include_str!("../../../../tests/blend_spaces/nested.tscn");
    let external = nested.replace("SubResource(\"pace\")", "ExtResource(\"1_s\")");
    for (name, file) in [("nested", nested), ("external", &external)] {
        let mut page = playground(TURNING_BODY);
        page.edit(Edit::ImportSpace { file: file.as_bytes().to_vec(), index: 0 });
        let outer = page.world().animator.space.samples[0].clip.clone();
        // Nothing feeds the inner space, which stays at 0.
        let renamed =
            [("StepLeft (reversed)", "StepLeft"), (&outer, if file == nested { "Idle" } else { &outer })];
        Comparison { renamed: &renamed, ..comparison(name, Engine::Godot) }
            .check(playground(&page.own_scene().to_text()));
    }
}

#[test]
#[ignore = "needs Godot 4: cargo xtask test --engines"]
fn any_name_stays_text() {
    let mut scene = playground(&format!("{LAWS}&{TURNING_BODY}&target=0,300")).own_scene();
    let enemies = ["a\"]\\", "../Target", "Größe 敵", "%@:.", "Tank", "tank", "🙂"];
    for (placed, name) in scene.setup.enemies.placed.iter_mut().zip(enemies) {
        placed.name = Some(name.to_owned());
    }
    let clips = ["say \"hi\" \\", "pack/run", "a:b", "a b", "[x],y", "/", "Бег", "x/y/z"];
    for (sample, name) in scene.setup.blend.edit_samples().iter_mut().rev().zip(clips) {
        name.clone_into(&mut sample.clip);
    }
    scene.setup.blend.axis_names = [Some("\"\\".to_owned()), Some("]#".to_owned())];
    let renamed = &[("a:b", "a b 2"), ("[x],y", "x y"), ("/", "Unnamed"), ("x/y/z", "x y z")];
    for engine in ENGINES {
        let last = Comparison { renamed, ..comparison("names", engine) }.check(playground(&scene.to_text()));
        let nodes: Vec<_> = last["enemies"].as_array().unwrap().iter().map(|node| &node["name"]).collect();
        assert_eq!(nodes, ["a", "Target", "Größe 敵", "Unnamed", "Tank", "tank 2", "Unnamed 2"]);
    }
}

use std::process::Command;

use glam::dvec2;

use super::{EngineSpace, Export, Format};
use crate::blend::Method;
use crate::blend::space::{BlendSettings, BlendSpace};
use crate::formats::tests::{NESTED, UNITY, imported};
use crate::math::Engine;
use crate::testing::{assert_near, assert_playing};

const ENGINES: [Format; 4] = [Format::Godot, Format::Godot3, Format::Unity, Format::Unreal];
const ODD_NAMES: [&str; 5] = ["Бег, \"быстрый\"", "=A1", "moves/it's 1.5 \\ 50%", "走る: {#}", "- (a"];

fn space_of(text: &str, index: usize) -> BlendSpace {
    imported(text, index).world().animator.space.clone()
}

fn text(space: &BlendSpace, format: Format) -> String {
    Export::new(space, format).unwrap().text
}

fn difference(space: &BlendSpace, format: Format) -> f64 {
    EngineSpace::new(space, format.engine(Engine::Unreal)).worst_difference().weight
}

fn oddly_named() -> BlendSpace {
    let mut settings = BlendSettings::default();
    for (sample, name) in settings.edit_samples().iter_mut().zip(ODD_NAMES) {
        name.clone_into(&mut sample.clip);
    }
    BlendSpace::new(settings)
}

#[test]
fn the_default_space_comes_back_with_its_weights_or_says_that_it_does_not() {
    let space = BlendSpace::new(BlendSettings::default());
    for format in [Format::Godot, Format::Godot3, Format::Unreal] {
        let again = space_of(&text(&space, format), 0);
        let thirds = ["Run forward", "Run right", "Walk right"].map(|clip| (clip, 1.0 / 3.0));
        assert_playing(&again.playing(&again.weights(dvec2(60.0, 500.0))), &thirds);
        assert_eq!(again.settings.axes, space.settings.axes);
        assert_near(difference(&space, format), 0.0, 1e-6);
    }
    let unity = Export::new(&space, Format::Unity).unwrap();
    assert!(difference(&space, Format::Unity) > 0.05 && unity.limits[0].contains("Freeform Cartesian"));
    let bands = BlendSpace::new(BlendSettings { method: Method::CartesianBands, ..space.settings });
    assert_near(difference(&bands, Format::Unity), 0.0, 1e-9);
}

#[test]
fn odd_names_and_1d_spaces_survive_every_engine() {
    for format in ENGINES {
        let again = space_of(&text(&oddly_named(), format), 0);
        assert_eq!(again.samples.iter().take(5).map(|sample| &*sample.clip).collect::<Vec<_>>(), ODD_NAMES);
        let line = space_of(&text(&space_of(NESTED, 1), format), 0);
        assert!(line.settings.axes.is_1d, "{format:?}");
        // Walk is at 4 m/s.
        assert_playing(
            &line.playing(&line.weights(line.input(0.0, 100.0))),
            &[("Idle", 0.75), ("Walk", 0.25)],
        );
    }
}

#[test]
fn clip_references_and_reversed_clips_are_kept() {
    let limp = space_of(&UNITY.replace("m_TimeScale: -2", "m_TimeScale: -2\n    m_Mirror: 1"), 2);
    let asset = text(&limp, Format::Unity);
    assert!(asset.contains("m_Motion: {fileID: 7400000, guid: 00000000000000000000000000000003, type: 2}"));
    assert_eq!(space_of(&asset, 0).samples, limp.samples);
    let moving = space_of(NESTED, 0);
    let resource = text(&moving, Format::Godot);
    assert!(resource.contains("animation = &\"StepLeft\"\nplay_mode = 1"));
    assert_eq!(space_of(&resource, 0).samples, moving.samples);
}

#[test]
fn names_in_the_table_stay_text() {
    let table = text(&oddly_named(), Format::Table);
    let expected =
        ["Clip\tDirection\tSpeed\tPlay rate", "\"Бег, \"\"быстрый\"\"\"\t-180\t0\t1", "'=A1\t-90\t0\t1"];
    assert_eq!(table.lines().take(3).collect::<Vec<_>>(), expected);
}

#[test]
#[ignore = "needs Godot 3: godot3-server on PATH, or GODOT3"]
fn godot_3_opens_the_export_with_the_same_points_and_triangles() {
    const SCRIPT: &str = r#"extends SceneTree
func _initialize():
	quit()
	var plane = load("res://plane.tres")
	for i in plane.get_blend_point_count():
		var at = plane.get_blend_point_position(i)
		print("got ", plane.get_blend_point_node(i).animation, " ", int(round(-rad2deg(at.x))), " ", at.y * 100)
	for i in plane.get_triangle_count():
		print("got ", [plane.get_triangle_point(i, 0), plane.get_triangle_point(i, 1), plane.get_triangle_point(i, 2)])
	var line = load("res://line.tres")
	print("got ", plane.max_space.y, " ", line.get_blend_point_position(0), " ", line.max_space)
"#;
    let (space, folder) = (oddly_named(), std::path::Path::new(env!("OUT_DIR")).join("godot-export"));
    let (plane, line) = (text(&space, Format::Godot3), text(&space_of(NESTED, 1), Format::Godot3));
    std::fs::create_dir_all(&folder).unwrap();
    for (name, text) in
        [("plane.tres", &*plane), ("line.tres", &*line), ("main.gd", SCRIPT), ("project.godot", "")]
    {
        std::fs::write(folder.join(name), text).unwrap();
    }
    let godot = std::env::var("GODOT3").unwrap_or_else(|_| "godot3-server".to_owned());
    let output = Command::new(godot).args(["--script", "main.gd"]).current_dir(folder).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    let points = space
        .samples
        .iter()
        .map(|sample| format!("{} {} {}", sample.clip, sample.position.x, sample.position.y));
    let triangles = space.triangles().into_iter().map(|mut corners| {
        corners.sort_unstable();
        format!("{corners:?}")
    });
    let expected: Vec<String> = points.chain(triangles).chain(["6 4 6".to_owned()]).collect();
    assert_eq!(printed.lines().filter_map(|line| line.strip_prefix("got ")).collect::<Vec<_>>(), expected);
}

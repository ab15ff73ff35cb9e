use egui::vec2;

use super::Screen;
use crate::ui::Request;

fn saved(screen: &mut Screen) -> (String, Vec<u8>) {
    let file = |request| match request {
        Request::SaveFile { name, bytes } => Some((name, bytes)),
        _ => None,
    };
    screen.0.state_mut().take_requests().into_iter().find_map(file).unwrap()
}

#[test]
fn one_button_saves_the_picked_engines_files() {
    let mut screen = Screen::sized("screen=blend", vec2(1280.0, 720.0), false);
    screen.click(&["Take home…", "Files for", "Unity", "MovementBlend.cs"]);
    assert!(screen.shows("Copy MovementBlend.cs") && screen.shows("not built or run in Unity"));
    screen.click(&["Save all as a zip"]);
    let (name, bytes) = saved(&mut screen);
    assert_eq!((name.as_str(), &bytes[..2]), ("yawlab-unity.zip", &b"PK"[..]));
}

#[test]
fn other_weights_are_shown_before_saving() {
    for (engine, differs) in [("unity", true), ("unreal", false)] {
        let mut screen = Screen::new(&format!("screen=blend&engine={engine}"));
        screen.click(&["Take home…"]);
        assert_eq!(screen.shows("blends these samples in another way"), differs, "{engine}");
    }
}

#[test]
fn the_blend_space_can_be_had_on_its_own_in_any_format() {
    let mut screen = Screen::new("screen=blend");
    screen.click(&["Take home…", "Blend space: Unreal"]);
    assert!(screen.shows("gives the same weights"));
    screen.click(&["Blend space: Table"]);
    assert!(screen.shows("Copy blend_space.tsv"));
    screen.click(&["Blend space: Godot 3", "Save blend_space.tres"]);
    assert!(String::from_utf8(saved(&mut screen).1).unwrap().contains("format=2"));
}

#[test]
fn it_fits_a_phone() {
    let mut screen = Screen::sized("screen=blend&engine=unity", vec2(390.0, 844.0), true);
    screen.click(&["Take home…", "File", "MovementBlend.cs"]);
    for label in ["Files for", "Save all as a zip", "File", "Copy MovementBlend.cs"] {
        assert!(screen.0.ctx.content_rect().contains_rect(screen.node(label).rect()), "{label}");
    }
}

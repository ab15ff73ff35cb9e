use egui::{Key, Modifiers, pos2, vec2};

use super::Screen;
use crate::blend::Method;
use crate::playground::Selection;
use crate::testing::{assert_near, assert_playing};

const TWO: &str = "screen=blend&vel=0,-300,0&sample=Left,-90,300&sample=Right,90,300";

fn laptop(text: &str) -> Screen {
    Screen::sized(text, vec2(1280.0, 720.0), false)
}

#[test]
fn a_sample_can_be_moved_renamed_deleted_and_brought_back() {
    let mut screen = laptop(TWO);
    let before = screen.playground().link_text();
    screen.type_into("Name of sample 2", "Sidestep, <b>");
    let plot = screen.node("Blend space plot").rect();
    screen.drag("Selected sample", pos2(plot.left(), screen.node("Selected sample").rect().center().y));
    screen.click(&["Name of sample 1", "Delete"]);
    assert_playing(&screen.playground().world().animator.playing(), &[("Sidestep, <b>", 1.0)]);
    assert!(screen.shows("600 cm/s"), "it still walks right, so the feet slide at twice the speed");
    screen.click(&["Undo", "Undo", "Undo"]);
    assert_eq!(screen.playground().link_text(), before);
}

#[test]
fn keys_reach_every_sample_and_the_table_follows() {
    let samples: Vec<_> =
        (0..256).map(|n| format!("sample=C{n},{},{}", n % 16 * 20 - 150, n / 16 * 30)).collect();
    let mut screen = laptop(&format!("screen=blend&{}", samples.join("&")));
    assert!(!screen.shows("Name of sample 20"), "rows out of view are not drawn");
    screen.node("Selected sample").focus();
    screen.settle();
    screen.press(Modifiers::NONE, Key::PageUp);
    assert!(screen.playground().selection() == Some(Selection::Sample(255)));
    let row = screen.node("Name of sample 256").rect();
    assert!(screen.0.ctx.content_rect().contains_rect(row), "{row:?}");
    screen.press(Modifiers::NONE, Key::ArrowRight);
    assert_near(screen.playground().world().animator.space.samples[255].position.x, 155.0, 1e-9);
}

#[test]
fn a_click_moves_the_input_and_a_double_click_adds_a_sample() {
    let mut screen = laptop(TWO);
    let at = screen.node("Blend space plot").rect().center() + vec2(100.0, 80.0);
    screen.0.hover_at(at);
    for samples in [2, 3] {
        screen.button(at, true);
        screen.button(at, false);
        screen.settle();
        assert!(screen.node("Blend input").rect().center().distance(at) < 3.0);
        assert_eq!(screen.playground().world().animator.space.samples.len(), samples);
    }
}

#[test]
fn range_smoothing_and_import_open_from_their_buttons() {
    let mut screen = laptop(TWO);
    screen.click(&["Range"]);
    screen.type_into("Speed to", "900");
    screen.click(&["Range", "Smoothing", "Wrap Input"]);
    screen.type_into("Direction smoothing", "0.3");
    let blend = &screen.playground().scene().setup.blend;
    assert_eq!((blend.range().max.y, blend.direction_smoothing), (900.0, 0.3));
    screen.click(&["Import…"]);
    assert!(screen.shows("Choose a file"));
    screen.press(Modifiers::NONE, Key::Escape);
    assert!(!screen.shows("Choose a file"));
}

#[test]
fn a_nested_space_opens_from_its_parent_and_back() {
    let mut screen = laptop("screen=blend");
    let file = include_str!("../../../tests/blend_spaces/nested.tscn");
    screen.0.event(egui::Event::Paste(file.to_owned()));
    screen.0.run_steps(3);
    screen.click(&["Open a nested space", "2. BlendSpace1D (point 0) (1D)"]);
    assert!(screen.playground().scene().setup.blend.axes.is_1d);
    screen.click(&["Parent"]);
    assert!(!screen.playground().scene().setup.blend.axes.is_1d);
    screen.click(&["Undo"]);
    assert!(screen.shows("Parent") && !screen.shows("Open a nested space"));
    screen.click(&["Undo", "Undo"]);
    assert!(!screen.shows("Parent") && !screen.shows("Open a nested space"));
}

#[test]
fn axes_in_doubt_are_asked_for_and_one_click_brings_the_foot_slide() {
    let mut screen = laptop("screen=blend&foot-map=slide&axes=local&ask-axes=1&sample=A,0,0&sample=B,1,0");
    assert!(screen.shows("What does your game feed into “x” and “y”?"));
    assert!(!screen.shows("Foot slide") && !screen.shows("Show worst"));
    screen.click(&["The character's velocity"]);
    assert!(screen.shows("Foot slide here") && !screen.shows("What does your game"));
}

#[test]
fn a_clip_is_picked_from_a_list_and_a_long_name_keeps_its_end() {
    let name = "MF_Unarmed_Rifle_Crouching_Ironsights_Walk_Fwd_Left";
    let mut screen = laptop(&format!("screen=blend&sample={name},-45,300&sample=Idle,0,0&sample=Hop,0,100"));
    let shown = screen.node("Name of sample 1").value().unwrap();
    assert!(shown.contains('…') && shown.ends_with("Fwd_Left"), "{shown}");
    screen.click(&["Name of sample 1"]);
    assert_eq!(screen.node("Name of sample 1").value().unwrap(), name);
    screen.click(&["Clip of sample 2", "Hop"]);
    let samples = &screen.playground().world().animator.space.samples;
    assert_eq!((&*samples[0].clip, &*samples[1].clip, samples[1].motion.y), (name, "Hop", 100.0));
}

#[test]
fn the_toolbar_and_the_plot_fit_a_phone() {
    for size in [vec2(390.0, 844.0), vec2(667.0, 320.0)] {
        let screen = Screen::sized(TWO, size, true);
        for label in ["Import…", "Samples preset", "Colour by", "Blend space plot"] {
            assert!(screen.0.ctx.content_rect().contains_rect(screen.node(label).rect()), "{label}");
        }
    }
}

#[test]
fn unity_and_godot_show_the_pair_and_offer_their_layout() {
    for (engine, pair, offer, method) in [
        ("unity", "(−3.00, 4.00) m/s", "Blend on it", Method::PolarBands),
        ("godot", "(−3.00, 4.00) m/s", "Blend on it", Method::Godot4Triangles),
        ("godot-2d", "(−300, 400) px/s", "Use sprites", Method::Nearest),
    ] {
        for page in ["play", "direction"] {
            let text = format!("yaw=90&vel=300,400,0&engine={engine}&screen={page}");
            assert!(!laptop(&format!("{text}&hide=1")).shows(pair));
            let mut screen = laptop(&text);
            assert!(screen.shows(pair), "{text}");
            screen.click(&[offer]);
            assert_eq!(screen.playground().scene().setup.blend.method, method);
        }
    }
    assert!(!laptop("vel=300,400,0").shows("Right, forward"));
}

#[test]
fn methods_have_the_names_of_the_picked_engine() {
    let mut screen = Screen::new("screen=blend&engine=unity&axes=local");
    screen.click(&["Method", "Freeform Cartesian"]);
    assert!(screen.shows("not exactly Unity"));
    let mut screen = Screen::new("screen=blend&engine=godot");
    screen.click(&["Method", "Discrete"]);
    assert!(screen.shows("Sprite margin"));
}

use egui::{Key, Modifiers, vec2};

use super::Screen;
use crate::sim::gun::GunArc;
use crate::testing::assert_near;

const TURRET: &str =
    "screen=turn&paused=1&target=-383,321&enemy=0,0,0&enemy-shape=0,turret&arc=0,-150,150,-140";

fn arc(screen: &Screen) -> GunArc {
    screen.playground().scene().setup.enemies.placed[0].arc.unwrap()
}

fn with_turret_selected(extra: &str) -> Screen {
    let mut screen = Screen::new(&format!("{TURRET}{extra}"));
    screen.node("Turret").focus();
    screen.settle();
    screen.press(Modifiers::NONE, Key::Enter);
    screen
}

#[test]
fn each_kind_has_its_own_turning_and_keeps_it_when_another_is_deleted() {
    let mut screen = Screen::new("screen=turn&paused=1&target=500,0");
    screen.click(&[
        "Add an enemy",
        "+ Tank",
        "Add an enemy",
        "+ Drone",
        "Add an enemy",
        "+ Turret",
        "More settings",
    ]);
    screen.type_into("Name", "Bow gun, 2 & 3");
    assert!(screen.shows("Tank: 2.08 s") && screen.shows("Drone: 0.35 s"));
    screen.click(&["Tank: Constant rate, 86°/s", "Turning", "Delete"]);
    let link = screen.playground().link_text();
    let keys = "&enemy-name=1,Bow%20gun,%202%20%26%203&enemy-shape=0,drone&enemy-shape=1,turret&enemy-colour=0,1&enemy-colour=1,2&arc=1,-60,60,0&";
    assert!(link.contains(keys), "{link}");
    screen.click(&["Bow gun, 2 & 3: Spring, 3 /s, 120° arc", "More settings"]);
    screen.type_into("Name", &"é".repeat(41));
    assert!(screen.shows("cut to 40 characters") && screen.shows(&format!("{}: Spring", "é".repeat(40))));
    screen.type_into("Name", " ");
    assert!(screen.shows("Turret: Spring"));
}

#[test]
fn a_constant_rate_is_typed_in_the_engines_unit() {
    for (engine, typed, radians) in [("unreal", "90", std::f64::consts::FRAC_PI_2), ("godot-2d", "1.5", 1.5)]
    {
        let mut screen = Screen::new(&format!("screen=turn&law=rate&engine={engine}"));
        screen.type_into("Rotation speed", typed);
        assert_near(screen.playground().turn_response().turning.speed, radians, 1e-8);
    }
}

#[test]
fn the_art_faces_the_engines_own_forward_axis() {
    for (engine, forward, left) in [
        ("unreal", "+X", "−Y"),
        ("unity", "+Z", "−X"),
        ("godot", "−Z", "−X"),
        ("bevy", "−Z", "−X"),
        ("blender", "−Y", "+X"),
        ("range", "−Y", "+X"),
        ("godot-2d", "+X", "−Y"),
        ("unity-2d", "+X", "+Y"),
    ] {
        let mut screen = with_turret_selected(&format!("&engine={engine}"));
        screen.click(&["More settings", "Model forward axis", &format!("{left} (its left)")]);
        assert!(screen.shows(&format!("aims local {forward},")), "{engine}");
        assert!(screen.playground().link_text().contains("enemy=0,0,0,,,,x&"));
    }
}

#[test]
fn limits_are_dragged_typed_and_moved_by_keys_and_push_the_gun() {
    let mut screen = with_turret_selected("");
    screen.click(&["More settings"]);
    assert!(screen.shows("angle = goal − gun") && screen.shows("+280.0°"));
    screen.click(&["Turning"]);
    let hull = screen.node("Turret").rect().center();
    screen.drag("Left limit handle", hull - vec2(90.0, 0.0));
    assert_eq!(arc(&screen), GunArc { min: -90.0, max: 150.0, start: -90.0 });
    screen.type_into("Right limit", "179");
    screen.node("Right limit handle").focus();
    screen.settle();
    for expected in [180.0, 180.0] {
        screen.0.key_press(Key::ArrowRight);
        screen.settle();
        assert_eq!(arc(&screen).max, expected);
    }
    screen.drag("Hull handle", hull + vec2(90.0, 0.0));
    let enemy = &screen.playground().world().enemies[0];
    assert_eq!((enemy.body_yaw().degrees(), enemy.agent.heading().degrees()), (90.0, 0.0));
    screen.click(&["Limit its arc"]);
    assert!(!screen.playground().link_text().contains("arc="));
}

#[test]
fn typed_limits_never_collapse_the_arc_and_at_a_full_circle_both_ends_can_be_grabbed() {
    let mut screen = with_turret_selected("&engine=unity-2d&arc=0,-60,60,0");
    screen.type_into("Left limit", "-45");
    screen.type_into("Right limit", "45");
    assert_eq!((arc(&screen).min, arc(&screen).max), (-45.0, 45.0));
    screen.type_into("Left limit", "-135");
    assert!(screen.shows("turn its hull") && arc(&screen).min == -45.0);

    let screen = with_turret_selected("&arc=0,-180,180,0");
    let [left, right] = ["Left limit handle", "Right limit handle"].map(|name| screen.node(name).rect());
    assert!(!left.shrink(1.0).intersects(right));
}

use egui::{Key, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Screen;
use crate::math::TurnLaw;
use crate::testing::assert_near;

const TWO: &str = "screen=turn&paused=1&enemy=0,800,0&enemy=0,-800,0&target=500,0";

#[test]
fn the_enemy_controls_spawn_tune_and_clear() {
    let mut screen = Screen::new(TWO);
    screen.click(&["Add an enemy", "+ Dart", "All enemies: Ease out, 8 /s"]);
    screen.type_into("Rotation speed", "4");
    assert_eq!(screen.playground().world().enemies.len(), 3);
    assert!(screen.shows("All enemies: 1.30 s"));
    screen.click(&["Turn law", "Range's node"]);
    assert!(screen.shows("It snaps"));
    screen.drag("Rotation speed slider", screen.node("Rotation speed slider").rect().left_center());
    assert_eq!(screen.playground().turn_response().turning.speed, 0.1);
    assert!(!screen.shows("It snaps"));
    screen.click(&["Movement", "Target motion", "Target: none", "Turning", "Clear"]);
    let world = screen.playground().world();
    assert_eq!((world.enemy_count(), world.target_position()), (0, None));
}

#[test]
fn a_selected_enemy_takes_its_own_law_and_shows_its_arithmetic_and_direction() {
    let mut screen = Screen::new("screen=turn&enemy=0,800,0&target=9000,800&goal=0,9000&move=1");
    screen.node("Enemy 1").focus();
    screen.settle();
    screen.press(egui::Modifiers::NONE, Key::Enter);
    screen.click(&["Turn law", "Spring", "More settings"]);
    assert_eq!(screen.playground().scene().setup.enemies.placed[0].law, Some(TurnLaw::Spring));
    assert!(screen.shows("atan2(cross, dot)") && screen.shows("Its Direction") && screen.shows("Walk right"));
}

#[test]
fn a_picked_row_has_its_own_speed_curve_and_code() {
    let mut screen = Screen::new(TWO);
    screen.click(&["Enemy 2: like the rest"]);
    screen.type_into("Rotation speed", "15");
    assert!(screen.shows("Enemy 2: 0.35 s; Enemy 1: 0.65 s"));
    screen.click(&["Take home…", "EaseOutTurning.h"]);
    let header =
        screen.0.query_all_by(|node| node.value().is_some_and(|text| text.contains("UCLASS"))).next();
    let header = header.unwrap().value().unwrap();
    assert!(
        header.contains("Enemy 1: Turn Speed 8,") && header.contains("Enemy 2: Turn Speed 15,"),
        "{header}"
    );
    screen.click(&["Close", "The rest: Ease out, 8 /s", "Take home…"]);
    screen.click(&["Close", "Enemy 2: Ease out, 15 /s", "Like the rest"]);
    assert!(screen.shows("All enemies: 0.65 s"));
}

#[test]
fn a_wanted_time_gives_a_speed_or_a_reason() {
    let mut screen = Screen::new(TWO);
    screen.type_into("A half turn takes", "0.4");
    assert_eq!(screen.playground().turn_response().turning.speed, 12.99);
    assert!(screen.shows("All enemies: 0.40 s"));
    screen.type_into("A half turn takes", "0.001");
    assert!(screen.shows("less than one frame"));
}

#[test]
fn a_link_opens_on_the_comparison_that_it_names() {
    let mut screen = Screen::new(&format!("{TWO}&overlay=spring"));
    assert!(screen.shows("by law: Ease out: 0.65 s; Spring"));
    screen.click(&["Spring"]);
    assert!(screen.shows("by law: Ease out: 0.65 s") && !screen.shows("s; Spring"));
    let mut screen = Screen::new(&format!("{TWO}&compare=1"));
    screen.click(&["Show a copy at each rate", "Pinned frame rate", "30 fps"]);
    let view = &screen.playground().scene().view;
    assert_eq!((view.compare, view.pinned_fps), (false, Some(30.0)));
}

#[test]
fn a_long_list_lays_out_only_the_rows_in_view() {
    let screen = Screen::new(&format!("{TWO}{}", "&enemy=0,0,0".repeat(998)));
    assert!(screen.shows("Enemy 4: like") && !screen.shows("Enemy 9: like"));
}

#[test]
fn a_wall_can_be_added_nudged_and_deleted_by_keys() {
    let mut screen = Screen::new("screen=turn");
    screen.click(&["Sight", "Add a wall"]);
    let before = screen.playground().scene().setup.walls[0];
    screen.node("Wall 1").focus();
    screen.settle();
    screen.0.key_press(Key::ArrowUp);
    screen.settle();
    assert_eq!(screen.playground().scene().setup.walls[0].to.x, before.to.x + 10.0);
    screen.0.key_press(Key::Delete);
    screen.settle();
    assert!(screen.playground().scene().setup.walls.is_empty());
}

#[test]
fn a_wall_drags_from_anywhere_along_it() {
    let mut screen = Screen::sized("screen=turn&paused=1&wall=0,-400,0,400", vec2(1280.0, 720.0), false);
    let from = screen.node("Wall 1").rect().center() + vec2(45.0, 0.0);
    screen.0.hover_at(from);
    screen.button(from, true);
    screen.0.hover_at(from - vec2(0.0, 40.0));
    screen.button(from - vec2(0.0, 40.0), false);
    screen.settle();
    let wall = screen.playground().scene().setup.walls[0];
    assert!(wall.from.x > 20.0 && wall.from.x == wall.to.x, "{wall:?}");
    assert_near(wall.from.y, -400.0, 1.0);
    assert!(screen.shows("Delete wall"));
}

#[test]
fn the_arrow_keys_work_an_open_list_and_the_focus_comes_back() {
    let mut screen = Screen::new("screen=turn");
    screen.node("Turn law").focus();
    screen.settle();
    for key in [Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::ArrowUp, Key::Enter] {
        screen.0.key_press(key);
        screen.settle();
    }
    assert_eq!(screen.playground().turn_response().turning.law, TurnLaw::Node);
    assert!(screen.node("Turn law").is_focused() && !screen.shows("Spring"));
}

#[test]
fn every_tab_fits_the_width_of_a_phone() {
    let busy = "&sight=cone&move=1&goal=0,0&wall=0,0,9,9&law=linear&compare=1&turn-bug=behind-stall";
    for size in [vec2(390.0, 3000.0), vec2(320.0, 3000.0)] {
        let mut screen = Screen::sized(&format!("{TWO}{busy}"), size, true);
        assert!(screen.shows("runs in place of this law"));
        screen.click(&["Enemy to tune"]);
        for tab in ["Enemy 2", "Smooth", "Sight", "Movement", "More settings"] {
            screen.click(&[tab]);
            let widest =
                screen.0.query_all_by(|_| true).filter_map(|node| node.accesskit_node().bounding_box());
            let right = widest.filter(|rect| rect.y0 > 500.0).map(|rect| rect.x1).fold(0.0, f64::max);
            assert!((200.0..=f64::from(size.x)).contains(&right), "a row on {tab} reaches {right}");
        }
    }
}

use egui::{Event, Key, Modifiers, Pos2, Role, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Screen;
use crate::named::Named as _;
use crate::playground::EnemyEdit;
use crate::scene::{DirectionStage, Screen as Tab};
use crate::testing::assert_sound;

const LINKS: &str = include_str!("../../../tests/links/version-1.txt");
const KEYS: [Key; 14] = [
    Key::Tab,
    Key::Tab,
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Delete,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::W,
    Key::D,
    Key::Z,
    Key::Y,
];
const TEXTS: [&str; 14] =
    ["0", "-1", "1e6", "1e-300", "1e999", "NaN", "180", "0,5", "n", "h", "r", "?", "+", "-"];

/// Somewhere on a control, most of the time.
fn aim(screen: &Screen, random: &mut fastrand::Rng) -> Pos2 {
    let whole = screen.0.ctx.content_rect();
    let controls =
        [screen.0.ctx.interactive_rects_last_pass(), screen.0.state().arena().handle_rects.clone()].concat();
    let area = random.choice(controls).filter(|_| random.u8(..8) > 0).unwrap_or(whole.expand(40.0));
    area.lerp_inside(vec2(random.f32(), random.f32()))
}

/// The harness also panics on any character that the fonts lack.
#[test]
fn thousands_of_random_inputs_cause_no_panic_and_no_nan() {
    let mut random = fastrand::Rng::with_seed(6);
    let sizes =
        [vec2(1280.0, 1400.0), vec2(390.0, 844.0), vec2(1280.0, 720.0), vec2(844.0, 390.0), vec2(90.0, 70.0)];
    let links: Vec<&str> = LINKS.lines().filter(|link| !link.contains("%E8")).collect();
    let pages = links.iter().cycle().zip(Tab::ALL.iter().flat_map(|screen| [screen; 4]));
    for (size, (link, tab)) in sizes.into_iter().cycle().zip(pages) {
        let mut screen =
            Screen::sized(&format!("{link}&screen={}", tab.key()), size, size.min_elem() < 400.0);
        for _ in 0..200 {
            let (pos, modifiers) = (
                aim(&screen, &mut random),
                [Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND][random.usize(..4)],
            );
            let button = |pressed| Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers,
            };
            let (pressed_key, text) = (KEYS[random.usize(..KEYS.len())], TEXTS[random.usize(..TEXTS.len())]);
            let key =
                |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            let events = match random.u8(..10) {
                0..4 => vec![Event::PointerMoved(pos), button(true), button(false)],
                4 => vec![Event::PointerMoved(pos), button(random.bool())],
                5 => vec![Event::PointerMoved(pos)],
                6 => vec![Event::Zoom(0.5 + random.f32())],
                7 => vec![Event::Text(text.to_owned()), key(Key::Enter, true), key(Key::Enter, false)],
                _ => vec![key(pressed_key, true), key(pressed_key, false)],
            };
            screen.0.input_mut().events.extend(events);
            screen.0.step();
            assert_sound(screen.playground());
            let broken = screen.0.output().shapes.iter().find(|shape| match &shape.shape {
                // An empty text has no bounds.
                egui::Shape::Text(text) => text.pos.any_nan() || text.galley.text().contains("NaN°"),
                other => other.visual_bounding_rect().any_nan(),
            });
            assert!(broken.is_none(), "{broken:?} at {size} in {}", screen.playground().link_text());
            // A bigger crowd would only make the test slow.
            if screen.playground().scene().setup.enemies.crowd > 50 {
                screen.0.state_mut().apply(EnemyEdit::CrowdSize(50)).unwrap();
            }
        }
    }
}

#[test]
fn on_every_screen_each_control_has_a_name_and_stays_inside_a_phones_width() {
    let scene = "vel=300,100,0&drive=1&body=movement&target=0,700&motion=orbit&enemy=0,900,0&sight=cone&move=1\
        &goal=1,1&wall=0,0,9,9&method=grid&jitter=1&wobble=1&paused=1";
    let screens = Tab::ALL.iter().map(|screen| format!("screen={}", screen.key()));
    let stages = DirectionStage::ALL.iter().map(|stage| format!("screen=direction&stage={}", stage.key()));
    for page in screens.chain(stages) {
        for engine in ["unreal", "godot"] {
            let mut screen =
                Screen::sized(&format!("{scene}&{page}&engine={engine}"), vec2(390.0, 4000.0), true);
            screen.settle();
            screen.0.check_accessibility();
            let controls = screen
                .0
                .query_all_by(|node| node.role() != Role::GenericContainer && node.bounding_box().is_some());
            // Handles in the arena may be off screen.
            for node in controls.filter(|node| node.rect().top() >= 400.0 || node.rect().bottom() < 50.0) {
                assert!(node.rect().right() <= 391.0, "{:?} on {page}", node.accesskit_node().label());
            }
            assert!(!screen.shows("NaN"));
        }
    }
}

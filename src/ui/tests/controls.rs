use egui::{Color32, Event, vec2};

use super::Screen;
use crate::testing::assert_near;
use crate::ui::theme::{DARK, LIGHT};

#[test]
fn the_first_screen_fits_1280_by_720() {
    let screen = Screen::sized("", vec2(1280.0, 720.0), false);
    for label in [
        "Velocity arrow",
        "Base rotation arrow",
        "+60.0° forward-right",
        "Walk right 33%",
        "+ Spawn",
        "Rotation speed slider",
        "Walker: From behind",
        "Tune each one",
    ] {
        assert!(screen.0.ctx.content_rect().contains_rect(screen.node(label).rect()), "{label}");
    }
}

#[test]
fn dragging_velocity_to_the_right_reads_positive_in_the_same_frame() {
    let mut screen = Screen::new("vel=500,0,0&paused=1");
    let tip = screen.node("Velocity arrow").rect().center();
    screen.0.hover_at(tip);
    screen.button(tip, true);
    screen.0.step();
    screen.0.hover_at(screen.toward(90.0, 200.0));
    screen.0.step();
    assert!(screen.shows("+90.0° right"));
}

#[test]
fn a_bad_typed_number_is_refused_with_its_cause() {
    let mut screen = Screen::new("turn=5");
    for (text, cause) in [
        ("quick", "“quick” is not a number"),
        ("NaN", "not a finite"),
        ("0", "outside the limits, 0.1 to 1000"),
    ] {
        screen.type_into("Rotation speed", text);
        assert!(screen.shows(cause), "{text}");
        assert_eq!(screen.playground().turn_response().turning.speed, 5.0);
    }
}

#[test]
fn dragging_the_point_in_the_plot_moves_the_velocity() {
    let mut screen = Screen::new("yaw=90&vel=0,300,0");
    let plot = screen.node("Blend space plot").rect();
    screen.drag("Blend input", plot.left_top() - vec2(50.0, 50.0));
    assert_near(screen.direction(), -180.0, 0.01);
    assert_near(screen.playground().world().character.velocity.y, -600.0, 0.01);
}

#[test]
fn pause_holds_time_and_step_runs_one_frame() {
    let mut screen = Screen::new("");
    screen.click(&["Pause"]);
    let time = screen.playground().world().time;
    screen.click(&["Step"]);
    assert_near(screen.playground().world().time - time, 1.0 / 60.0, 1e-9);
}

#[test]
fn the_question_mark_lists_the_keys_and_share_shows_the_link() {
    let mut screen = Screen::new("vel=0,300,0");
    screen.0.event(Event::Text("?".to_owned()));
    screen.settle();
    assert!(screen.shows("Spawn an enemy"));
    screen.click(&["Close", "Share"]);
    assert_eq!(screen.node("Link").value().unwrap(), "https://example.org/#v=1&vel=0,300,0");
    assert!(
        screen
            .node("Embed")
            .value()
            .unwrap()
            .contains(r#"src="https://example.org/#v=1&amp;vel=0,300,0&amp;embed=1""#)
    );
}

#[test]
fn text_meets_wcag_aa_in_both_themes() {
    let luminance = |colour: Color32| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    for theme in [LIGHT, DARK] {
        let in_the_ring = [theme.left, theme.right].map(|side| theme.floor.lerp_to_gamma(side, 0.065));
        for text in [
            theme.ink,
            theme.muted,
            theme.right,
            theme.left,
            theme.velocity,
            theme.base,
            theme.aim,
            theme.enemy,
            theme.warning,
        ] {
            for surface in [theme.panel, theme.floor, theme.well].into_iter().chain(in_the_ring) {
                let ratio = luminance(text) / luminance(surface);
                assert!(ratio.max(1.0 / ratio) >= 4.5, "{text:?} on {surface:?}");
            }
        }
    }
}

#[test]
fn a_finger_that_swipes_up_from_a_control_scrolls_and_edits_nothing() {
    for label in ["Blend space plot", "Rotation speed slider", "Rotation speed"] {
        let mut screen = Screen::sized("vel=0,300,0", vec2(1280.0, 600.0), true);
        let start = screen.node(label).rect().left_center() + vec2(20.0, 0.0);
        screen.0.hover_at(start);
        screen.button(start, true);
        (1..=4u8).for_each(|step| screen.0.hover_at(start - vec2(0.0, 15.0 * f32::from(step))));
        screen.button(start - vec2(0.0, 60.0), false);
        screen.settle();
        assert_eq!(screen.playground().link_text(), "v=1&vel=0,300,0", "{label}");
        assert!(screen.node(label).rect().center().y < start.y - 30.0, "{label}");
    }
}

#[test]
fn nothing_can_be_dragged_or_spawned_under_the_walker() {
    let mut screen = Screen::sized("target=-300,800&paused=1", vec2(1280.0, 720.0), false);
    let card = screen.node("Walker: From behind").rect();
    screen.drag("Target", card.center());
    screen.click(&["+ Spawn"; 6]);
    for thing in ["Target", "Enemy 1", "Enemy 2", "Enemy 3", "Enemy 4", "Enemy 5", "Enemy 6"] {
        assert!(!card.contains(screen.node(thing).rect().center()), "{thing}");
    }
}

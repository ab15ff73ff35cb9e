use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable as _;
use glam::DVec3;

use super::camera::{Camera, orbit};
use super::card::{Card, card};
use crate::math::Angle;
use crate::testing::after;
use crate::ui::fonts;

#[test]
fn the_view_turns_by_dragging_and_by_keys_and_a_double_click_turns_it_back() {
    let world = after("vel=0,300,0", 30).world().clone();
    let mut harness = Harness::builder().with_step_dt(0.02).build_ui(move |ui| {
        // Fonts arrive in the frame after they are set.
        if ui.ctx().cumulative_pass_nr() == 0 {
            ui.ctx().set_fonts(fonts::definitions());
            return;
        }
        let (character, animator) = (&world.character, &world.animator);
        let rect = Rect::from_min_size(pos2(10.0, 10.0), vec2(300.0, 300.0));
        card(ui, rect, &Card { character, animator, title: "Correct", detail: "", accent: None });
    });
    harness.step();
    let press = |harness: &mut Harness<'_>, pos: Pos2, pressed: bool| {
        harness.event(Event::PointerMoved(pos));
        harness.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        harness.step();
    };
    press(&mut harness, pos2(100.0, 150.0), true);
    press(&mut harness, pos2(200.0, 150.0), false);
    let dragged = orbit(&harness.ctx).degrees();
    assert!(dragged > 30.0, "{dragged}");

    harness.get_by_label("Walker: Correct").focus();
    harness.run_steps(3);
    harness.key_press(Key::ArrowLeft);
    harness.step();
    assert!(orbit(&harness.ctx).degrees() < dragged - 5.0);

    for pressed in [true, false, true, false] {
        press(&mut harness, pos2(150.0, 150.0), pressed);
    }
    assert_eq!(orbit(&harness.ctx), Angle::ZERO);
}

#[test]
fn the_figure_fits_any_card_with_its_right_on_the_right() {
    for size in [vec2(110.0, 130.0), vec2(600.0, 130.0), vec2(140.0, 450.0), vec2(450.0, 450.0)] {
        for jump in [0.0, 90.0] {
            let rect = Rect::from_min_size(pos2(20.0, 30.0), size);
            let camera = Camera::new(rect, Angle::ZERO, jump);
            let [head, left, right] = [DVec3::Z * (180.0 + jump), DVec3::NEG_Y * 75.0, DVec3::Y * 75.0]
                .map(|point| camera.project(point));
            assert!(rect.contains(head) && rect.contains(left) && rect.contains(right), "{size}");
            assert!(left.x < head.x && head.x < right.x);
        }
    }
}

//! Steps of undo, notices, share links and the budget of work.

use glam::dvec2;

use crate::blend::space::Preset;
use crate::named::Named as _;
use crate::playground::{
    BlendEdit, Edit, EnemyEdit, Notice, Page, SampleEdit, Saved, SavedChange, Selection, ViewEdit,
};
use crate::scene::Screen;
use crate::testing::{FRAME, playground};

const GODOT_FILE: &str = r#"[gd_resource type="AnimationNodeBlendSpace2D" format=3]

[sub_resource type="AnimationNodeAnimation" id="1"]
animation = &"Walk"

[resource]
blend_point_0/node = SubResource("1")
blend_point_0/pos = Vector2(0, 1)
"#;

#[test]
fn a_drag_is_one_step_of_undo_and_a_new_edit_drops_redo() {
    let mut playground = playground("v=1");
    playground.edit(Edit::PointerDown(true));
    for speed in [1.0, 2.0, 3.0] {
        playground.edit(EnemyEdit::TurnSpeed(speed));
    }
    playground.edit(Edit::PointerDown(false));
    playground.edit(Edit::Undo);
    assert_eq!((playground.link_text().as_str(), playground.can_undo()), ("v=1", false));
    for paused in [true, false] {
        playground.edit(ViewEdit::Paused(paused));
    }
    assert!(playground.can_redo(), "pausing is not an edit");
    playground.edit(EnemyEdit::TurnSpeed(5.0));
    assert!(!playground.can_redo());
    playground.edit(Edit::Redo);
    assert_eq!(playground.link_text(), "v=1&turn=5");
}

#[test]
fn a_notice_goes_when_it_is_no_longer_true() {
    let mut playground = playground("v=1");
    playground.edit(Edit::ImportFile(GODOT_FILE.into()));
    assert!(playground.notice().unwrap().text.starts_with("Imported"));
    playground.edit(Edit::Undo);
    assert_eq!((playground.notice(), playground.link_text().as_str()), (None, "v=1"));
    playground.edit(Edit::Notify(Notice::refusal("No.")));
    playground.edit(EnemyEdit::TurnSpeed(5.0));
    assert_eq!(playground.notice(), None);
}

#[test]
fn a_link_with_nothing_usable_keeps_the_scene() {
    let mut playground = playground("turn=3");
    playground.apply_or_notify(Edit::Load("#colour=red".to_owned()));
    assert_eq!(playground.link_text(), "v=1&turn=3");
    assert!(playground.notice().unwrap().text.starts_with("This link was not loaded"));
}

#[test]
fn a_shared_link_leaves_out_presenter_mode_and_the_systems_pause() {
    let mut playground = playground("turn=3&present=1");
    playground.pause_for_reduced_motion();
    assert_eq!(playground.share_link("", false), "#v=1&turn=3");
    for paused in [false, true] {
        playground.edit(ViewEdit::Paused(paused));
    }
    assert_eq!(playground.share_link("", false), "#v=1&turn=3&paused=1");
}

#[test]
fn the_systems_pause_stays_out_of_links_after_a_visit_to_a_lesson() {
    let mut playground = playground("turn=3");
    playground.pause_for_reduced_motion();
    playground.edit(Edit::OpenPageOf("lesson=forward".to_owned()));
    playground.edit(ViewEdit::Paused(true));
    playground.edit(Edit::OpenPageOf("v=1".to_owned()));
    assert_eq!(playground.share_link("", false), "#v=1&turn=3");
}

#[test]
fn picking_a_preset_keeps_wrap_input() {
    for &preset in Preset::ALL {
        let mut playground = playground("wrap=1&sample=Left,-90,300");
        playground.edit(BlendEdit::Preset(preset));
        assert!(playground.scene().setup.blend.wrap);
    }
}

#[test]
fn the_heat_map_drops_a_clip_that_is_gone() {
    let rename = BlendEdit::Sample(0, SampleEdit::Rename("Other".to_owned()));
    for edit in [BlendEdit::DeleteSample(0), rename, BlendEdit::Preset(Preset::ALL[0])] {
        let mut playground = playground("sample=Hop,-90,300&sample=Skip,90,300");
        playground.edit(BlendEdit::HeatMap(Some("Hop".to_owned())));
        playground.edit(BlendEdit::AddSample(dvec2(0.0, 300.0)));
        assert_eq!(playground.heat_map_clip(), Some("Hop"));
        playground.edit(edit);
        assert_eq!(playground.scene().view.heat, None);
    }
}

#[test]
fn saving_progress_keeps_what_another_tab_stored() {
    let mut saved = Saved::parse("v=1&theme=dark&later=1");
    saved.apply(SavedChange::LessonDone("seam"));
    assert_eq!(saved.to_text(), "v=1&theme=dark&done=seam&later=1");
}

#[test]
fn a_heavy_scene_takes_at_most_four_steps_a_frame_and_says_so() {
    let walls = "&sight=cone".to_owned() + &"&wall=100,0,100,50".repeat(8);
    for (crowd, more, steps) in
        [(100_000, "", 1.0..=4.0), (100_000, &walls, 1.0..=4.0), (10, "", 17.0..=17.0)]
    {
        let mut playground = playground(&format!("target=0,500&fps=1000&crowd={crowd}{more}"));
        playground.advance(FRAME);
        assert!(steps.contains(&(playground.world().time * 1000.0).round()), "{crowd}{more}");
        assert_eq!(playground.is_over_budget(), crowd > 10);
    }
}

#[test]
fn the_frame_rate_copies_sit_out_a_very_long_run() {
    let mut playground = playground("enemy=0,0,0&target=0,500&motion=orbit&compare=1");
    playground.run(10.0, 10_000);
    // Copies that had run would each have a heading of their own.
    let world = playground.world();
    let headings =
        world.frame_rate_copies.as_ref().unwrap().enemies.each_ref().map(|copy| copy.agent.heading());
    assert_eq!(headings, [world.enemies[0].agent.heading(); 4]);
}

#[test]
fn a_selection_does_not_follow_to_a_screen_that_hides_it() {
    let mut playground = playground("screen=turn&enemy=0,0,0");
    playground.apply(Edit::Select(Some(Selection::Enemy(0)))).unwrap();
    playground.apply(Edit::Open(Page::Screen(Screen::Play))).unwrap();
    assert_eq!(playground.selected_enemy(), Some(0));
    playground.apply(Edit::Open(Page::Screen(Screen::Blend))).unwrap();
    assert_eq!(playground.selected_enemy(), None);
}

#[test]
fn an_idle_row_has_one_sample_for_each_direction() {
    let mut playground = playground("sample=Walk,0,300&sample=Run,0,600");
    playground.apply(BlendEdit::IdleRow(true)).unwrap();
    assert_eq!(playground.world().animator.space.samples.len(), 3);
}

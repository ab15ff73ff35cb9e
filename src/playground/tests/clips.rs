//! A clip has one motion, whichever samples play it.

use glam::dvec2;

use crate::blend::space::Speeds;
use crate::playground::{BlendEdit, Playground, SampleEdit};
use crate::testing::{assert_near, assert_playing, assert_sound, playground};

fn clip_speeds(playground: &Playground) -> Vec<f64> {
    let space = &playground.world().animator.space;
    space.samples.iter().map(|sample| space.settings.axes.speed(sample.motion).round()).collect()
}

#[test]
fn a_released_link_that_gives_a_clip_two_motions_opens_as_it_did() {
    let links = include_str!("../../../tests/links/version-1-additions.txt");
    let link = links.lines().find(|link| link.contains("sample=Jog,0,0&sample=Jog,0,270")).unwrap();
    let mut playground = playground(link);
    assert_eq!((clip_speeds(&playground), &*playground.link_text()), (vec![0.0, 270.0, 270.0], link));
    assert_near(playground.world().animator.pose_velocity().unwrap().x, 100.0, 1e-9);
    playground.edit(BlendEdit::Sample(1, SampleEdit::ClipSpeed(250.0)));
    assert_eq!(clip_speeds(&playground), [250.0, 250.0, 270.0]);
}

#[test]
fn a_typed_place_leaves_the_speed_of_a_real_or_a_shared_clip_alone() {
    let type_speed = |index| BlendEdit::Sample(index, SampleEdit::Coordinate { axis: 1, value: 400.0 });
    let mut playground =
        playground("sample=Real,0,300&sample=Back,-180,300&sample=Back,180,300&clip-source=0,/Game/R.R");
    playground.edit(type_speed(0));
    playground.edit(type_speed(1));
    assert_eq!(clip_speeds(&playground), [300.0; 3]);
    playground.edit(type_speed(2));
    assert_eq!(clip_speeds(&playground), [300.0, 400.0, 400.0]);
}

#[test]
fn a_clip_is_renamed_everywhere_and_picked_for_one_sample() {
    let mut playground = playground("sample=Run,0,600&sample=Back,-180,300&sample=Back,180,300");
    playground.edit(BlendEdit::Sample(1, SampleEdit::Rename("Retreat".to_owned())));
    playground.edit(BlendEdit::Sample(0, SampleEdit::PickClip(2)));
    playground.edit(BlendEdit::Sample(1, SampleEdit::NewClip));
    assert_sound(&playground);
    assert_eq!(
        playground.link_text(),
        "v=1&sample=Retreat,0,600,180,300&sample=Clip%201,-180,300&sample=Retreat,180,300"
    );
}

#[test]
fn a_slow_backpedal_that_was_asked_for_is_no_fault_and_the_fix_of_another_moves_the_diagonals() {
    let mut asked = playground("v=1");
    asked.edit(BlendEdit::FromSpeeds(Speeds { backpedal: 200.0, ..Speeds::default() }));
    assert!(playground(&asked.link_text()).world().animator.space.warnings.is_empty());

    let slow = "range=-180,0,180,450&sample=Idle,-180,0&sample=Idle,180,0&sample=Back,-180,300&sample=Back,180,300\
        &sample=BL,-135,300&sample=BR,135,300&sample=L,-90,450&sample=R,90,450&sample=F,0,450";
    let mut playground = playground(slow);
    let fix = playground.world().animator.space.warnings[0].fix.clone().unwrap();
    playground.edit(BlendEdit::Fix(fix));
    let space = &playground.world().animator.space;
    assert_playing(&space.playing(&space.weights(dvec2(135.0, 450.0))), &[("BR", 1.0)]);
    assert_near(space.foot_slide_at(dvec2(135.0, 450.0)).unwrap(), 0.0, 0.1);
}

#[test]
fn a_reversed_clip_is_on_no_wrong_side() {
    for sample in ["sample=Strafe right,1,0,-1,0&play-rate=0,-1", "sample=Strafe left (reversed),1,0"] {
        assert!(
            playground(&format!("axes=local&{sample}")).world().animator.space.warnings.is_empty(),
            "{sample}"
        );
    }
}

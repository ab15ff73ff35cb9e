//! Break it, and the correct character that runs beside a wrong one.

use glam::Vec3Swizzles as _;

use crate::named::Named as _;
use crate::playground::{Edit, EnemyEdit, Fault, Playground};
use crate::sim::World;
use crate::sim::mistake::Mistake;
use crate::sim::rotation::TurnBug;
use crate::testing::{FRAME, assert_near, playground};

/// How the poses of the wrong and the correct character seem to move, at their furthest apart in two seconds.
fn widest_difference(playground: &mut Playground) -> f64 {
    let pose = |world: &World| world.animator.pose_velocity().unwrap();
    let mut widest = 0.0_f64;
    for _ in 0..120 {
        playground.run(FRAME, 1);
        widest = widest.max(pose(playground.world()).distance(pose(&playground.corrected().unwrap().world)));
    }
    widest
}

#[test]
fn each_picked_mistake_shows_at_once_whatever_came_before() {
    for start in ["", "v=1", "vel=500,0,0&blend=8way"] {
        let mut playground = playground(start);
        for &mistake in Mistake::ALL.iter().chain(Mistake::ALL.iter().rev()) {
            playground.edit(Edit::Try(Fault::Direction(Some(mistake))));
            assert_eq!(playground.corrected().map(|corrected| corrected.mistake), Some(mistake));
            assert!(widest_difference(&mut playground) > 150.0, "{mistake:?} from {start:?}");
        }
        playground.edit(Edit::Try(Fault::Direction(None)));
        assert!(playground.corrected().is_none());
        assert_eq!(playground.scene().setup.blend.samples, None, "the blend space is left as it was");
    }
}

#[test]
fn each_mistakes_lesson_has_a_correct_walker_on_the_same_input() {
    for &mistake in Mistake::ALL {
        let mut playground = playground(&format!("lesson={}", mistake.key()));
        assert!(widest_difference(&mut playground) > 100.0, "{mistake:?}");
        let (wrong, corrected) = (playground.world(), playground.corrected().unwrap());
        assert_eq!((corrected.mistake, playground.walker_count()), (mistake, 2));
        assert_eq!(corrected.world.character.velocity.xy(), wrong.character.velocity.xy());
    }
}

#[test]
fn the_correct_walker_gives_the_true_angle_and_a_sound_scene_has_none() {
    let flipped = playground("vel=0,-300,0&bug=sign-flipped");
    assert_near(flipped.world().direction.degrees, 90.0, 1e-9);
    assert_near(flipped.corrected().unwrap().world.direction.degrees, -90.0, 1e-9);
    for sound in ["", "vel=300,0,0&base=aim&body=aim&aim=40", "vel=300,0,0&pitch=30", "jitter=1"] {
        assert_eq!(playground(sound).walker_count(), 1, "{sound}");
    }
}

#[test]
fn the_demo_scenes_enemies_are_visibly_turning_most_of_the_time() {
    let (mut playground, mut turning) = (playground(""), 0);
    for _ in 0..600 {
        playground.run(FRAME, 1);
        let to_go = playground.world().enemies.iter().filter_map(|enemy| enemy.agent.to_go);
        turning += to_go.filter(|angle| angle.degrees().abs() >= 3.0).count();
    }
    assert!(turning > 3 * 600 * 7 / 10, "{turning} of 1800");
}

#[test]
fn trying_any_fault_leaves_the_users_scene_exactly_as_it_was() {
    let own = "v=1&vel=200,100,0&sample=A,-180,300&sample=B,-90,300&sample=C,0,300&sample=D,90,300&sample=A,180,300";
    let mut playground = playground(own);
    let mistakes =
        Mistake::ALL.iter().map(|&mistake| (Fault::Direction(Some(mistake)), Fault::Direction(None)));
    let bugs = TurnBug::ALL.iter().map(|&bug| (Fault::Turning(Some(bug)), Fault::Turning(None)));
    for (fault, none) in mistakes.chain(bugs) {
        playground.edit(Edit::Try(fault));
        assert!(playground.scene().to_text() != own && playground.address_text() == own);
        playground.edit(Edit::Try(none));
        assert_eq!((playground.scene().to_text().as_str(), playground.can_undo()), (own, false));
    }
}

#[test]
fn changes_made_to_a_tried_copy_are_one_undo_away_and_can_be_kept() {
    let trying = || {
        let mut playground = playground("v=1&enemy=0,0,0&screen=turn");
        playground.edit(Edit::Try(Fault::Turning(Some(TurnBug::LongWay))));
        playground.edit(EnemyEdit::TurnSpeed(2.0));
        playground
    };
    let (mut left, mut kept) = (trying(), trying());
    left.edit(Edit::StopTrying);
    assert_eq!(left.address_text(), "v=1&enemy=0,0,0&screen=turn");
    let mut reloaded = trying().reloaded();
    left.edit(Edit::Undo);
    reloaded.edit(Edit::Undo);
    kept.edit(Edit::KeepAsOwnScene);
    for playground in [&left, &reloaded, &kept] {
        assert!(playground.address_text().ends_with("&turn=2&turn-bug=long-way&screen=turn"));
    }
}

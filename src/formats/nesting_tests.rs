//! 1D and nested spaces, reversed clips, and what is kept in other files.

use glam::dvec2;

use super::find_spaces;
use super::tests::{NESTED, UNITY, assert_at, imported, says};
use crate::blend::axes::AxisKind;
use crate::playground::Edit;
use crate::testing::playground;

#[test]
fn a_1d_space_is_listed_last_and_knows_its_parent() {
    for (file, expected) in [
        (NESTED, vec![(false, true, None), (true, true, Some(0))]),
        (UNITY, vec![(false, true, None), (false, false, None), (true, true, Some(0))]),
    ] {
        let spaces = find_spaces(file.as_bytes()).unwrap().spaces;
        let listed: Vec<_> = spaces.iter().map(|space| (space.is_1d, space.is_used, space.parent)).collect();
        assert_eq!(listed, expected);
    }
}

#[test]
fn a_1d_space_blends_its_neighbours_and_holds_its_ends() {
    let pace = imported(NESTED, 1);
    assert_at(&pace, 1.0, 0.0, &[("Idle", 0.75), ("Walk", 0.25)]);
    assert_at(&pace, 9.0, 0.0, &[("Walk", 1.0)]);
    assert_at(&imported(UNITY, 2), 1.0, 0.0, &[("Clip (0)", 0.75), ("Clip (4) (reversed)", 0.25)]);
    let direction =
        NESTED.replace("\"speed\"", "\"Direction\"").replace("min_space = 0.0", "min_space = -90");
    for (file, index, kind) in
        [(NESTED, 1, AxisKind::Local), (&direction, 1, AxisKind::Direction), (UNITY, 2, AxisKind::Free)]
    {
        let axes = imported(file, index).scene().setup.blend.axes;
        assert_eq!((axes.kind, axes.is_1d), (kind, true));
    }
}

#[test]
fn a_reversed_clip_is_its_own_and_moves_as_its_place_says() {
    let moving = imported(NESTED, 0);
    assert_at(&moving, 0.5, 0.0, &[("StepLeft", 0.25), ("StepLeft (reversed)", 0.75)]);
    let space = &moving.world().animator.space;
    let reversed = &space.samples[2];
    assert_eq!((reversed.play_rate, reversed.motion), (-1.0, dvec2(-1.0, 0.0)));
    assert_eq!(reversed.velocity(&space.settings.axes), Some(dvec2(0.0, 600.0)));
    assert!(!format!("{:?}", space.warnings).contains("says left"), "{:?}", space.warnings);
    let mirrored = imported(&UNITY.replace("m_TimeScale: -2", "m_Mirror: 1"), 2);
    assert_at(&mirrored, 4.0, 0.0, &[("Clip (4) (mirrored)", 1.0)]);
}

#[test]
fn a_tree_that_no_state_reaches_is_not_loaded_first() {
    let file = UNITY.replace("m_Motion: {fileID: -9000000000000000001}", "m_Motion: {fileID: 31}");
    let mut playground = playground("v=1");
    playground.edit(Edit::ImportFile(file.clone().into_bytes()));
    assert_eq!(playground.imported().unwrap().source_of(&playground.scene().setup.blend), Some(2));
    assert!(says(&imported(&file, 0), "No state plays this tree"));
    // The state is still in the file, but in no layer.
    let deleted = format!("{UNITY}--- !u!91 &9100000\nAnimatorController:\n  m_AnimatorLayers: []\n");
    assert!(says(&imported(&deleted, 0), "No state plays this tree"));
}

#[test]
fn what_is_in_another_file_says_which_to_open() {
    assert!(says(&imported(NESTED, 0), "open res://swim.tres"));
    for (file, words) in [
        (
            "--- !u!1102 &1\nAnimatorState:\n  m_Motion: {fileID: 20600000, guid: abc1, type: 2}\n",
            "open the .asset whose .meta file has the guid abc1",
        ),
        (
            "--- !u!221 &1\nAnimatorOverrideController:\n  m_Controller: {fileID: 9100000, guid: abc2, type: 2}\n",
            "Open the .controller whose .meta file has the guid abc2",
        ),
    ] {
        let refusal = find_spaces(file.as_bytes()).err().unwrap();
        assert!(refusal.contains(words), "{refusal}");
    }
}

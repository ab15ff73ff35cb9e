//! An imported file keeps, on its way back out, what the playground does not edit.

use glam::dvec2;

use super::{EngineSpace, Export, Format};
use crate::formats::tests::{GODOT_3, GODOT_4, NESTED, UNITY, UNREAL, assert_at, imported};
use crate::math::Engine;
use crate::playground::{BlendEdit, Edit, Playground, SampleEdit};
use crate::testing::playground;

/// By way of its link, as after a reload.
fn exported(from: &Playground, format: Format) -> String {
    Export::new(&playground(&from.link_text()).world().animator.space, format).unwrap().text
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part} in\n{text}");
    }
}

#[test]
fn godot_keeps_its_sync_its_mode_and_the_settings_of_its_clips() {
    let file = GODOT_4
        .replace("[resource]\n", "use_custom_timeline = true\n\n[resource]\nblend_mode = 2\nsync = true\n");
    let text = exported(&imported(&file, 0), Format::Godot);
    assert_has(
        &text,
        &["blend_mode = 2", "sync = true", "resource_name = \"Legs\"", "\"\"\nuse_custom_timeline = true"],
    );
    let plain = exported(&imported(GODOT_4, 0), Format::Godot);
    assert!(["sync", "triangles", "_label"].iter().all(|key| !plain.contains(key)), "{plain}");
}

#[test]
fn a_nested_space_goes_back_out_as_a_space() {
    for (file, format, inner, expected) in [
        (NESTED, Format::Godot, 1, [("Idle", 0.75), ("Walk", 0.25)]),
        (UNITY, Format::Unity, 1, [("Clip (0)", 0.75), ("Clip (4) (reversed)", 0.25)]),
    ] {
        let again = imported(&exported(&imported(file, 0), format), inner);
        assert_eq!(again.imported().unwrap().spaces[inner].parent, Some(0));
        assert_at(&again, 1.0, 0.0, &expected);
    }
    assert_has(&exported(&imported(GODOT_3, 1), Format::Godot3), &["type=\"AnimationNodeBlendTree\""]);
    let external = NESTED.replace("SubResource(\"pace\")", "ExtResource(\"1_s\")");
    assert_has(
        &exported(&imported(&external, 0), Format::Godot),
        &["path=\"res://swim.tres\"", "0/node = ExtResource("],
    );
}

#[test]
fn a_link_cannot_put_a_script_into_a_godot_export() {
    let link = "sample=A,0,0&clip-source=0,SubResource(1000)&file-format=godot4\
        &file-settings=script%3DSubResource(1000)%0Aa%3DObject(GDScript,\"script/source\":\"x\")%0Ab%3D1 [sub_resource type%3D\"GDScript\"]%0Async%3Dtrue\
        &file-node=1000,GDScript,script/source%3D\"x\"";
    let text = exported(&playground(link), Format::Godot);
    assert!(text.contains("sync = true") && !text.to_lowercase().contains("script"), "{text}");
}

#[test]
fn unity_keeps_its_names_its_offsets_and_its_metres() {
    let file = "--- !u!206 &1\nBlendTree:\n  m_Name: Legs\n  m_Childs:
  - m_Motion: {fileID: 7400000, guid: a1, type: 2}\n    m_Position: {x: -180, y: 0}\n    m_CycleOffset: 0.25
  - m_Motion: {fileID: 7400000, guid: a2, type: 2}\n    m_Position: {x: 90, y: 6}
  m_BlendParameter: MoveAngle\n  m_BlendParameterY: GroundSpeed\n  m_NormalizedBlendValues: 1\n  m_BlendType: 3\n";
    let playground = imported(file, 0);
    assert_eq!(playground.world().animator.space.samples[1].position, dvec2(90.0, 600.0));
    let parts = [
        "m_Name: Legs",
        "m_CycleOffset: 0.25",
        "\"MoveAngle\"",
        "\"GroundSpeed\"",
        "{x: 90, y: 6}",
        "Values: 1",
    ];
    assert_has(&exported(&playground, Format::Unity), &parts);
}

#[test]
fn an_unreal_assets_smoothing_replaces_the_scenes_and_goes_back_out() {
    let smoothing = "InterpolationParam(0)=(InterpolationTime=0.25,InterpolationType=BSIT_Linear)
        TargetWeightInterpolationSpeedPerSec=5.0\nbLoop=False";
    let mut playground = playground("dir-smooth=1&speed-smooth=2");
    playground.edit(Edit::ImportFile(UNREAL.replace("PreviewBasePose=None", smoothing).into_bytes()));
    let blend = &playground.scene().setup.blend;
    assert_eq!((blend.direction_smoothing, blend.speed_smoothing, blend.weight_rate), (0.25, 0.0, 5.0));
    let parts =
        ["(0)=(InterpolationType=BSIT_Linear,InterpolationTime=0.25)", "SpeedPerSec=5\n", "bLoop=False"];
    assert!(EngineSpace::new(&playground.world().animator.space, Engine::Unreal).smooths_itself());
    assert_has(&exported(&playground, Format::Unreal), &parts);
}

#[test]
fn a_stored_grid_goes_back_out_either_way_round() {
    let link = "method=grid&grid=2,1&sample=A,-180,0&sample=B,180,0&sample=C,0,600\
        &stored-grid=0_0,0.25,1,0.75_1_2_2_0,0.5,2,0.5&file-format=unreal";
    for link in [link.to_owned(), format!("{link}&file-swapped=1")] {
        let again = imported(&exported(&playground(&link), Format::Unreal), 0);
        assert_eq!(again.scene().setup.blend.stored, playground(&link).scene().setup.blend.stored);
    }
}

#[test]
fn an_unreal_space_with_speed_across_goes_back_that_way_round() {
    let file = "((Animation=\"/Game/A.A\",SampleValue=(X=300,Y=-90)),(Animation=\"/Game/B.B\",bMirror=True))
        BlendParameters(0)=(DisplayName=\"Pace\",Max=300,GridNum=3,bSnapToGrid=True)
        BlendParameters(1)=(DisplayName=\"Heading\",Min=-180,Max=180,bWrapInput=True)";
    let parts = [
        "(X=300,Y=-90,Z=0),RateScale=1)",
        "RateScale=1,bMirror=True)",
        "BlendParameters(0)=(DisplayName=\"Pace\",Min=0,Max=300,GridNum=3,bSnapToGrid=True)",
        "BlendParameters(1)=(DisplayName=\"Heading\",Min=-180,Max=180,GridNum=4,bWrapInput=True)",
    ];
    assert_has(&exported(&imported(file, 0), Format::Unreal), &parts);
    let named_so = playground("sample=A (mirrored),0,0&clip-source=0,/Game/A.A");
    assert!(!exported(&named_so, Format::Unreal).contains("bMirror"));
}

#[test]
fn an_unreal_export_has_the_asset_of_the_clip_that_was_picked_or_named() {
    let two = "sample=A,0,0&sample=B,0,300&clip-source=0,/Game/A.A&clip-source=1,/Game/B.B";
    for (edit, asset) in [
        (SampleEdit::PickClip(0), "/Game/A.A"),
        (SampleEdit::Rename("A".to_owned()), "/Game/A.A"),
        (SampleEdit::Rename("Sprint_F".to_owned()), "/Game/Sprint_F.Sprint_F"),
    ] {
        let mut playground = playground(two);
        playground.edit(BlendEdit::Sample(1, edit));
        assert_has(&exported(&playground, Format::Unreal), &[&format!("{asset}'\",SampleValue=(X=0,Y=300")]);
    }
}

#[test]
fn our_own_export_in_metres_comes_back_in_metres() {
    let metres = "axes=local&scale=100&range=-4.5,-4.5,4.5,4.5&sample=Idle,0,0&sample=Run,0,4.5&sample=Run left,-4.5,0";
    for format in [Format::Godot, Format::Unity] {
        let again = imported(&exported(&playground(metres), format), 0);
        assert_eq!(again.scene().setup.blend.known_axes(), playground(metres).scene().setup.blend.axes);
    }
}

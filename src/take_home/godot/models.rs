//! Placeholder models, as meshes in 3D and as their outlines from above in 2D.

use glam::{DVec2, DVec3, dvec2, dvec3};

use super::literals::{Literals, colour, list, vector3};
use super::scene_file::SceneFile;
use crate::math::Angle;
use crate::sim::enemy::EnemyShape;

pub const PALE: u32 = 0xEC_EF_F5;
pub const SLATE: u32 = 0x58_62_76;
const CIRCLE_CORNERS: u32 = 32;

#[derive(Clone, Copy)]
pub enum Solid {
    Block,
    Ball,
    Disc,
    /// It points forward.
    Wedge,
}

/// Its size and its middle are forward, right and up, in cm.
#[derive(Clone, Copy)]
pub struct Piece {
    name: &'static str,
    solid: Solid,
    size: DVec3,
    middle: DVec3,
    /// In place of the model's own.
    colour: Option<u32>,
}

impl Piece {
    pub const fn new(name: &'static str, solid: Solid, size: [f64; 3], middle: [f64; 3]) -> Self {
        Self { name, solid, size: DVec3::from_array(size), middle: DVec3::from_array(middle), colour: None }
    }

    pub const fn coloured(self, colour: u32) -> Self {
        Self { colour: Some(colour), ..self }
    }
}

// In 2D a later piece covers an earlier one.
pub const HULL: &[Piece] = &[
    Piece::new("LeftTrack", Solid::Block, [120.0, 22.0, 28.0], [0.0, -42.0, 14.0]).coloured(SLATE),
    Piece::new("RightTrack", Solid::Block, [120.0, 22.0, 28.0], [0.0, 42.0, 14.0]).coloured(SLATE),
    Piece::new("Hull", Solid::Block, [100.0, 66.0, 30.0], [-4.0, 0.0, 25.0]),
    Piece::new("Bow", Solid::Wedge, [20.0, 66.0, 30.0], [56.0, 0.0, 25.0]),
];
pub const GUN: &[Piece] = &[
    Piece::new("Barrel", Solid::Block, [84.0, 11.0, 11.0], [52.0, 0.0, 54.0]).coloured(PALE),
    Piece::new("Dome", Solid::Ball, [50.0, 50.0, 46.0], [0.0, 0.0, 48.0]).coloured(PALE),
];
const DART: &[Piece] = &[
    Piece::new("Body", Solid::Wedge, [105.0, 74.0, 34.0], [14.0, 0.0, 25.0]),
    Piece::new("Eye", Solid::Ball, [26.0, 26.0, 26.0], [-4.0, 0.0, 42.0]).coloured(PALE),
];
const DRONE: &[Piece] = &[
    Piece::new("Arms", Solid::Block, [10.0, 90.0, 6.0], [-10.0, 0.0, 70.0]).coloured(SLATE),
    Piece::new("LeftRotor", Solid::Disc, [40.0, 40.0, 3.0], [-10.0, -48.0, 76.0]).coloured(PALE),
    Piece::new("RightRotor", Solid::Disc, [40.0, 40.0, 3.0], [-10.0, 48.0, 76.0]).coloured(PALE),
    Piece::new("Nose", Solid::Wedge, [50.0, 38.0, 14.0], [34.0, 0.0, 70.0]),
    Piece::new("Body", Solid::Ball, [56.0, 46.0, 32.0], [0.0, 0.0, 70.0]),
];
const BASE: &[Piece] = &[Piece::new("Base", Solid::Disc, [90.0, 90.0, 40.0], [0.0, 0.0, 20.0])];

/// An enemy that turns as one.
pub fn whole_enemy(shape: EnemyShape) -> Vec<Piece> {
    match shape {
        EnemyShape::Dart => DART.to_vec(),
        EnemyShape::Drone => DRONE.to_vec(),
        EnemyShape::Tank => [HULL, GUN].concat(),
        EnemyShape::Turret => [BASE, GUN].concat(),
    }
}

pub fn add(scene: &mut SceneFile, godot: Literals, parent: &str, pieces: &[Piece], own_colour: u32) {
    for piece in pieces {
        let (path, rgb) = (format!("{parent}/{}", piece.name), piece.colour.unwrap_or(own_colour));
        if godot.is_2d() {
            let corners = outline(piece.solid).into_iter().map(|corner| corner * piece.size.truncate());
            let numbers = corners.flat_map(|corner| ((corner * 10.0).round() / 10.0).to_array());
            scene
                .node(&path, "Polygon2D")
                .set("position", godot.local(piece.middle))
                .set("color", colour(rgb))
                .set("antialiased", true)
                .set("polygon", format!("PackedVector2Array({})", list(numbers)));
        } else {
            add_mesh(scene, godot, &path, piece, rgb);
        }
    }
}

/// In a square of side 1.
fn outline(solid: Solid) -> Vec<DVec2> {
    match solid {
        Solid::Block => vec![dvec2(0.5, -0.5), dvec2(0.5, 0.5), dvec2(-0.5, 0.5), dvec2(-0.5, -0.5)],
        Solid::Wedge => vec![dvec2(0.5, 0.0), dvec2(-0.5, 0.5), dvec2(-0.5, -0.5)],
        Solid::Ball | Solid::Disc => {
            let degrees =
                (0..CIRCLE_CORNERS).map(|corner| 360.0 * f64::from(corner) / f64::from(CIRCLE_CORNERS));
            degrees.map(|degrees| Angle::from_degrees(degrees).unit() / 2.0).collect()
        }
    }
}

fn add_mesh(scene: &mut SceneFile, godot: Literals, path: &str, piece: &Piece, rgb: u32) {
    let mesh = match piece.solid {
        Solid::Block => scene.resource("BoxMesh", "block", &[]),
        Solid::Ball => scene.resource("SphereMesh", "ball", &[("radial_segments", "24"), ("rings", "12")]),
        Solid::Disc => scene.resource("CylinderMesh", "disc", &[("height", "1.0")]),
        Solid::Wedge => scene.resource("PrismMesh", "wedge", &[]),
    };
    let paint = [("albedo_color", &*colour(rgb)), ("roughness", "0.7")];
    let material = scene.resource("StandardMaterial3D", &format!("paint_{rgb:06x}"), &paint);
    let size = godot.0.vector_from_world(piece.size).abs();
    let node = scene.node(path, "MeshInstance3D").set("position", godot.local(piece.middle));
    if matches!(piece.solid, Solid::Wedge) {
        // A prism points up, so it is laid on its face.
        node.set("rotation_degrees", "Vector3(-90, 0, 0)")
            .set("scale", vector3(dvec3(size.x, size.z, size.y)));
    } else {
        node.set("scale", vector3(size));
    }
    node.set("mesh", mesh).set("material_override", material);
}
